package dev.rooksight.run.process;

import dev.rooksight.check.threads.Threads;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.stream.Collectors;

/** Gives up on work that lasts too long. Time that its processes spend waiting for a processor does not count. */
public final class Deadline {
    private static final long POLL_MILLIS = 100;

    private Deadline() {}

    /** None if it was given up. The caller must then cancel the workspaces, which are those that the work uses. */
    public static <T> Optional<T> within(Duration limit, Workspaces workspaces, Callable<T> work) throws IOException {
        Future<T> result = Threads.SHARED.submit(work);
        Map<Process, Usage> before = Map.of();
        long clock = System.nanoTime();
        for (long spent = 0; !Threads.endsWithin(result, POLL_MILLIS); ) {
            long passed = System.nanoTime() - clock;
            clock += passed;
            Map<Process, Usage> now = workspaces.running().stream().collect(Collectors.toMap(each -> each, Usage::of));
            spent += ownTime(before, now, passed);
            before = now;
            if (spent > limit.toNanos()) {
                return Optional.empty();
            }
        }
        return Optional.of(Threads.result(result));
    }

    /** That of the process which was held up least. With none that ran throughout, it is all the time that has passed. */
    private static long ownTime(Map<Process, Usage> before, Map<Process, Usage> now, long passed) {
        long own = now.entrySet().stream()
                .filter(each -> before.containsKey(each.getKey()))
                .mapToLong(each -> each.getValue()
                        .ownNanosSince(
                                before.getOrDefault(each.getKey(), Usage.UNKNOWN)
                                        .cpuNanos(),
                                passed))
                .max()
                .orElse(passed);
        return Math.min(own, passed);
    }
}
