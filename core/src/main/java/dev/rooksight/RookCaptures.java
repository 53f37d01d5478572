package dev.rooksight;

import dev.rooksight.internal.Planes;

/** The puzzle under its own signature. {@link Rules} has the follow-ups. */
public final class RookCaptures {
    private RookCaptures() {}

    /**
     * How many black pawns white's rooks can take in one move. The board is any that {@link
     * Board#of(char[][])} accepts, and is left as it was.
     *
     * @throws IllegalArgumentException naming the row and column of whatever is not a board
     */
    public static int numRookCaptures(char[][] board) {
        Planes planes = board == null ? null : Planes.of(board);
        return planes == null ? Rules.PUZZLE.count(Board.of(board)) : Bitboards.count(planes, Rules.PUZZLE);
    }
}
