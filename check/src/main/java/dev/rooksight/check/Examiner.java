package dev.rooksight.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Puts lists of boards to a solution, in as many processes as it takes. Answers are buffered for speed,
 * so when a process hangs or dies the board to blame is not yet known; this narrows it down.
 */
final class Examiner {
    /** A solution's reply on a board that it got in a process of its own, and what it printed. */
    record Alone(Reply reply, String printed) {}

    private static final int FIRST_CHUNK = 1 << 13;

    /** The most boards for a driver that flushes each answer. */
    private static final int EAGER_BATCH = 1 << 10;
    /** A quarter of the puzzle's boards. Smaller chunks would spend more on starting processes than on boards. */
    private static final int CHUNK_SQUARES = 6_400_000;

    private final Program program;
    private final Workspace workspace;
    private final Limits limits;
    private final Task task;
    private final boolean parallel;
    private final Runnable onAnswer;

    /** For a command: how many boards it gets through well within the timeout, and how long it takes to start. */
    private volatile int pace = 1;

    private volatile long start = -1;

    Examiner(Program program, Workspace workspace, Limits limits, Task task, boolean parallel, Runnable onAnswer) {
        this.program = program;
        this.workspace = workspace;
        this.limits = limits;
        this.task = task;
        this.parallel = parallel;
        this.onAnswer = onAnswer;
    }

    /** The first in the list's order, however many processes share the work. */
    Optional<Reply> firstFailure(List<char[][]> boards) {
        int size = Math.max(1, CHUNK_SQUARES / Math.max(64, task.squares()));
        int first = Math.min(boards.size(), Math.min(size, FIRST_CHUNK));
        AtomicReference<Reply> found = new AtomicReference<>(new Reply(boards.size(), 0, Verdict.PASS, ""));
        AtomicInteger next = new AtomicInteger(first);
        search(boards, 0, first, found);
        IntStream.range(0, parallel ? Runtime.getRuntime().availableProcessors() : 1)
                .parallel()
                .forEach(lane -> {
                    for (int from = next.getAndAdd(size); from < earliest(found); from = next.getAndAdd(size)) {
                        search(boards, from, Math.min(from + size, boards.size()), found);
                    }
                });
        return Optional.ofNullable(found.get()).filter(Reply::failed);
    }

    private static int earliest(AtomicReference<Reply> found) {
        Reply reply = found.get();
        return reply == null ? 0 : reply.index();
    }

    private void search(List<char[][]> boards, int from, int to, AtomicReference<Reply> found) {
        ask(boards.subList(from, to), reply -> {
            if (reply.failed()) {
                found.accumulateAndGet(
                        reply.at(from + reply.index()), (one, other) -> one.index() < other.index() ? one : other);
            }
            return from + reply.index() < earliest(found);
        });
    }

    /** Replies in order, until one times out or so many have crashed: both are slow to come by. */
    List<Reply> replies(List<char[][]> boards, int maxCrashes) {
        List<Reply> replies = new ArrayList<>();
        AtomicInteger crashes = new AtomicInteger();
        ask(boards, reply -> {
            replies.add(reply);
            return reply.answered() || (reply.verdict() == Verdict.CRASH && crashes.incrementAndGet() < maxCrashes);
        });
        return replies;
    }

    Alone alone(char[][] board) {
        try (Run run = new Run(program, workspace, limits, task, List.<char[][]>of(board))) {
            List<Reply> replies = new ArrayList<>();
            Reply fault = run.execute(true, replies::add);
            boolean report = fault != null && fault.verdict() == Verdict.CRASH && program.hasDriver();
            return new Alone(fault == null ? replies.get(0) : fault, report ? "" : run.printed());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void ask(List<char[][]> boards, Predicate<Reply> listener) {
        boolean eager = boards.size() <= EAGER_BATCH;
        boolean single = false;
        int suspects = 0;
        int from = 0;
        while (from < boards.size()) {
            // A command cannot be told to flush. After a fault it gets the next board alone, which is the one
            // if it did flush, and then an eighth of the suspects at a time.
            int size = program.hasDriver() ? (eager ? EAGER_BATCH : boards.size()) : (single ? 1 : pace);
            size = from < suspects ? Math.min(size, Math.max(1, (suspects - from) / 8)) : size;
            size = Math.min(size, boards.size() - from);
            int offset = from;
            try (Run run = new Run(program, workspace, limits, task, boards.subList(from, from + size))) {
                long began = System.nanoTime();
                Reply fault = run.execute(eager, reply -> {
                    limits.answered();
                    onAnswer.run();
                    return listener.test(reply.at(offset + reply.index()));
                });
                if (run.isStopped()) {
                    return;
                }
                from += run.answered();
                single = false;
                if (fault == null) {
                    learnPace(size, System.nanoTime() - began);
                } else if (program.hasDriver() ? eager : size == 1 || run.isDone()) {
                    suspects = 0;
                    if (!listener.test(fault.at(from++))) {
                        return;
                    }
                } else {
                    eager = true;
                    single = true;
                    suspects = program.hasDriver() ? 0 : offset + size;
                }
                limits.requirePace();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private void learnPace(int size, long time) {
        if (!program.hasDriver() && size == pace) {
            if (start < 0) {
                start = time;
                limits.startTakes(time);
            }
            double room = limits.timeout() / 2.0 / Math.max(1, time - start);
            pace = (int) Math.max(2, Math.min(1 << 16, size * Math.min(32, room)));
        }
    }
}
