package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;

/** A place for a new statement: just before or after another. */
public record Slot(Statement neighbour, boolean isAfter) {
    public static Slot before(Statement neighbour) {
        return new Slot(neighbour, false);
    }

    public static Slot after(Statement neighbour) {
        return new Slot(neighbour, true);
    }

    /** Whether a statement may stand there. */
    public boolean isOpen() {
        Statement parent = neighbour.parent();
        if (parent == null || parent.is("match")) {
            return false;
        } else if (isAfter) {
            return Layout.isClosed(neighbour)
                    && !neighbour.isContinued()
                    && !neighbour.is("break", "continue", "return");
        }
        Syntax syntax = neighbour.block().file().syntax();
        return !neighbour.isContinuation()
                && !(syntax.isIndented() && neighbour.block().braceless());
    }

    Span previousToken() {
        return isAfter ? neighbour.span().lastToken() : neighbour.span().previous();
    }
}
