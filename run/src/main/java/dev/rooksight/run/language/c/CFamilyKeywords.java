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

    private CFamilyKeywords() {}
}
