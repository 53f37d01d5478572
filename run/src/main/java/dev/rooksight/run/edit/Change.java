package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.Span;
import java.util.List;

/**
 * New text in place of that between two offsets of a file.
 *
 * @param lines those that are blamed for it. For a statement that is added, they are the two that it comes between
 */
public record Change(int start, int end, String text, List<Integer> lines, boolean addsStatement) {
    public static Change replace(Span code, String text) {
        List<Integer> lines = code.tokens().map(Span::line).distinct().toList();
        return new Change(code.start(), code.end(), text, lines, false);
    }

    public static Change before(Span code, String text) {
        return new Change(code.start(), code.start(), text, List.of(code.line()), false);
    }

    public static Change after(Span code, String text) {
        return new Change(code.end(), code.end(), text, List.of(code.lastToken().line()), false);
    }

    /** In place of some code and the white space on both sides of it. */
    public static Change replaceWithSpaces(Span code, String text) {
        return new Change(
                /* start= */ code.previous().end(), /* end= */ code.next().start(), text, List.of(code.line()), false);
    }

    /** Removes some code and the white space after it. */
    public static Change removePrefix(Span code) {
        return new Change(code.start(), code.next().start(), "", List.of(code.line()), false);
    }

    /** Removes some code and the white space before it. */
    public static Change removeSuffix(Span code) {
        return new Change(
                code.previous().end(), code.end(), "", List.of(code.previous().line()), false);
    }

    /** Changes nothing, but blames the line of a token. */
    public static Change blame(Span token) {
        return after(token, "");
    }

    /** One that only serves another, as the arrival of a statement that is moved does. */
    public Change unblamed() {
        return new Change(start, end, text, List.of(), false);
    }

    public Change blaming(List<Integer> others) {
        return new Change(start, end, text, others, addsStatement);
    }

    public boolean overlaps(Change other) {
        return start == other.start || (start < other.end && other.start < end);
    }
}
