package dev.rooksight.run.process;

import dev.rooksight.check.solution.Reply;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One process on one list of inputs. Inputs, answers and prints each have a file, so nothing can block on a
 * full pipe, and one loop watches them all.
 */
public final class Batch implements AutoCloseable {
    /** Why the process is gone. */
    public enum End {
        /** The listener wanted no more lines. */
        STOPPED,
        EXITED,
        SILENT,
        FLOODED,
        OUT_OF_MEMORY
    }

    /** How many bytes are kept of a number, of a line that holds variables, and of an array or a string. */
    public static final int SHORT_LINE = 320;

    public static final int LONG_LINE = 8192;
    public static final int HUGE_LINE = 3 << 20;

    private static final int BLOCK_BYTES = 1 << 16;
    private static final int POLL_MILLIS = 25;
    private static final long LONGEST_POLL_NANOS = 200_000_000;

    public final Path inputs;
    public final Path answers;
    public final Path prints;

    private final Workspace workspace;
    private final Limits limits;
    private final int maxLine;
    private byte[] line = new byte[SHORT_LINE];
    private int length;
    private int lines;
    private boolean stopped;
    private int exitCode;
    private long ownNanos;

    public Batch(Workspace workspace, Limits limits, Stream<byte[]> text, int maxLine) throws IOException {
        this.maxLine = maxLine;
        this.workspace = workspace;
        this.limits = limits;
        inputs = workspace.newFile("inputs");
        answers = workspace.newFile("answers");
        prints = workspace.newFile("prints");
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(inputs), BLOCK_BYTES)) {
            for (Iterator<byte[]> parts = text.iterator(); parts.hasNext(); ) {
                byte[] part = parts.next();
                // Java would copy a large part whole, to memory outside the heap.
                for (int from = 0; from < part.length; from += BLOCK_BYTES) {
                    out.write(part, from, Math.min(BLOCK_BYTES, part.length - from));
                }
            }
        }
    }

    /**
     * Hands on each line of the answers, until the listener says false.
     *
     * @param start how much longer than the patience it may take over its first line
     */
    public End run(ProcessBuilder builder, Duration start, Duration patience, Predicate<String> listener)
            throws IOException {
        Process process = workspace.start(builder, answers);
        try (InputStream in = Files.newInputStream(answers)) {
            End end = watch(process, in, start, patience, listener);
            if (end != End.STOPPED) {
                workspace.requireRoom(tail().contains(Workspace.FULL));
            }
            return end;
        } finally {
            Workspace.kill(process);
        }
    }

    private End watch(Process process, InputStream in, Duration start, Duration patience, Predicate<String> listener)
            throws IOException {
        long clock = System.nanoTime();
        long cpu = 0;
        int polls = 0;
        // These two are counted from the last line.
        long waited = 0;
        long size = 0;
        while (true) {
            boolean ended = Workspace.waitFor(process, POLL_MILLIS);
            int before = lines;
            read(in, ended, listener);
            if (stopped) {
                return End.STOPPED;
            }
            // A long gap means that this process was held up as well.
            long passed = Math.min(System.nanoTime() - clock, LONGEST_POLL_NANOS);
            clock = System.nanoTime();
            waited += passed;
            if (lines > before) {
                waited = 0;
                ownNanos = 0;
                size = trimPrints();
            }
            // Asking the system takes a millisecond, so a process that answers is asked less often.
            Usage usage = ended || (lines > before && ++polls % 4 != 0) ? Usage.UNKNOWN : Usage.of(process);
            long allowed = patience.plus(lines == 0 ? start : Duration.ZERO).toNanos();
            End end = null;
            if (ended) {
                exitCode = process.exitValue();
                end = End.EXITED;
            } else if (size() - size > Limits.OUTPUT_BYTES) {
                end = End.FLOODED;
            } else if (usage.kilobytes() > Limits.MEMORY_MB * 1024L) {
                end = End.OUT_OF_MEMORY;
            } else if (Math.min(waited, ownNanos) > allowed || waited / Limits.MAX_SLOWDOWN > allowed) {
                end = End.SILENT;
            }
            if (end != null) {
                // The time before a crash or a hang says nothing of pace.
                limits.refund(ownNanos);
                return end;
            }
            long own = usage.cpuNanos() > cpu ? usage.cpuNanos() - cpu : usage.asleep() ? passed : 0;
            cpu = Math.max(cpu, usage.cpuNanos());
            ownNanos += own;
            limits.charge(own);
        }
    }

    /** Takes what has been written so far, and no more: a flood would never end. */
    private void read(InputStream in, boolean ended, Predicate<String> listener) throws IOException {
        int left = ended ? in.available() : Math.min(in.available(), Limits.OUTPUT_BYTES);
        for (; left > 0 && !stopped; left -= BLOCK_BYTES) {
            for (byte b : in.readNBytes(Math.min(left, BLOCK_BYTES))) {
                if (b == '\n') {
                    take(listener);
                } else if (length++ < maxLine) {
                    line = length > line.length ? Arrays.copyOf(line, Math.min(maxLine, 2 * length)) : line;
                    line[length - 1] = b;
                }
            }
        }
        if (ended && length > 0) {
            take(listener);
        }
    }

    private void take(Predicate<String> listener) {
        if (!stopped) {
            lines++;
            limits.answered();
            String text = new String(line, 0, Math.min(length, maxLine), StandardCharsets.UTF_8).strip();
            stopped = !listener.test(length > maxLine ? text + "..." : text);
        }
        length = 0;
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

    /** That end as the reply to the input that has none, for want of better words from the program itself. */
    public Reply reply(End end) {
        Reply reply = switch (end) {
            case SILENT -> Reply.of(Reply.Kind.TIMEOUT, limits.recordHang(), null);
            case FLOODED ->
                Reply.of(
                        Reply.Kind.TIMEOUT,
                        "it printed more than " + (Limits.OUTPUT_BYTES >> 20) + " MB and gave no answer",
                        null);
            case OUT_OF_MEMORY ->
                Reply.of(Reply.Kind.CRASH, "it used more than " + Limits.MEMORY_MB + " MB of memory", null);
            default -> Reply.of(Reply.Kind.CRASH, exit() + " before it answered", null);
        };
        return reply.withRestart();
    }

    /** The time since its last line in which it computed or chose to wait. */
    public long ownNanos() {
        return ownNanos;
    }

    public int exitCode() {
        return exitCode;
    }

    public String exit() {
        return exitCode > 128 && exitCode < 160
                ? "it was ended by signal " + (exitCode - 128)
                : "it exited with code " + exitCode;
    }

    /** The start of its prints. */
    public String head() throws IOException {
        return Workspace.head(prints, 1 << 11);
    }

    /** The end of its prints. */
    public String tail() throws IOException {
        try (InputStream in = Files.newInputStream(prints)) {
            in.skipNBytes(Math.max(0, Files.size(prints) - (1 << 17)));
            return new String(in.readNBytes(1 << 17), StandardCharsets.UTF_8);
        }
    }

    @Override
    public void close() throws IOException {
        for (Path file : List.of(inputs, answers, prints)) {
            Files.deleteIfExists(file);
        }
    }
}
