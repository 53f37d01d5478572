package dev.rooksight.run.language.python;

import dev.rooksight.run.syntax.Syntax;
import java.util.Set;

/** The words that no solution in Python uses for a variable. */
final class PythonKeywords {
    static final Set<String> ALL = Syntax.words("""
            if else elif for while match case break continue return yield try except finally with pass in is and or
            not as self super class def lambda import from global nonlocal int bool float string range default True
            False None
            """);

    private PythonKeywords() {}
}
