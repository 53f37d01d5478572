package dev.rooksight.check.diagnose;

import dev.rooksight.check.Task;
import dev.rooksight.check.boards.EdgeCases;
import dev.rooksight.check.boards.Generator;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A solution's replies on enough varied boards to tell one mistake from another.
 *
 * @param unsteady a board that got two different replies
 */
record Probes(List<Trial> trials, Optional<char[][]> unsteady) {
    static final Probes NONE = new Probes(List.of(), Optional.empty());

    private static final int PROBED_SQUARES = 100_000;
    private static final int REPEATS = 30;

    /** A hang ends the probing sooner still, since no model hangs. */
    private static final int MAX_RESTARTS = 30;

    static Probes of(Tester tester, List<char[][]> covered) {
        Task task = tester.task();
        int count = Math.max(8, PROBED_SQUARES / Math.max(64, task.squares()));
        List<char[][]> boards = new ArrayList<>(EdgeCases.all(task));
        List<char[][]> samples = Generator.samples(task, count);
        for (int index = 0; index < count; index++) {
            boards.add(samples.get(index));
            boards.add(covered.get((int) ((long) index * covered.size() / count)));
        }
        int repeats = Math.min(REPEATS, boards.size());
        int distinct = boards.size();
        boards.addAll(List.copyOf(boards.subList(0, repeats)));
        AtomicInteger restarts = new AtomicInteger();
        List<Trial> trials = tester.trials(
                boards,
                reply -> reply.kind() != Reply.Kind.TIMEOUT
                        && (!reply.restarts() || restarts.incrementAndGet() < MAX_RESTARTS));
        for (int index = distinct; index < trials.size(); index++) {
            if (!trials.get(index).reply().isLike(trials.get(index - distinct).reply())) {
                return new Probes(trials, Optional.of(boards.get(index)));
            }
        }
        return new Probes(trials, Optional.empty());
    }
}
