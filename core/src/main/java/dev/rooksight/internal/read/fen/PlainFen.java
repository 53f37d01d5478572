package dev.rooksight.internal.read.fen;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Planes;
import dev.rooksight.internal.read.Bytes;
import dev.rooksight.internal.read.Text;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for the line that bulk files are made of: a valid 8×8 FEN from its first character on.
 * Which of letter, digit and slash comes next cannot be predicted, so the loop does not ask: it notes
 * where each character stood, and the outcome is checked once.
 */
final class PlainFen {
    private static final long RANK_ENDS = 0x0101010101010101L;

    /** How many squares each byte stands for; too many if it has no place in a FEN. */
    private static final int[] SQUARES = new int[256];

    /** What may follow the placement and hide no other board. */
    private static final boolean[] IN_FIELDS = new boolean[256];

    static {
        for (char b = 0; b < 256; b++) {
            SQUARES[b] = Cells.isChessLetter(b) ? 1 : b >= '1' && b <= '8' ? b - '0' : b == '/' ? 0 : 65;
            IN_FIELDS[b] = Cells.isLetter(b) || Cells.isDigit(b) || Text.isOneOf(b, " \t-+;:,.=#\"");
        }
    }

    /** For each byte, the set of squares where it was seen. */
    private final long[] seen = new long[256];

    @Nullable
    Planes read(Bytes bytes) {
        byte[] line = bytes.buffer;
        int end = bytes.position;
        int left = 64;
        while (left > 0) {
            int b = line[end++] & 0xFF;
            left -= SQUARES[b];
            seen[b] |= 1L << left;
        }
        long white = seen['K'] | seen['Q'] | seen['R'] | seen['B'] | seen['N'] | seen['P'];
        Planes planes = Planes.ofKinds(white, take('K'), take('Q'), take('R'), take('B'), take('N'), take('P'));
        // A slash after a slash, or a digit after a digit, makes the text longer than the board needs.
        long empty = ~planes.occupied();
        int length = 7 + Long.bitCount(~empty) + Long.bitCount(empty & ~(empty << 1 & ~RANK_ENDS));
        long slashes = seen['/'];
        seen['/'] = 0;
        if (left != 0 || slashes != RANK_ENDS - 1 || end - bytes.position != length || line[end] > ' ') {
            return null;
        }
        while (IN_FIELDS[line[end] & 0xFF]) {
            end++;
        }
        return bytes.endLine(end) ? planes : null;
    }

    /** Where a piece of either colour was seen. That is then forgotten. */
    private long take(char white) {
        char black = Cells.lowerCase(white);
        long squares = seen[white] | seen[black];
        seen[white] = seen[black] = 0;
        return squares;
    }
}
