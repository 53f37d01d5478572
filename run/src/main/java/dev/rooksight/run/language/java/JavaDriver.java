package dev.rooksight.run.language.java;

import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Runs a Java solution by the protocol in {@code Protocol}. Its class file is copied beside the solution with
 * those of {@link JavaLoader}, {@link JavaTracer} and {@link JavaValues}, so the four may use no other class of the project, nested
 * ones included. They have no lambda, which would slow each start.
 */
final class JavaDriver implements Runnable {
    /** The name that the solution's file is compiled under. */
    static final String SOURCE_FILE = "Solution.java";

    /** Comes before a helper's own name, in the name that it is compiled under. No name may have a slash, so it has bars. */
    static final String HELPER = "helper ";

    /** An entry of the jar that lists the classes from that file. */
    static final String OWN_CLASSES = "own-classes.txt";

    /** The first request also loads classes. */
    private static final int FIRST_REQUEST_MILLIS = 100;

    private static final byte END_OF_ROW = 0x1E;

    private static OutputStream answers = OutputStream.nullOutputStream();

    private final JavaLoader solution;
    private final byte[] requests;
    private final String mode;
    private final int[] skipped;

    /** The one thread that may answer. It and the count are guarded by this object. */
    private @Nullable Thread worker;

    private int answered;

    /** Where the next request starts. */
    private int position;

    private JavaDriver(JavaLoader solution, byte[] requests, String mode, String counts) {
        this.solution = solution;
        this.requests = requests;
        this.mode = mode;
        String[] numbers = counts.isEmpty() ? new String[0] : counts.split(",", -1);
        skipped = new int[numbers.length];
        for (int index = 0; index < numbers.length; index++) {
            skipped[index] = Integer.parseInt(numbers[index]);
        }
    }

    /** Arguments: the method, and those of the protocol. */
    public static void main(String[] args) throws IOException, ClassNotFoundException, InterruptedException {
        if (args[3].equals("bulk")) {
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            System.setErr(System.out);
        }
        answers = new BufferedOutputStream(new FileOutputStream(args[2]));
        JavaLoader solution = JavaLoader.find(args[0]);
        if (solution != null) {
            write("ready", true);
            JavaDriver driver;
            try (FileInputStream requests = new FileInputStream(args[1])) {
                driver = new JavaDriver(solution, requests.readAllBytes(), args[3], args.length > 5 ? args[5] : "");
            }
            boolean more = true;
            while (more) {
                more = driver.watchWorker(Long.parseLong(args[4]));
            }
        }
        answers.flush();
        // A thread that the solution left running must not keep the process alive.
        Runtime.getRuntime().halt(0);
    }

    /** Starts a worker and waits for it. True if it hung and could be stopped, so that another may go on. */
    private boolean watchWorker(long timeout) throws InterruptedException {
        Thread thread = new Thread(this, "solution");
        synchronized (this) {
            worker = thread;
        }
        thread.start();
        long tick = Math.max(1, Math.min(50, timeout / 4));
        long waited = 0;
        for (int seen = -1; thread.isAlive(); thread.join(tick)) {
            synchronized (this) {
                waited = answered == seen ? waited + tick : 0;
                seen = answered;
                if (waited >= timeout + (answered == 0 ? FIRST_REQUEST_MILLIS : 0)) {
                    worker = null;
                    answered++;
                    write("~" + place(thread.getStackTrace()), true);
                    break;
                }
            }
        }
        return thread.isAlive() && stop(thread);
    }

    /** From Java 20 a thread cannot be stopped, and the next request takes a new process. */
    private static boolean stop(Thread thread) throws InterruptedException {
        try {
            Thread.class.getMethod("stop").invoke(thread);
        } catch (ReflectiveOperationException e) {
            return false;
        }
        thread.join(FIRST_REQUEST_MILLIS);
        return !thread.isAlive();
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public void run() {
        boolean eager = !mode.equals("bulk");
        boolean tracing = mode.startsWith("trace");
        while (position < requests.length) {
            int version = nextVersion();
            char[][] grid = nextGrid();
            if (tracing) {
                JavaTracer.watch(grid, mode.endsWith("edge"), skipped);
            }
            String answer = call(grid, version);
            synchronized (this) {
                if (worker != Thread.currentThread()) {
                    return;
                }
                write(answer, ++answered % 512 == 0 || eager);
            }
        }
    }

    /** Negative if there is none. */
    private int nextVersion() {
        int version = -1;
        for (byte digit = requests[position++]; digit != '\t'; digit = requests[position++]) {
            version = 10 * Math.max(0, version) + digit - '0';
        }
        return version;
    }

    private char[][] nextGrid() {
        int at = position;
        int width = 0;
        while (requests[at + width] != END_OF_ROW) {
            width++;
        }
        int height = 1;
        while (requests[at + height * (width + 1)] != '\n') {
            height++;
        }
        char[][] grid = new char[height][];
        for (int row = 0; row < height; row++, at += width + 1) {
            char[] cells = new char[width];
            for (int column = 0; column < width; column++) {
                cells[column] = (char) requests[at + column];
            }
            grid[row] = cells;
        }
        position = at + 1;
        return grid;
    }

    private String call(char[][] grid, int version) {
        try {
            Object answer = version < 0 ? solution.call((Object) grid) : solution.call(grid, version);
            boolean whole = answer instanceof Integer
                    || answer instanceof Long
                    || answer instanceof Short
                    || answer instanceof Byte;
            return whole ? String.valueOf(answer) : answer instanceof String ? "?\"" + answer + "\"" : "?" + answer;
        } catch (ReflectiveOperationException | LinkageError e) {
            if (version >= 0) {
                return "-";
            }
            Throwable thrown = e.getCause() == null ? e : e.getCause();
            return "!" + place(thrown.getStackTrace()) + " "
                    + thrown.getClass().getSimpleName()
                    + (thrown.getMessage() == null ? "" : ": " + thrown.getMessage());
        }
    }

    /** The innermost of the user's own lines, as the protocol has it. */
    static String place(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (isUsers(frame)) {
                String file = frame.getFileName();
                return Math.max(0, frame.getLineNumber())
                        + (file.equals(SOURCE_FILE)
                                ? ""
                                : "<" + file.substring(HELPER.length()).replace('|', '/') + ">");
            }
        }
        return "0";
    }

    static boolean isUsers(StackTraceElement frame) {
        String file = frame.getFileName();
        return file != null && (file.equals(SOURCE_FILE) || file.startsWith(HELPER));
    }

    static void write(String line, boolean flush) {
        String shortened = line.substring(0, Math.min(line.length(), 4000));
        try {
            answers.write(shortened.replace('\n', ' ').concat("\n").getBytes(StandardCharsets.UTF_8));
            if (flush) {
                answers.flush();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
