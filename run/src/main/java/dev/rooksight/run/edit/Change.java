package dev.rooksight.run.edit;

import dev.rooksight.run.syntax.Token;
import dev.rooksight.run.syntax.Tokens;
import java.util.List;
import java.util.stream.IntStream;

/**
 * New text in place of that between two offsets of a file.
 *
 * @param lines those that are blamed for it. For a statement that is added, they are the two that it comes between
 */
public record Change(int start, int end, String text, List<Integer> lines, boolean addsStatement) {
    /** In place of the tokens from one to another, both included. */
    static Change replace(Tokens tokens, int first, int last, String text) {
        List<Integer> lines = IntStream.rangeClosed(first, last)
                .mapToObj(at -> tokens.get(at).line())
                .distinct()
                .toList();
        return new Change(tokens.get(first).start(), tokens.get(last).end(), text, lines, false);
    }

    static Change after(Token token, String text) {
        return new Change(token.end(), token.end(), text, List.of(token.line()), false);
    }

    /** One that only serves another, as the arrival of a statement that is moved does. */
    Change unblamed() {
        return new Change(start, end, text, List.of(), false);
    }

    Change blaming(List<Integer> others) {
        return new Change(start, end, text, others, addsStatement);
    }

    boolean overlaps(Change other) {
        return start == other.start || (start < other.end && other.start < end);
    }
}
