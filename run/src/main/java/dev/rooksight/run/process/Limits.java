package dev.rooksight.run.process;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAccumulator;

/**
 * How much time, memory and output one solution may use. Its pace and its verdict are judged by its own time, so
 * that a busy machine cannot fail it.
 */
public final class Limits {
    /** How much of the usual timeout is left after a hang. */
    public enum AfterHang {
        /** Enough for one input of a running process. */
        BRIEF(1),
        /** Enough to be well inside the loop that it is stuck in, or to answer a few dozen inputs. */
        SETTLED(20);

        private final int hundredths;

        AfterHang(int hundredths) {
            this.hundredths = hundredths;
        }
    }

    /** For a process to start. */
    public static final Duration START = Duration.ofSeconds(8);

    /** For a compiler. */
    public static final Duration BUILD = Duration.ofSeconds(60);

    public static final int BUILD_MEMORY_MB = 2048;

    static final int MEMORY_MB = 1024;

    /** Between one answer and the next. */
    static final int OUTPUT_BYTES = 16 << 20;

    /** On a busy machine, the clock may run this many times as long as a limit on a solution's own time. */
    static final int MAX_SLOWDOWN = 10;

    /** A process that had this share of its timeout has had it all: none has a processor quite to itself. */
    private static final double FAIR_SHARE = 0.8;

    /** So many times its slowest answer leaves room for a slow start, such as an import inside the method. */
    private static final int SLOWEST_ANSWERS = 3;

    private final Duration timeout;
    private final double scale;
    private final int work;
    private final Duration shortTimeout;
    private final long nanosPerInput;

    /** Each answer adds to it. A solution that keeps missing the average runs out. */
    private final AtomicLong nanosLeft;

    private final LongAccumulator slowestNanos = new LongAccumulator(Math::max, 0);

    private volatile boolean hasHung;

    /** An input's time on the clock, which is all that a driver can measure. */
    private volatile Duration clockTimeout;

    /** @param work as {@link Exercise#work} has it */
    public Limits(Duration timeout, int work) {
        this(timeout, scale(timeout), work);
    }

    private Limits(Duration timeout, double scale, int work) {
        this.timeout = timeout;
        this.scale = scale;
        this.work = work;
        clockTimeout = timeout;
        nanosPerInput = (long) (scale * 1_500_000 * Math.max(1, work / 64));
        nanosLeft = new AtomicLong((long) (scale * 20e9));
        shortTimeout = Duration.ofMillis((long) (scale * 20 * Math.max(1, work / 400)));
    }

    /** By how much a timeout above the usual 2 s stretches every other limit on time. */
    public static double scale(Duration timeout) {
        return Math.max(1, timeout.toNanos() / 2e9);
    }

    /** As these were at first, except that a solution which has hung is not waited for much longer than it has ever needed. */
    public Limits afresh() {
        Duration needed = Duration.ofNanos(SLOWEST_ANSWERS * slowestNanos.get()).truncatedTo(ChronoUnit.MILLIS);
        Duration enough = timeout(AfterHang.SETTLED).plus(needed);
        return new Limits(enough.compareTo(timeout) < 0 ? enough : timeout, scale, work);
    }

    public Duration timeout() {
        return clockTimeout;
    }

    /** Once a solution has hung for the whole timeout, further hangs only add detail to its report, and get less. */
    public Duration timeout(AfterHang share) {
        Duration shorter = shortTimeout.multipliedBy(share.hundredths);
        return hasHung && shorter.compareTo(timeout) < 0 ? shorter : clockTimeout;
    }

    /**
     * Lengthens the timeout if a process that ran out of it was held up, by as much as it was held up.
     *
     * @param given what it had on the clock
     * @param ownNanos how much of that was its own
     * @return whether it should try that input again
     */
    public synchronized boolean extendIfHeldUp(Duration given, long ownNanos) {
        Duration longest = timeout.multipliedBy(MAX_SLOWDOWN);
        double share = (double) ownNanos / timeout.toNanos();
        if (hasHung || share >= FAIR_SHARE || given.compareTo(longest) >= 0) {
            return false;
        }
        clockTimeout = Duration.ofNanos((long) Math.min((double) longest.toNanos(), given.toNanos() / share));
        return true;
    }

    /** Shortens later timeouts, and gives the words for a hang. */
    public synchronized String recordHang() {
        hasHung = true;
        clockTimeout = timeout;
        return "it gave no answer in "
                + BigDecimal.valueOf(timeout.toNanos(), 9).stripTrailingZeros().toPlainString() + " s";
    }

    /** An answer came after so much of its own time. */
    public void recordAnswer(long ownNanos) {
        slowestNanos.accumulate(ownNanos);
    }

    void answered() {
        nanosLeft.addAndGet(nanosPerInput);
    }

    void refund(long nanos) {
        nanosLeft.addAndGet(nanos);
    }

    /** No input may be slow enough to time out, and yet all of them would take hours. */
    void charge(long nanos) {
        if (nanosLeft.addAndGet(-nanos) < 0) {
            throw new CheckAbortedException(new Problem.TooSlow(nanosPerInput));
        }
    }
}
