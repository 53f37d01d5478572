package dev.rooksight.cli.check;

import dev.rooksight.check.threads.Threads;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.run.Runner;
import dev.rooksight.run.process.TemporaryFolders;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Runs checks on all cores, shows their progress, and hands on the results in order.
 *
 * @param cancelled asked while they run. If it says true, they end in a {@link CancellationException}
 */
public record Workers(Terminal terminal, Runner runner, BooleanSupplier cancelled) {
    static final int CORES = Runtime.getRuntime().availableProcessors();

    private static final long POLL_MILLIS = 50;
    private static final long GARBAGE_BYTES = 64 << 20;

    public interface Work<T, R> {
        R apply(T item) throws IOException;
    }

    public <T, R> void run(List<T> items, Work<T, R> work, BiConsumer<T, R> onResult) {
        // With more than the cores, each hang would be held up, and so waited for twice.
        ExecutorService pool = Threads.pool(CORES);
        // A result is let go of once it is handed on.
        Queue<Future<R>> futures = new ArrayDeque<>();
        try {
            items.forEach(item -> futures.add(pool.submit(() -> {
                collectGarbage();
                return work.apply(item);
            })));
            Supplier<String> progress = () -> progress(
                    items.size()
                            - futures.stream().filter(each -> !each.isDone()).count(),
                    items.size());
            for (T item : items) {
                onResult.accept(item, await(futures.element(), progress));
                futures.remove();
            }
        } finally {
            futures.forEach(future -> future.cancel(false));
            runner.cancel();
            pool.shutdown();
            terminal.clearProgress();
        }
    }

    private String progress(long done, int all) {
        long edits = runner.editsTried();
        if (edits == 0) {
            return String.format(
                    Locale.ROOT,
                    "%d of %d checked; %ss tried: %,d",
                    done,
                    all,
                    runner.exercise().wording().noun(),
                    runner.replies());
        }
        return (all == 1 ? "looking for the faulty line" : done + " of " + all + " checked")
                + String.format(Locale.ROOT, "; edits tried: %,d", edits);
    }

    /** Each check leaves garbage, which Java would let grow to a share of the machine's memory. */
    private static void collectGarbage() {
        if (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() > GARBAGE_BYTES) {
            System.gc();
        }
    }

    private <R> R await(Future<R> future, Supplier<String> progress) {
        while (!cancelled.getAsBoolean() && !Threads.endsWithin(future, POLL_MILLIS)) {
            terminal.progress(progress);
        }
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        try {
            return Threads.result(future);
        } catch (IOException e) {
            throw Failure.cannot("use the temporary folder " + TemporaryFolders.parent(), e);
        } catch (OutOfMemoryError e) {
            throw Failure.outOfMemory("the check");
        }
    }
}
