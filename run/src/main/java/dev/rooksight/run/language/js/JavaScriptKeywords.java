package dev.rooksight.run.language.js;

import dev.rooksight.run.syntax.Syntax;
import java.util.Set;

/** The words that no solution in JavaScript or TypeScript uses for a variable. */
final class JavaScriptKeywords {
    private static final String SHARED = """
            if else for while do switch case default break continue return yield try catch finally with in of as new
            this super class enum interface function var let const static public private protected import from
            namespace global void true false null undefined
            """;

    static final Set<String> JAVASCRIPT = Syntax.words(SHARED);

    /** With the words of its types. */
    static final Set<String> TYPESCRIPT = Syntax.words(SHARED + "boolean string number is");

    /** Those that no name may be. */
    static final String RESERVED = """
            arguments await break case catch class const continue debugger default delete do else enum eval export
            extends finally for function if implements import in instanceof interface let new package private
            protected public return static super switch this throw try typeof var void while with yield true false
            null
            """;

    private JavaScriptKeywords() {}
}
