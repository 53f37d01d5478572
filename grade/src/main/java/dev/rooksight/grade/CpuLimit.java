package dev.rooksight.grade;

import dev.rooksight.run.process.Background;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;

/** Gives up on work that takes too much of a processor. Waiting for a solution or a compiler does not count. */
final class CpuLimit {
    private static final long POLL_MILLIS = 100;

    private CpuLimit() {}

    /** Throws what the work throws. Java cannot stop a thread, so work that is given up runs on until rook exits. */
    static <T> T run(Duration limit, Callable<T> work) throws IOException, TimeoutException {
        Background<T> result = new Background<>(work);
        for (long busyMillis = 0; !result.endsWithin(POLL_MILLIS); ) {
            // ThreadMXBean would be exact, but cannot start in a folder whose name the locale cannot spell.
            busyMillis += result.isBusy() ? POLL_MILLIS : 0;
            if (busyMillis > limit.toMillis()) {
                throw new TimeoutException();
            }
        }
        return result.get();
    }
}
