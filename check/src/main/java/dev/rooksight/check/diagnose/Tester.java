package dev.rooksight.check.diagnose;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.solution.Inputs;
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

/** Gives lists of cases to a solution, and compares its replies with the right answers. */
public final class Tester {
    public record Failure(int index, Trial trial) {}

    /** Most wrong solutions fail here, before more work is begun. */
    private static final int FIRST_CHUNK = 8400;

    /** The work that the threads share at a time. More chunks would spend more on starting processes than on cases. */
    private static final int ROUND_WORK = 25_600_000;

    private static final int MAX_CHUNKS = 4;
    private static final int MAX_EXCESS = 1000;

    private final Solution solution;
    private final Exercise exercise;

    private final LongAdder progress;
    private final LongAdder replies = new LongAdder();

    Tester(Solution solution, Exercise exercise, LongAdder progress) {
        this.solution = solution;
        this.exercise = exercise;

        this.progress = progress;
    }

    public Solution solution() {
        return solution;
    }

    Exercise exercise() {
        return exercise;
    }

    int replies() {
        return replies.intValue();
    }

    /**
     * The first in the list's order, however many threads share the work. The list must make each case anew,
     * since a solution may change it and copies would double the time.
     */
    public Optional<Failure> firstFailure(List<Case> cases) {
        return firstFailure(cases.size(), (from, to) -> new Chunk(cases.subList(from, to)));
    }

    /** @param cut gives the cases from one index to another */
    Optional<Failure> firstFailure(int count, BiFunction<Integer, Integer, Chunk> cut) {
        int chunks = Math.min(MAX_CHUNKS, solution.threads());
        int size = Math.max(1, ROUND_WORK / chunks / Math.max(64, exercise.work()));
        int first = Math.min(count, Math.min(size, FIRST_CHUNK));
        ConcurrentSkipListMap<Integer, Trial> failures = new ConcurrentSkipListMap<>();
        AtomicInteger end = new AtomicInteger(count);
        AtomicInteger next = new AtomicInteger(first);
        search(cut.apply(0, first), 0, end, failures);
        together(Collections.nCopies(solution.threads(), () -> {
            for (int from = next.getAndAdd(size); from < end.get(); from = next.getAndAdd(size)) {
                search(cut.apply(from, Math.min(from + size, count)), from, end, failures);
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
                failures.put(index, new Trial(chunk.get(index - from), reply));
                end.accumulateAndGet(index, Math::min);
            }
            return index < end.get();
        });
    }

    /** Trials in order, up to and including the first whose reply the test says false to. */
    public List<Trial> trials(List<Case> cases, Predicate<Reply> goOn) {
        List<Trial> trials = new ArrayList<>();
        solution.ask(Inputs.of(Lists.map(cases, each -> each.input().copy())), reply -> {
            Case asked = cases.get(trials.size());
            // Hundreds of trials are kept, so an answer that is far too long is not.
            Value answer = reply.value();
            boolean isHuge = answer != null
                    && answer.size() > MAX_EXCESS + asked.expected().size();
            trials.add(new Trial(asked, isHuge ? Reply.other(String.valueOf(answer)) : reply));
            return goOn.test(reply);
        });
        return trials;
    }

    Trial inspect(Case asked) {
        return new Trial(asked, solution.inspect(asked.input().copy()));
    }

    /** Does these side by side if the solution allows it, and otherwise in turn on this thread. All of them end. */
    public void together(List<Runnable> jobs) {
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
