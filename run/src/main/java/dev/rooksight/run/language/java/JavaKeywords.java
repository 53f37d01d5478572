package dev.rooksight.run.language.java;

import dev.rooksight.run.syntax.Syntax;
import java.util.Set;

/** The words that no solution in Java uses for a variable. */
final class JavaKeywords {
    static final Set<String> ALL = Syntax.words("""
            if else for while do switch case default break continue return yield try catch finally new this super
            class enum interface var static final public private protected import package void int long short char
            boolean byte float double of range in and or not true false null
            """);

    private JavaKeywords() {}
}
