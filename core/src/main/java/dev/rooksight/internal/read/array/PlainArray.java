package dev.rooksight.internal.read.array;

import dev.rooksight.internal.Planes;
import dev.rooksight.internal.read.Bytes;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for the puzzle's own spelling: a line that is an 8×8 JSON array. With its cells taken out,
 * it must be the empty board, which is one comparison.
 */
final class PlainArray {
    private final byte[] emptyBoard;
    private final int[] cellIndexes = new int[64];
    private final byte[] line;

    /** @param comma with or without a space */
    PlainArray(String comma) {
        String row = "[\".\"" + (comma + "\".\"").repeat(7) + "]";
        String board = "[" + row + (comma + row).repeat(7) + "]";
        for (int square = 0, at = 0; square < 64; square++) {
            at = cellIndexes[square] = board.indexOf('.', at + 1);
        }
        emptyBoard = board.getBytes(StandardCharsets.UTF_8);
        line = emptyBoard.clone();
    }

    @Nullable
    Planes read(Bytes bytes) {
        int end = bytes.position + line.length;
        if (end >= bytes.linesEnd || bytes.buffer[end] > '\r') {
            return null;
        }
        System.arraycopy(bytes.buffer, bytes.position, line, 0, line.length);
        Planes planes = Planes.of(takeCells(0), takeCells(16), takeCells(32), takeCells(48));
        return planes.isComplete() && Arrays.equals(line, emptyBoard) && bytes.endLine(end) ? planes : null;
    }

    /** The bits of 16 squares, which are left empty. */
    private long takeCells(int first) {
        long bits = 0;
        for (int square = first; square < first + 16; square++) {
            bits = 2 * bits + Planes.spread((char) (line[cellIndexes[square]] & 0xFF));
            line[cellIndexes[square]] = '.';
        }
        return bits;
    }
}
