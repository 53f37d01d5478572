package dev.rooksight.run.language.java;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records the reads or the steps of a solution that {@link JavaInstrumenter} has prepared. It runs beside {@link JavaDriver}. */
public final class JavaTracer {
    private static final int MAX_VARIABLES = 24;
    private static final Map<String, @Nullable Object> VARIABLES = new LinkedHashMap<>();
    private static final IdentityHashMap<Object, Integer> ROWS = new IdentityHashMap<>();

    private static @Nullable Object board;
    private static boolean pastEdge;
    private static @Nullable Integer missingRow;
    private static boolean unseen;
    private static int maxLines;
    private static int lines;
    private static int reads;
    private static boolean isNewCall;

    /** The counts of reads between which no step is written, in pairs; none unless steps are recorded. */
    private static int[] skipped = {};

    /** Null until the method is called. Only its own thread is followed. */
    private static @Nullable Thread stepped;

    private JavaTracer() {}

    static void watch(char[][] rows, boolean rowsPastEdge, int[] skippedReads) {
        board = rows;
        skipped = skippedReads;
        maxLines = 1001 + 2 * Math.min(4096, rows.length * rows[0].length);
        pastEdge = rowsPastEdge;
        for (int row = 0; row < rows.length; row++) {
            ROWS.put(rows[row], row);
        }
    }

    /** The index to go on with. Past the edge, row 0 stands in until the column is known. */
    @SuppressWarnings("ReferenceEquality")
    public static int readRow(Object array, int row) {
        if (board == null || array != board || (row >= 0 && row < ROWS.size())) {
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

    public static void writeCell(Object array, int column, char value) {
        Integer row = ROWS.get(array);
        if (row != null && column >= 0 && column < ((char[]) array).length && lines < maxLines) {
            write("write " + row + " " + column + " " + JavaValues.of(value));
            countLine();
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
        if (lines >= (offBoard ? 2 * maxLines : maxLines)) {
            return;
        }
        reads += read.contains(" ") ? 1 : 0;
        if (skipped.length == 0) {
            write(read);
        }
        countLine();
    }

    private static void write(String access) {
        JavaDriver.write("@" + JavaDriver.place(new Throwable().getStackTrace()) + " " + access, true);
    }

    private static void countLine() {
        if (++lines == maxLines) {
            JavaDriver.write("@unseen", true);
        }
    }

    /** Making the solution's object takes no step. */
    static void beginSteps() {
        stepped = Thread.currentThread();
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isStepping() {
        for (int pair = 0; pair < skipped.length; pair += 2) {
            if (reads >= skipped[pair] && reads < skipped[pair + 1]) {
                return false;
            }
        }
        return stepped == Thread.currentThread();
    }

    /** One for the next step. Those of a primitive type are boxed by the methods below. */
    public static void variable(String name, @Nullable Object value) {
        if (isStepping()) {
            VARIABLES.put(name, value);
        }
    }

    public static void variable(String name, boolean value) {
        variable(name, (Object) value);
    }

    public static void variable(String name, char value) {
        variable(name, (Object) value);
    }

    public static void variable(String name, int value) {
        variable(name, (Object) value);
    }

    public static void variable(String name, long value) {
        variable(name, (Object) value);
    }

    public static void variable(String name, float value) {
        variable(name, (Object) value);
    }

    public static void variable(String name, double value) {
        variable(name, (Object) value);
    }

    /** The next step is the first of a call. */
    public static void enter() {
        isNewCall = isStepping();
    }

    /** Its caller's line is about to run. The fields of the caller's class and object are in scope too. */
    @SuppressWarnings("ReferenceEquality")
    public static void step() {
        if (!isStepping()) {
            return;
        }
        Class<?> type = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .getCallerClass();
        Object self = VARIABLES.remove("this");
        Map<String, @Nullable Object> fields = JavaValues.fields(type, null);
        fields.putAll(self == null ? Map.of() : JavaValues.fields(type, self));
        for (Map.Entry<String, @Nullable Object> field : fields.entrySet()) {
            VARIABLES.put((VARIABLES.containsKey(field.getKey()) ? "this." : "") + field.getKey(), field.getValue());
        }
        StackTraceElement[] stack = new Throwable().getStackTrace();
        int depth = 0;
        for (StackTraceElement frame : stack) {
            depth += JavaDriver.isUsers(frame) ? 1 : 0;
        }
        String method = stack[1].getMethodName().replace("<init>", type.getSimpleName());
        StringBuilder line = new StringBuilder("@" + JavaDriver.place(stack) + (isNewCall ? " call " : " step ") + depth
                + " " + reads + " " + (method.startsWith("lambda$") ? "" : method));
        int count = 0;
        for (Map.Entry<String, @Nullable Object> each : VARIABLES.entrySet()) {
            if (count++ < MAX_VARIABLES) {
                line.append('\t')
                        .append(each.getKey())
                        .append('\t')
                        .append(
                                board != null && each.getValue() == board
                                        ? "the board"
                                        : JavaValues.of(each.getValue()));
            }
        }
        VARIABLES.clear();
        isNewCall = false;
        JavaDriver.write(line.toString(), true);
    }
}
