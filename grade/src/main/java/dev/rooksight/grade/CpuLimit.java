package dev.rooksight.grade;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Gives up on work that takes too much of a processor. Waiting for a solution or a compiler does not count. */
final class CpuLimit {
    private static final long POLL_MILLIS = 100;

    private CpuLimit() {}

    /** Throws what the work throws. Java cannot stop a thread, so work that is given up runs on until rook exits. */
    static <T> T run(Duration limit, Callable<T> work) throws IOException, TimeoutException {
        FutureTask<T> result = new FutureTask<>(work);
        Thread thread = new Thread(result);
        thread.setDaemon(true);
        thread.start();
        for (long busyMillis = 0; ; ) {
            try {
                return result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                // ThreadMXBean would be exact, but cannot start in a folder whose name the locale cannot spell.
                busyMillis += thread.getState() == Thread.State.RUNNABLE ? POLL_MILLIS : 0;
                if (busyMillis > limit.toMillis()) {
                    throw stillRunning;
                }
            } catch (InterruptedException e) {
                throw new CancellationException();
            } catch (ExecutionException e) {
                if (e.getCause() instanceof IOException cause) {
                    throw cause;
                }
                if (e.getCause() instanceof Error cause) {
                    throw cause;
                }
                throw (RuntimeException) e.getCause();
            }
        }
    }
}
