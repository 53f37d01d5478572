package dev.rooksight.run.language.go;

import dev.rooksight.run.syntax.Syntax;
import java.util.Set;

/** The words that no solution in Go uses for a variable. */
final class GoKeywords {
    static final Set<String> ALL = Syntax.words("""
            if else for switch case default break continue return new struct interface func var const import package
            range int bool byte rune string true false nil
            """);

    /** Those that no name may be. */
    static final String RESERVED = """
            break case chan const continue default defer else fallthrough for func go goto if import interface map
            package range return select struct switch type var
            """;

    private GoKeywords() {}
}
