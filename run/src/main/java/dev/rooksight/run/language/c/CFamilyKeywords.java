package dev.rooksight.run.language.c;

import dev.rooksight.run.syntax.Syntax;
import java.util.Set;

/** The words that no solution in C or C++ uses for a variable. */
final class CFamilyKeywords {
    static final Set<String> ALL = Syntax.words("""
            if else for while do switch case default break continue return try catch and or not new this class struct
            enum const auto static final public private protected using namespace function void int long short char
            bool byte float double unsigned size_t string true false nullptr NULL
            """);

    /** Those that no name may be. */
    static final String RESERVED = """
            and asm auto bool break case catch char class concept const continue default delete do double else enum
            explicit export extern float for friend goto if inline int linux long mutable namespace new not operator
            or private protected public register requires restrict return short signed sizeof static string struct
            switch template this throw try typedef typename union unix unsigned using vector virtual void volatile
            while xor true false
            """;

    private CFamilyKeywords() {}
}
