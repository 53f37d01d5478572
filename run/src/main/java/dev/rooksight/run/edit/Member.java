package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;

/**
 * A function or a variable that may be edited.
 *
 * @param file the index of its file among the solution's
 */
record Member(int file, Statement statement) {
    Span span() {
        return statement.span();
    }
}
