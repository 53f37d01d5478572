package dev.rooksight.check;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** How much time, memory and output one solution may use. Times are in nanoseconds. */
final class Limits {
    static final int MEMORY_MB = 1024;

    /** Between one answer and the next. */
    static final int OUTPUT_BYTES = 16 << 20;

    private static final long SECOND = 1_000_000_000;
    private static final long START = 8 * SECOND;

    private final long timeout;
    private final long average;

    /** Moves on with each answer. A solution that keeps missing the average is overtaken by the clock. */
    private final AtomicLong deadline;

    private volatile long start = START;

    Limits(Duration timeout, Task task) {
        this.timeout = timeout.toNanos();
        double scale = Math.max(1, this.timeout / (2.0 * SECOND));
        average = (long) (scale * 1_500_000 * Math.max(1, task.squares() / 64));
        deadline = new AtomicLong(System.nanoTime() + (long) (scale * 20 * SECOND));
    }

    long timeout() {
        return timeout;
    }

    String timeoutInWords() {
        return BigDecimal.valueOf(timeout, 9).stripTrailingZeros().toPlainString() + " s";
    }

    /** How long to wait for the next line, from a process that may still be starting. */
    long patience(boolean starting) {
        return timeout + (starting ? start : 0);
    }

    /** Once a command has been seen to start, an endless loop need not be given so long. */
    void startTakes(long time) {
        start = Math.min(START, 2 * time + SECOND / 4);
    }

    void answered() {
        deadline.addAndGet(average);
    }

    /** Time spent waiting on one board is judged by the timeout alone. */
    void forgive(long time) {
        deadline.addAndGet(time);
    }

    /** No board may be slow enough to time out, and yet all of them would take hours. */
    void requirePace() {
        if (System.nanoTime() - deadline.get() > 0) {
            throw new Abandoned(
                    Verdict.TIMEOUT,
                    "Its answers were right so far, but it takes more than " + average / 1e6
                            + " ms a board, which is too slow to finish. A larger --timeout allows more.");
        }
    }

    /** Counts the process and its children, where Linux tells their sizes. */
    static boolean exceedsMemory(Process process) {
        return kilobytes(String.valueOf(process.pid())) > MEMORY_MB * 1024L;
    }

    private static long kilobytes(String pid) {
        long total = 0;
        try {
            for (String line : Files.readAllLines(Path.of("/proc", pid, "status"), StandardCharsets.ISO_8859_1)) {
                if (line.startsWith("VmRSS:")) {
                    total = Long.parseLong(line.substring(6, line.length() - 2).strip());
                }
            }
            for (String child : Files.readString(Path.of("/proc", pid, "task", pid, "children"))
                    .split(" ", -1)) {
                total += child.isBlank() ? 0 : kilobytes(child);
            }
            return total;
        } catch (IOException goneOrNotLinux) {
            return total;
        }
    }
}
