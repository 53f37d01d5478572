package dev.rooksight.run.language.java;

import dev.rooksight.run.driver.CandidateRunner;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a Java solution by the protocol in {@code Protocol}. Its class file is copied beside the solution with
 * those of the classes that say so, and these may use no other class of the project, nested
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

    /** A right solution may recurse over a whole grid. Edited versions, which often never stop, get the usual stack. */
    private static final long STACK_BYTES = 8 << 20;

    private static OutputStream answers = OutputStream.nullOutputStream();

    private final JavaLoader solution;
    private final byte[] requests;
    private final String[] types;
    private final String mode;
    private final int[] skipped;

    /** The one thread that may answer. It and the count are guarded by this object. */
    private @Nullable Thread worker;

    private int answered;

    /** Where the next request starts. */
    private int position;

    /** The edited version that was last asked for. */
    private int loadedVersion = -1;

    private @Nullable JavaLoader loaded;

    private JavaDriver(JavaLoader solution, byte[] requests, String types, String mode, String counts) {
        this.types = types.split(" ", -1);
        position = types.length() + 1;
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
        byte[] requests;
        try (FileInputStream in = new FileInputStream(args[1])) {
            requests = in.readAllBytes();
        }
        String types = new String(requests, 0, endOf(requests, 0), StandardCharsets.ISO_8859_1);
        // The name is a constant, so its class is not needed here. That method takes a version's number.
        JavaLoader solution =
                JavaLoader.find(args[0], (args[0].equals(CandidateRunner.METHOD) ? "i0 i0" : types).split(" ", -1));
        if (solution != null) {
            write("ready", true);
            JavaDriver driver = new JavaDriver(solution, requests, types, args[3], args.length > 5 ? args[5] : "");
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
        Thread thread = new Thread(null, this, "solution", solution.isDispatcher() ? 0 : STACK_BYTES);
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

        while (position < requests.length) {
            String answer = answerNext();
            synchronized (this) {
                if (worker != Thread.currentThread()) {
                    return;
                }
                write(answer, ++answered % 512 == 0 || eager);
            }
        }
    }

    /** Where the field that starts here ends. */
    private static int endOf(byte[] requests, int from) {
        while (requests[from] > '\n') {
            from++;
        }
        return from;
    }

    /** An edited version is loaded when it is first asked for. */
    private JavaLoader method(int version) throws ReflectiveOperationException {
        if (version < 0) {
            return solution;
        }
        List<?> methods = (List<?>) Objects.requireNonNull(solution.call(version));
        if (loaded == null || version != loadedVersion) {
            loaded = JavaLoader.among(methods, types);
            loadedVersion = version;
        }
        return loaded;
    }

    private String answerNext() {
        // The version's field, and then each argument's.
        int[] ends = new int[types.length];
        int version = -1;
        for (; requests[position] != '\t'; position++) {
            version = 10 * Math.max(0, version) + requests[position] - '0';
        }
        for (int field = 0; field < ends.length; field++) {
            ends[field] = endOf(requests, position);
            position = ends[field] + 1;
        }
        try {
            JavaLoader method = method(version);
            Object[] arguments = new Object[types.length - 1];
            for (int index = 0; index < arguments.length; index++) {
                arguments[index] = JavaArguments.read(
                        requests, ends[index] + 1, ends[index + 1], types[index + 1], method.parameters[index]);
            }
            if (mode.startsWith("trace") && arguments[0] instanceof char[][] grid) {
                JavaTracer.watch(grid, mode.endsWith("edge"), skipped);
            } else if (mode.startsWith("trace")) {
                write("@unseen", true);
            }
            return JavaAnswers.line(method.call(arguments), types[0]);
        } catch (ReflectiveOperationException | LinkageError | RuntimeException | OutOfMemoryError e) {
            if (version >= 0) {
                return "-";
            }
            Throwable thrown = e.getCause() == null ? e : e.getCause();
            StackTraceElement[] stack = thrown.getStackTrace();
            return "!" + place(thrown instanceof StackOverflowError ? fromRepeatedCall(stack) : stack) + " "
                    + thrown.getClass().getSimpleName()
                    + (thrown.getMessage() == null ? "" : ": " + thrown.getMessage());
        }
    }

    /** A stack may run out anywhere, even in a helper. The call that fills it is to blame, and it is what the outer half holds. */
    private static StackTraceElement[] fromRepeatedCall(StackTraceElement[] stack) {
        StackTraceElement[] outer = Arrays.copyOfRange(stack, stack.length / 2, stack.length);
        return place(outer).equals("0") ? stack : outer;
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
        boolean isAnswer = line.startsWith("[") || line.startsWith("\"");
        String shortened = isAnswer ? line : line.substring(0, Math.min(line.length(), 4000));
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
