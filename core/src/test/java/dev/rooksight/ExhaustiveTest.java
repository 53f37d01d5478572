package dev.rooksight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every arrangement of the rook's row and column: 64 × 3^14 boards. */
@Tag("slow")
class ExhaustiveTest {
    private static final int LINES = 2187;

    @Test
    void everyRowAndColumn() {
        assertThat(IntStream.range(0, 64)
                        .parallel()
                        .mapToLong(ExhaustiveTest::sum)
                        .sum())
                .isEqualTo(497_446_272L);
    }

    private static long sum(int square) {
        char[][] board = new char[8][8];
        Arrays.stream(board).forEach(row -> Arrays.fill(row, '.'));
        char[][] rows = new char[LINES][];
        int[] alongRow = new int[LINES];
        Arrays.setAll(rows, index -> line(index, square % 8));
        Arrays.setAll(alongRow, index -> captures(rows[index]));
        long sum = 0;
        for (int down = 0; down < LINES; down++) {
            char[] column = line(down, square / 8);
            for (int row = 0; row < 8; row++) {
                board[row][square % 8] = column[row];
            }
            int alongColumn = captures(column);
            for (int across = 0; across < LINES; across++) {
                board[square / 8] = rows[across];
                int answer = RookCaptures.numRookCaptures(board);
                if (answer != alongColumn + alongRow[across]) {
                    throw new AssertionError("answered " + answer + " on " + Board.of(board));
                }
                sum += answer;
            }
        }
        return sum;
    }

    private static char[] line(int index, int rook) {
        char[] line = new char[8];
        for (int at = 0; at < 8; at++) {
            line[at] = at == rook ? 'R' : ".pB".charAt(index % 3);
            index /= at == rook ? 1 : 3;
        }
        return line;
    }

    /** No walk: with the gaps closed up, a capture is a pawn that touches the rook. */
    private static int captures(char[] line) {
        String pieces = new String(line).replace(".", "");
        return (pieces.contains("pR") ? 1 : 0) + (pieces.contains("Rp") ? 1 : 0);
    }
}
