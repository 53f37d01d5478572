package dev.rooksight.run.language.js;

import dev.rooksight.run.syntax.Syntax;
import java.util.Set;

/** The words that no solution in JavaScript or TypeScript uses for a variable. */
final class JavaScriptKeywords {
    static final Set<String> ALL = Syntax.words("""
            if else for while do switch case default break continue return yield try catch finally with in of is as
            new this super class enum interface function var let const static public private protected import from
            namespace global void boolean string number range match true false null undefined
            """);

    /** Those that no name may be. */
    static final String RESERVED = """
            arguments await break case catch class const continue debugger default delete do else enum eval export
            extends finally for function if implements import in instanceof interface let new package private
            protected public return static super switch this throw try typeof var void while with yield true false
            null
            """;

    private JavaScriptKeywords() {}
}
