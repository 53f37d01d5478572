package dev.rooksight.run.process;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Work on a thread of its own, which does not keep the program alive. Java cannot stop it, so it can only be left behind. */
public final class Background<T> {
    private final FutureTask<T> result;
    private final Thread thread;

    public Background(Callable<T> work) {
        result = new FutureTask<>(work);
        thread = new Thread(result);
        thread.setDaemon(true);
        thread.start();
    }

    /** Whether it has ended, after waiting at most so long. */
    public boolean endsWithin(long millis) {
        try {
            thread.join(millis);
            return result.isDone();
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    /** Whether it is computing, and not waiting for something else. */
    public boolean isBusy() {
        return thread.getState() == Thread.State.RUNNABLE;
    }

    /** Waits for its result, and throws what it throws. */
    public T get() throws IOException {
        try {
            return result.get();
        } catch (InterruptedException e) {
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            } else if (e.getCause() instanceof Error cause) {
                throw cause;
            }
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        }
    }
}
