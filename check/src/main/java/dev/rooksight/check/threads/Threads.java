package dev.rooksight.check.threads;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Executors whose threads do not keep the program alive, and the results of their work. */
public final class Threads {
    /** It starts each job at once. An idle thread is kept for ever, since a sandbox ends with the thread that started it. */
    public static final ExecutorService SHARED = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, Long.MAX_VALUE, TimeUnit.NANOSECONDS, new SynchronousQueue<>(), Threads::daemon);

    private Threads() {}

    /** It does so many jobs at a time, and the others wait in order. */
    public static ExecutorService pool(int threads) {
        return Executors.newFixedThreadPool(threads, Threads::daemon);
    }

    private static Thread daemon(Runnable job) {
        Thread thread = new Thread(job);
        thread.setDaemon(true);
        return thread;
    }

    /** Whether the work has ended, after waiting at most so long. */
    public static boolean endsWithin(Future<?> work, long millis) {
        try {
            work.get(millis, TimeUnit.MILLISECONDS);
            return true;
        } catch (ExecutionException | TimeoutException e) {
            return work.isDone();
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    /** Waits for the work, and throws what it throws. */
    public static <T> T result(Future<T> work) throws IOException {
        try {
            return work.get();
        } catch (InterruptedException e) {
            throw interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            } else if (e.getCause() instanceof Error cause) {
                throw cause;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    private static CancellationException interrupted() {
        Thread.currentThread().interrupt();
        return new CancellationException();
    }
}
