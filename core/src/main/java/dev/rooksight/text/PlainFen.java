package dev.rooksight.text;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Squares;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for the line that bulk files are made of: a valid 8×8 FEN from its first byte on.
 * Which of letter, digit and slash comes next cannot be predicted, so the loop does not ask: it does
 * the same table arithmetic for every byte and checks the outcome once. Any line that it declines
 * goes the general way, which also words the errors.
 */
final class PlainFen {
    private static final int DIGIT = 1 << 16;
    private static final int SLASH = 1 << 17;

    /** For each byte: the cell to write, the squares to advance a byte higher, and the two flags. */
    private static final int[] STEPS = new int[256];

    static {
        for (int b = 0; b < STEPS.length; b++) {
            STEPS[b] = Cells.isChessLetter(b) ? b | 1 << 8 : 0;
        }
        for (int count = 1; count <= 8; count++) {
            STEPS['0' + count] = Cells.EMPTY | count << 8 | DIGIT;
        }
        STEPS['/'] = Cells.EMPTY | SLASH;
    }

    private static final byte[] EMPTY = Cells.emptyRow(64);

    private PlainFen() {}

    static @Nullable Squares read(Line line) {
        byte[] bytes = line.bytes;
        int end = line.end;
        byte[] cells = Arrays.copyOf(EMPTY, 64);
        int index = line.start;
        int square = 0;
        int slashes = 0;
        int previous = 0;
        int wrong = 0;
        for (; index < end && square < 64; index++) {
            int step = STEPS[bytes[index] & 0xFF];
            if (step == 0) {
                return null;
            }
            cells[square] = (byte) step;
            square += step >> 8 & 0xFF;
            int slash = step >>> 17;
            slashes += slash;
            // Slash number n must come after 8n squares, and no digit may follow another.
            wrong |= (-slash & (square - 8 * slashes)) | (step & previous & DIGIT);
            previous = step;
        }
        if (wrong != 0 || square != 64 || slashes != 7 || (index < end && bytes[index] != ' ')) {
            return null;
        }
        for (; index < end; index++) {
            if (bytes[index] == '/') {
                return null;
            }
        }
        return new Squares(8, 8, cells);
    }
}
