package dev.rooksight.run.language.java;

import dev.rooksight.run.syntax.Syntax;
import java.util.Set;

/** The words that no solution in Java uses for a variable. */
final class JavaKeywords {
    static final Set<String> ALL = Syntax.words("""
            if else for while do switch case default break continue return yield try catch finally new this super
            class enum interface var static final public private protected import package void int long short char
            boolean byte float double true false null
            """);

    /** Those that no name may be. */
    static final String RESERVED = """
            abstract assert boolean break byte case catch char class const continue default do double else enum
            extends final finally float for goto if implements import instanceof int interface long native new package
            private protected public return short static strictfp super switch synchronized this throw throws
            transient try void volatile while true false null
            """;

    private JavaKeywords() {}
}
