package dev.rooksight.check.diagnose;

import dev.rooksight.check.Task;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.boards.Chunk;
import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.solution.BoardList;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.check.threads.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** Gives lists of boards to a solution, and compares its replies with the right answers. */
final class Tester {
    record Failure(int index, Trial trial) {}

    /** Most wrong solutions fail here, before more work is begun. */
    private static final int FIRST_CHUNK = 8400;

    /** The puzzle's boards, shared among the threads. More chunks would spend more on starting processes than on boards. */
    private static final int ROUND_SQUARES = 25_600_000;

    private static final int MAX_CHUNKS = 4;

    private final Solution solution;
    private final Exercise exercise;
    private final Task task;
    private final LongAdder progress;
    private final LongAdder replies = new LongAdder();

    Tester(Solution solution, Exercise exercise, LongAdder progress) {
        this.solution = solution;
        this.exercise = exercise;
        task = exercise.typical();
        this.progress = progress;
    }

    Solution solution() {
        return solution;
    }

    Exercise exercise() {
        return exercise;
    }

    /** At its typical size. */
    Task task() {
        return task;
    }

    int replies() {
        return replies.intValue();
    }

    /**
     * The first in the list's order, however many threads share the work. The list must make each board anew,
     * since a solution may change it and copies would double the time.
     */
    Optional<Failure> firstFailure(List<char[][]> boards) {
        return firstFailure(boards, (from, to) -> new Chunk(boards.subList(from, to), task.rules()));
    }

    /** @param cut gives the boards from one index to another */
    Optional<Failure> firstFailure(List<char[][]> boards, BiFunction<Integer, Integer, Chunk> cut) {
        int chunks = Math.min(MAX_CHUNKS, solution.threads());
        int size = Math.max(1, ROUND_SQUARES / chunks / Math.max(64, task.squares()));
        int first = Math.min(boards.size(), Math.min(size, FIRST_CHUNK));
        ConcurrentSkipListMap<Integer, Trial> failures = new ConcurrentSkipListMap<>();
        AtomicInteger end = new AtomicInteger(boards.size());
        AtomicInteger next = new AtomicInteger(first);
        search(cut.apply(0, first), 0, end, failures);
        together(Collections.nCopies(solution.threads(), () -> {
            for (int from = next.getAndAdd(size); from < end.get(); from = next.getAndAdd(size)) {
                search(cut.apply(from, Math.min(from + size, boards.size())), from, end, failures);
            }
        }));
        return Optional.ofNullable(failures.firstEntry()).map(entry -> new Failure(entry.getKey(), entry.getValue()));
    }

    /** @param end where all threads stop: the index of the earliest failure so far */
    private void search(Chunk chunk, int from, AtomicInteger end, ConcurrentSkipListMap<Integer, Trial> failures) {
        int[] next = {from};
        solution.ask(chunk, reply -> {
            int index = next[0]++;
            progress.increment();
            replies.increment();
            if (reply.verdict(chunk.answer(index - from)) != Verdict.PASS) {
                failures.put(index, trial(chunk.get(index - from), reply));
                end.accumulateAndGet(index, Math::min);
            }
            return index < end.get();
        });
    }

    /** Trials in order, up to and including the first whose reply the test says false to. */
    List<Trial> trials(List<char[][]> boards, Predicate<Reply> goOn) {
        List<Trial> trials = new ArrayList<>();
        solution.ask(BoardList.of(Boards.copying(boards)), reply -> {
            trials.add(trial(boards.get(trials.size()), reply));
            return goOn.test(reply);
        });
        return trials;
    }

    Trial inspect(char[][] board) {
        return trial(board, solution.inspect(Boards.copy(board)));
    }

    private Trial trial(char[][] board, Reply reply) {
        return new Trial(board, Boards.answer(board, task.rules()), reply);
    }

    /** Does these side by side if the solution allows it, and otherwise in turn on this thread. All of them end. */
    void together(List<Runnable> jobs) {
        Queue<RuntimeException> thrown = new ConcurrentLinkedQueue<>();
        Queue<Runnable> left = new ConcurrentLinkedQueue<>(jobs);
        Runnable worker = () -> {
            for (Runnable job = left.poll(); job != null; job = left.poll()) {
                try {
                    job.run();
                } catch (RuntimeException e) {
                    thrown.add(e);
                }
            }
        };
        List<Future<?>> helpers = new ArrayList<>();
        while (helpers.size() + 1 < Math.min(solution.threads(), jobs.size())) {
            helpers.add(Threads.SHARED.submit(worker));
        }
        worker.run();
        try {
            for (Future<?> helper : helpers) {
                Threads.result(helper);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!thrown.isEmpty()) {
            throw thrown.remove();
        }
    }
}
