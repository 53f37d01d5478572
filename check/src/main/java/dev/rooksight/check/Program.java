package dev.rooksight.check;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A solution that is ready to run.
 *
 * <p>With a language, the command starts that language's driver, and gets three more arguments: a
 * file of boards, a file for answers, and {@code eager} or {@code bulk}. Each board is a line, its
 * rows parted by slashes. The driver writes {@code ready}, or {@code #} and why it cannot go on. Then
 * for each board it writes an integer, {@code ?} and any other value, or {@code !} and an exception.
 * An eager driver flushes each line; one in bulk flushes every 512 and silences the solution's prints.
 *
 * <p>With none, the command is the user's own: JSON boards on standard input, answers on standard output.
 */
record Program(List<String> command, @Nullable Language language) {
    boolean hasDriver() {
        return language != null;
    }

    /** A board's line. The check makes hundreds of thousands, so it goes straight to bytes. */
    byte[] encode(char[][] board) {
        return hasDriver() ? slashed(board) : json(board);
    }

    private static byte[] slashed(char[][] board) {
        byte[] line = new byte[board.length * (board[0].length + 1)];
        int at = 0;
        for (char[] row : board) {
            for (char cell : row) {
                line[at++] = (byte) cell;
            }
            line[at++] = '/';
        }
        line[at - 1] = '\n';
        return line;
    }

    private static byte[] json(char[][] board) {
        byte[] line = new byte[board.length * (4 * board[0].length + 2) + 2];
        line[0] = '[';
        int at = 1;
        for (char[] row : board) {
            line[at++] = '[';
            for (char cell : row) {
                line[at++] = '"';
                line[at++] = (byte) cell;
                line[at++] = '"';
                line[at++] = ',';
            }
            line[at - 1] = ']';
            line[at++] = ',';
        }
        line[at - 1] = ']';
        line[at] = '\n';
        return line;
    }
}
