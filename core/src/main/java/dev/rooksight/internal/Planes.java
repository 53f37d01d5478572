package dev.rooksight.internal;

import org.jspecify.annotations.Nullable;

/**
 * An 8×8 board as four bits a square, each in a word of its own, with the top left square highest.
 * Three of them spell the kind of piece, and are all clear on an empty square. The fourth is set
 * for white, and means nothing on an empty square.
 */
public record Planes(long white, long x, long y, long z) {
    /** By the value of the bits xyz. Rooks and pawns have two bits each, so one AND finds them. */
    private static final String KINDS = ".kqrbpn";

    /**
     * A character's four bits, 16 apart, so that one doubling and one addition take a square into all
     * four words. An empty square is given the white bit, which leaves 0 for what is no cell. With an
     * entry for every char, a lookup needs no bounds test, which is a fifth of the work.
     */
    private static final long[] SPREAD = new long[Character.MAX_VALUE + 1];

    static {
        for (char c = 0; c <= 'z'; c++) {
            long kind = KINDS.indexOf(Cells.lowerCase(c));
            SPREAD[c] = kind < 0 ? 0 : (c < 'a' ? 1 : 0) | (kind >> 2) << 16 | (kind >> 1 & 1) << 32 | (kind & 1) << 48;
        }
    }

    public long occupied() {
        return x | y | z;
    }

    public long rooks() {
        return y & z;
    }

    public long pawns() {
        return x & z;
    }

    /** Whether each of the 64 characters that were {@link #spread} was a dot or a chess letter. */
    public boolean isComplete() {
        return (white | occupied()) == -1;
    }

    /** A character's four bits, 16 apart. */
    public static long spread(char cell) {
        return SPREAD[cell];
    }

    /** Null unless this is 8×8 and every square is a dot or a chess letter. */
    public static @Nullable Planes of(char[][] board) {
        if (board.length != 8) {
            return null;
        }
        Planes planes = of(
                twoRows(board[0], board[1]),
                twoRows(board[2], board[3]),
                twoRows(board[4], board[5]),
                twoRows(board[6], board[7]));
        return planes.isComplete() ? planes : null;
    }

    /** From the sets of squares that hold each kind of piece. */
    public static Planes ofKinds(
            long white, long kings, long queens, long rooks, long bishops, long knights, long pawns) {
        return new Planes(white, bishops | pawns | knights, queens | rooks | knights, kings | rooks | pawns);
    }

    /** From four pairs of rows, top to bottom, each with the {@link #spread} bits of its 16 squares. */
    public static Planes of(long first, long second, long third, long fourth) {
        return new Planes(
                gather(first, second, third, fourth, 0),
                gather(first, second, third, fourth, 16),
                gather(first, second, third, fourth, 32),
                gather(first, second, third, fourth, 48));
    }

    private static long twoRows(char @Nullable [] upper, char @Nullable [] lower) {
        if (upper == null || lower == null || upper.length != 8 || lower.length != 8) {
            return 0;
        }
        long high = 0;
        long low = 0;
        for (int column = 0; column < 8; column++) {
            high = 2 * high + spread(upper[column]);
            low = 2 * low + spread(lower[column]);
        }
        return high << 8 | low;
    }

    private static long gather(long first, long second, long third, long fourth, int shift) {
        return (first >>> shift) << 48
                | (second >>> shift & 0xFFFF) << 32
                | (third >>> shift & 0xFFFF) << 16
                | (fourth >>> shift & 0xFFFF);
    }

    public Squares toSquares() {
        byte[][] rows = new byte[8][8];
        for (int square = 0; square < 64; square++) {
            int bit = 63 - square;
            char kind = KINDS.charAt((int) ((x >>> bit & 1) << 2 | (y >>> bit & 1) << 1 | (z >>> bit & 1)));
            rows[square / 8][square % 8] = (byte) (kind != '.' && (white >>> bit & 1) != 0 ? kind - 'a' + 'A' : kind);
        }
        return new Squares(rows);
    }
}
