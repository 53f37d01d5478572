package dev.rooksight.text;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Planes;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for the line that bulk files are made of: a valid 8×8 FEN from its first byte on.
 * Which of letter, digit and slash comes next cannot be predicted, so the loop does not ask: it does
 * the same table arithmetic for every byte and checks the outcome once. Any line that it declines
 * goes the general way, which also words the errors.
 */
final class PlainFen {
    private static final long RANK_ENDS = 0x0101010101010101L;

    /** For each byte: how many squares it stands for, too many if it has no place in a FEN. */
    private static final int[] SQUARES = new int[256];

    private static final int[] SLASH = new int[256];
    private static final long[] BITS = new long[256];

    static {
        for (char b = 0; b < SQUARES.length; b++) {
            SQUARES[b] = Cells.isChessLetter(b) ? 1 : b >= '1' && b <= '8' ? b - '0' : b == '/' ? 0 : 17;
            SLASH[b] = b == '/' ? -1 : 0;
            BITS[b] = Cells.isChessLetter(b) ? Planes.spread(b) : 0;
        }
    }

    private int end;
    private boolean sound;

    /** The placement that starts at an index, if a space or a line end follows it. */
    @Nullable
    Planes read(byte[] bytes, int from, int to) {
        end = from - 1;
        sound = true;
        long first = twoRanks(bytes, to, '/');
        long second = twoRanks(bytes, to, '/');
        long third = twoRanks(bytes, to, '/');
        Planes planes = Planes.of(first, second, third, twoRanks(bytes, to, ' '));
        // A slash too many, or a digit after a digit, makes the text longer than the board needs.
        long empty = ~planes.occupied();
        int length = 7 + Long.bitCount(~empty) + Long.bitCount(empty & ~(empty << 1 & ~RANK_ENDS));
        return sound && end - from == length ? planes : null;
    }

    /** The index after the placement last read. */
    int end() {
        return end;
    }

    private long twoRanks(byte[] bytes, int to, char after) {
        long bits = 0;
        int index = end + 1;
        int left = 16;
        int leftAtSlash = 0;
        while (left > 0 && index < to) {
            int b = bytes[index++] & 0xFF;
            bits = bits << SQUARES[b] | BITS[b];
            left -= SQUARES[b];
            leftAtSlash += SLASH[b] & left;
        }
        end = index;
        sound &= left == 0
                && leftAtSlash == 8
                && index < to
                && (bytes[index] == after || (after == ' ' && Line.isOneOf(bytes[index], "\n\r")));
        return bits;
    }
}
