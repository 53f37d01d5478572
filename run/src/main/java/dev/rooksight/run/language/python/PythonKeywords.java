package dev.rooksight.run.language.python;

import dev.rooksight.run.syntax.Syntax;
import java.util.Set;

/** The words that no solution in Python uses for a variable. */
final class PythonKeywords {
    static final Set<String> ALL = Syntax.words("""
            if else elif for while match case break continue return yield try except finally with pass in is and or
            not as self super class def lambda import from global nonlocal int bool float range True False None
            """);

    /** Those that no name may be. */
    static final String RESERVED = """
            and as assert async await break class continue def del elif else except finally for from global if import
            in is lambda nonlocal not or pass raise return self try while with yield True False None
            """;

    private PythonKeywords() {}
}
