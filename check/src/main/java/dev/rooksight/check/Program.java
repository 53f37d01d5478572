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
        int width = board[0].length;
        byte[] line = new byte[hasDriver() ? board.length * (width + 1) : board.length * (4 * width + 2) + 2];
        int at = hasDriver() ? 0 : put(line, 0, '[');
        for (char[] row : board) {
            for (int column = 0; column < width; column++) {
                at = hasDriver()
                        ? put(line, at, row[column])
                        : put(line, at, column == 0 ? '[' : ',', '"', row[column], '"');
            }
            at = hasDriver() ? put(line, at, '/') : put(line, at, ']', ',');
        }
        if (!hasDriver()) {
            line[at - 1] = ']';
        }
        line[line.length - 1] = '\n';
        return line;
    }

    private static int put(byte[] line, int at, char... characters) {
        for (char c : characters) {
            line[at++] = (byte) c;
        }
        return at;
    }
}
