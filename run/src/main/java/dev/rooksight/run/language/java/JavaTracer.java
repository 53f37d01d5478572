package dev.rooksight.run.language.java;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Records the reads of a solution that {@link JavaInstrumenter} has prepared. It runs beside {@link JavaDriver}. */
public final class JavaTracer {
    private static final int MAX_LINES = 1001;
    private static final IdentityHashMap<Object, Integer> ROWS = new IdentityHashMap<>();

    private static @Nullable Object board;
    private static boolean pastEdge;
    private static @Nullable Integer missingRow;
    private static boolean unseen;
    private static int lines;

    private JavaTracer() {}

    static void watch(char[][] rows, boolean rowsPastEdge) {
        board = rows;
        pastEdge = rowsPastEdge;
        for (int row = 0; row < rows.length; row++) {
            ROWS.put(rows[row], row);
        }
    }

    /** The index to go on with. Past the edge, row 0 stands in until the column is known. */
    @SuppressWarnings("ReferenceEquality")
    public static int readRow(Object array, int row) {
        if (array != board || (row >= 0 && row < ROWS.size())) {
            return row;
        }
        if (!pastEdge) {
            record(String.valueOf(row), true);
        } else if (missingRow == null) {
            missingRow = row;
            return 0;
        }
        return row;
    }

    public static void readCell(Object array, int column) {
        Integer row = ROWS.get(array);
        if (row != null && missingRow != null) {
            record(missingRow + " " + column, true);
            throw new ArrayIndexOutOfBoundsException(missingRow);
        } else if (row != null) {
            record(row + " " + column, column < 0 || column >= ((char[]) array).length);
        }
    }

    /** As by {@code new String(row)}. */
    public static void readWhole(Object array) {
        Integer row = ROWS.get(array);
        for (int column = 0; row != null && column < ((char[]) array).length; column++) {
            record(row + " " + column + " bulk", false);
        }
    }

    /** A library gets this, and what it reads of it cannot be seen. */
    public static void handOver(Object value) {
        if (!unseen && holdsRow(value, 3)) {
            unseen = true;
            JavaDriver.write("@unseen", true);
        }
    }

    private static boolean holdsRow(Object value, int depth) {
        if (depth > 0 && value instanceof Object[] items) {
            for (Object item : items) {
                if (holdsRow(item, depth - 1)) {
                    return true;
                }
            }
        }
        return ROWS.containsKey(value);
    }

    private static void record(String read, boolean offBoard) {
        if (lines < (offBoard ? 2 * MAX_LINES : MAX_LINES)) {
            lines++;
            JavaDriver.write("@" + JavaDriver.line(new Throwable().getStackTrace()) + " " + read, true);
        }
    }
}
