package dev.rooksight;

import dev.rooksight.internal.Planes;

/**
 * The puzzle. A board holds a white rook {@code R}, white bishops {@code B}, black pawns {@code p} and
 * empty squares {@code .}. The rook slides along its row or its column until it meets a piece or the
 * edge. How many pawns can it take in one move? {@link Rules} has the follow-ups.
 */
public final class RookCaptures {
    /** The plain solution. Every faster count is tested against it. */
    static int countPlainly(char[][] board) {
        int captures = 0;
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                if (board[row][column] == 'R') { // The rook looks up, down, left and right.
                    captures += capture(board, row, column, -1, 0) + capture(board, row, column, 1, 0);
                    captures += capture(board, row, column, 0, -1) + capture(board, row, column, 0, 1);
                }
            }
        }
        return captures;
    }

    private static int capture(char[][] board, int row, int column, int rowStep, int columnStep) {
        int r = row + rowStep;
        int c = column + columnStep;
        while (r >= 0 && r < board.length && c >= 0 && c < board[r].length) {
            if (board[r][c] != '.') {
                return board[r][c] == 'p' ? 1 : 0; // A pawn is taken. A bishop only blocks.
            }
            r += rowStep;
            c += columnStep;
        }
        return 0; // The edge.
    }

    /**
     * How many black pawns white's rooks can take in one move. The board is any that {@link
     * Board#of(char[][])} accepts and that holds only chess pieces. It is left as it was.
     *
     * @throws IllegalArgumentException naming the row and column of whatever is not a board
     */
    public static int numRookCaptures(char[][] board) {
        // The same answer as above, from a count that also checks its input and is no slower for it.
        Planes planes = board == null ? null : Planes.of(board);
        return planes == null ? Rules.PUZZLE.count(Board.read(board, false)) : Bitboards.count(planes, Rules.PUZZLE);
    }

    private RookCaptures() {}
}
