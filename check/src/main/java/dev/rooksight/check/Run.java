package dev.rooksight.check;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One process of a solution, on one batch of boards. Boards, answers and prints each have a file, so
 * nothing can block on a full pipe, and one loop watches them all.
 */
final class Run implements AutoCloseable {
    private static final int MAX_LINE = 400;

    private final Program program;
    private final Workspace workspace;
    private final Limits limits;
    private final int[] expected;
    private final Path boards;
    private final Path answers;
    private final Path prints;
    private final byte[] line = new byte[MAX_LINE];
    private int length;
    private boolean ready;
    private boolean stopped;
    private boolean done;
    private int answered;

    Run(Program program, Workspace workspace, Limits limits, Task task, List<char[][]> batch) throws IOException {
        this.program = program;
        this.workspace = workspace;
        this.limits = limits;
        ready = !program.hasDriver();
        expected = new int[batch.size()];
        boards = workspace.newFile("boards");
        answers = workspace.newFile("answers");
        prints = workspace.newFile("prints");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(boards), 1 << 16)) {
            for (int index = 0; index < expected.length; index++) {
                char[][] board = batch.get(index);
                expected[index] = task.answer(board);
                out.write(program.encode(board));
            }
        }
    }

    /**
     * Hands each reply on until the listener says false.
     *
     * @return why the process did not finish, as a reply to the first board that has none; else null
     */
    @Nullable
    Reply execute(boolean eager, Predicate<Reply> listener) throws IOException {
        Process process = start(eager);
        try (InputStream in = Files.newInputStream(answers)) {
            long lastAnswer = System.nanoTime();
            long lastSize = 0;
            while (true) {
                boolean ended = Workspace.waitFor(process, 25);
                int before = ready ? answered : -1;
                read(in, ended, listener);
                if (stopped || answered == expected.length) {
                    return null;
                }
                if (ended) {
                    done = process.exitValue() == 0;
                    return nextReply(Verdict.CRASH, LastWords.explain(program, answered, process.exitValue(), tail()));
                }
                if ((ready ? answered : -1) > before) {
                    lastAnswer = System.nanoTime();
                    lastSize = trimPrints();
                }
                Reply fault = watch(process, System.nanoTime() - lastAnswer, size() - lastSize);
                if (fault != null) {
                    return fault;
                }
            }
        } finally {
            Workspace.kill(process);
        }
    }

    private Process start(boolean eager) throws IOException {
        List<String> command = new ArrayList<>(program.command());
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(Redirect.appendTo(prints.toFile()));
        Language language = program.language();
        if (language == null) {
            return workspace.start(builder.redirectInput(boards.toFile()).redirectOutput(answers.toFile()));
        }
        command.addAll(List.of(boards.toString(), answers.toString(), eager ? "eager" : "bulk"));
        Map<String, String> environment = builder.environment();
        environment.keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        environment.put("PYTHONHASHSEED", "0");
        // Finding line numbers is slow, and only the last run, of one board, shows them.
        environment.put(
                "ASAN_OPTIONS",
                "detect_leaks=0:handle_abort=1:handle_sigill=1:malloc_context_size=0:quarantine_size_mb=1:symbolize="
                        + (expected.length == 1));
        try {
            return workspace.start(builder.command(command).redirectOutput(Redirect.appendTo(prints.toFile())));
        } catch (IOException e) {
            throw language.missing(command.get(0));
        }
    }

    private @Nullable Reply watch(Process process, long waited, long printed) {
        if (printed > Limits.OUTPUT_BYTES) {
            return nextReply(
                    Verdict.TIMEOUT, "it printed more than " + (Limits.OUTPUT_BYTES >> 20) + " MB and gave no answer");
        }
        if (Limits.exceedsMemory(process)) {
            return nextReply(Verdict.CRASH, "it used more than " + Limits.MEMORY_MB + " MB of memory");
        }
        if (waited > limits.patience(program.hasDriver() ? !ready : answered == 0)) {
            if (!ready) {
                throw new Abandoned(
                        Verdict.TIMEOUT,
                        "Code outside the method was still running after " + waited / 1_000_000_000 + " s.");
            }
            limits.forgive(waited);
            return nextReply(Verdict.TIMEOUT, "it gave no answer in " + limits.timeoutInWords());
        }
        limits.requirePace();
        return null;
    }

    private Reply nextReply(Verdict verdict, String what) {
        return new Reply(answered, expected[answered], verdict, what);
    }

    /** Takes what has been written so far, and no more: a flood would never end. */
    private void read(InputStream in, boolean ended, Predicate<Reply> listener) throws IOException {
        for (byte b : in.readNBytes(Math.min(in.available(), Limits.OUTPUT_BYTES))) {
            if (b == '\n') {
                take(listener);
            } else if (length < MAX_LINE) {
                line[length++] = b;
            }
        }
        if (ended && length > 0) {
            take(listener);
        }
    }

    private void take(Predicate<Reply> listener) {
        String text = new String(line, 0, length, StandardCharsets.UTF_8).strip();
        length = 0;
        if (stopped || answered == expected.length) {
            return;
        }
        if (program.hasDriver() && text.startsWith("#")) {
            throw Abandoned.unrunnable(text.substring(1).replace("\t", "\n"));
        }
        if (ready) {
            stopped = !listener.test(judge(text));
            answered++;
        }
        ready = true;
    }

    private Reply judge(String text) {
        String right = Integer.toString(expected[answered]);
        if (text.equals(right)
                || (Reply.INTEGER.matcher(text).matches() && Long.parseLong(text) == expected[answered])) {
            return nextReply(Verdict.PASS, right);
        }
        boolean marked = program.hasDriver() && (text.startsWith("!") || text.startsWith("?"));
        return nextReply(
                marked && text.startsWith("!") ? Verdict.CRASH : Verdict.WRONG, marked ? text.substring(1) : text);
    }

    private long size() throws IOException {
        return Files.size(prints) + Files.size(answers);
    }

    /** Keeps a talkative solution from filling the disk, and returns the size that is left. */
    private long trimPrints() throws IOException {
        if (Files.size(prints) > Limits.OUTPUT_BYTES) {
            Files.write(prints, new byte[0]);
        }
        return size();
    }

    int answered() {
        return answered;
    }

    /** Whether the process ended of its own accord, and so has held no answer back. */
    boolean isDone() {
        return done;
    }

    boolean isStopped() {
        return stopped;
    }

    String printed() throws IOException {
        return head(prints, 1 << 11);
    }

    private String tail() throws IOException {
        try (InputStream in = Files.newInputStream(prints)) {
            in.skipNBytes(Math.max(0, Files.size(prints) - (1 << 17)));
            return new String(in.readNBytes(1 << 17), StandardCharsets.UTF_8);
        }
    }

    static String head(Path file, int bytes) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(bytes), StandardCharsets.UTF_8);
        }
    }

    @Override
    public void close() throws IOException {
        for (Path file : List.of(boards, answers, prints)) {
            Files.deleteIfExists(file);
        }
    }
}
