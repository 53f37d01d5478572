package dev.rooksight.check.rook.finding;

import dev.rooksight.check.finding.Outcome;

/**
 * It gave no answer on a board of this size, though it is not stuck.
 *
 * @param limit says which limit it reached
 */
public record TooSlowOnBoard(String limit, int width, int height) implements Outcome.Own {
    @Override
    public String words() {
        return "It is too slow: on a board of " + width + "x" + height + ", " + limit + ".";
    }
}
