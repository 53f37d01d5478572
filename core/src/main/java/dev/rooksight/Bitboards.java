package dev.rooksight;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Squares;
import org.jspecify.annotations.Nullable;

/**
 * The fast count for 8×8: the board as four sets of squares, one bit a square, bit 0 at the top left.
 * A shift moves every rook at once, and doubling the shift crosses the board in three steps. There
 * is no branch on the position, so there is none to mispredict.
 */
record Bitboards(long white, long black, long rooks, long pawns) {
    private static final long NOT_COLUMN_0 = 0xFEFEFEFEFEFEFEFEL;
    private static final long NOT_COLUMN_7 = 0x7F7F7F7F7F7F7F7FL;

    /**
     * A character's membership of the four sets, a byte apart. Shifted by the column and or-ed, a
     * row's eight entries give that row of all four sets. A fifth byte marks what is not a cell.
     */
    private static final long[] SETS = new long[256];

    static {
        for (int c = 0; c < SETS.length; c++) {
            SETS[c] = c == Cells.EMPTY || Cells.isChessLetter(c) ? 0 : 1L << 32;
            if (Cells.isLetter(c)) {
                Piece piece = new Piece((char) c);
                SETS[c] |= piece.side() == Side.WHITE ? 1 : 1 << 8;
                SETS[c] |= (piece.isRook() ? 1 << 16 : 0) | (piece.isPawn() ? 1 << 24 : 0);
            }
        }
    }

    /** Null for any size but 8×8. */
    static @Nullable Bitboards of(Squares squares) {
        if (squares.width() != 8 || squares.height() != 8) {
            return null;
        }
        long white = 0;
        long black = 0;
        long rooks = 0;
        long pawns = 0;
        for (int row = 0; row < 8; row++) {
            byte[] cells = squares.arrayOf(row);
            int offset = squares.offsetOf(row);
            long sets = 0;
            for (int column = 0; column < 8; column++) {
                sets |= SETS[cells[offset + column] & 0xFF] << column;
            }
            white |= (sets & 0xFF) << (8 * row);
            black |= ((sets >>> 8) & 0xFF) << (8 * row);
            rooks |= ((sets >>> 16) & 0xFF) << (8 * row);
            pawns |= ((sets >>> 24) & 0xFF) << (8 * row);
        }
        return new Bitboards(white, black, rooks, pawns);
    }

    /** Null unless this is 8×8 and every square is a dot or a chess letter. */
    static @Nullable Bitboards of(char[][] board) {
        if (board.length != 8) {
            return null;
        }
        long white = 0;
        long black = 0;
        long rooks = 0;
        long pawns = 0;
        long odd = 0;
        for (int row = 0; row < 8; row++) {
            char[] cells = board[row];
            if (cells == null || cells.length != 8) {
                return null;
            }
            long sets = 0;
            int all = 0;
            for (int column = 0; column < 8; column++) {
                sets |= SETS[cells[column] & 0xFF] << column;
                all |= cells[column];
            }
            white |= (sets & 0xFF) << (8 * row);
            black |= ((sets >>> 8) & 0xFF) << (8 * row);
            rooks |= ((sets >>> 16) & 0xFF) << (8 * row);
            pawns |= ((sets >>> 24) & 0xFF) << (8 * row);
            odd |= (sets >>> 32) | (all >>> 8);
        }
        return odd == 0 ? new Bitboards(white, black, rooks, pawns) : null;
    }

    int count(Rules rules) {
        long friends = rules.side() == Side.WHITE ? white : black;
        long enemies = rules.side() == Side.WHITE ? black : white;
        long targets = rules.target() == Target.ANY ? enemies : enemies & pawns;
        long counted = rules.countsMoves() ? ~friends : targets;
        long from = friends & rooks;
        long empty = ~(white | black);

        long up = counted & towardsBit0(from, empty, 8);
        long down = counted & towardsBit63(from, empty, 8);
        long left = counted & towardsBit0(from, empty & NOT_COLUMN_7, 1) & NOT_COLUMN_7;
        long right = counted & towardsBit63(from, empty & NOT_COLUMN_0, 1) & NOT_COLUMN_0;
        if (rules.isDistinct()) {
            return Long.bitCount(up | down | left | right);
        }
        return Long.bitCount(up) + Long.bitCount(down) + Long.bitCount(left) + Long.bitCount(right);
    }

    /** The squares reached by sliding over open ones, the first blocked one included. */
    private static long towardsBit63(long from, long open, int step) {
        from |= open & (from << step);
        open &= open << step;
        from |= open & (from << (2 * step));
        open &= open << (2 * step);
        from |= open & (from << (4 * step));
        return from << step;
    }

    private static long towardsBit0(long from, long open, int step) {
        from |= open & (from >>> step);
        open &= open >>> step;
        from |= open & (from >>> (2 * step));
        open &= open >>> (2 * step);
        from |= open & (from >>> (4 * step));
        return from >>> step;
    }
}
