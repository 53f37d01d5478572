package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.ParsedFile;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import dev.rooksight.run.syntax.Tokens;
import java.util.List;
import java.util.stream.IntStream;

/** A function or a variable that may be edited, in the solution's file of that index. */
record Member(int index, ParsedFile file, Statement statement) {
    Tokens tokens() {
        return file.tokens();
    }

    Syntax syntax() {
        return file.syntax();
    }

    Layout layout() {
        return new Layout(file);
    }

    /** Those of its tokens. */
    IntStream indexes() {
        return IntStream.rangeClosed(statement.first(), statement.last());
    }

    /** All that are inside it, in order. */
    List<Statement> statements() {
        return statement.withDescendants().skip(1).toList();
    }

    /** The innermost statement that holds a token; itself for one that is not its own. */
    Statement statementAt(int token) {
        return statement.contains(token) ? file.statementAt(token) : statement;
    }

    /** Whether a name is ever set, added to or subtracted from, inside a statement. */
    boolean isChanged(String name, Statement within) {
        return IntStream.rangeClosed(within.first(), within.last())
                .anyMatch(at -> tokens().is(at, name) && tokens().is(at + 1, "=", "+=", "-=", "++", "--"));
    }
}
