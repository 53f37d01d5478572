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
 * @param cutShort whether its crashes were too slow to wait for
 */
record Probes(List<Trial> trials, Optional<char[][]> unsteady, boolean cutShort) {
    static final Probes NONE = new Probes(List.of(), Optional.empty(), false);

    private static final int PROBED_SQUARES = 100_000;
    private static final int REPEATS = 30;

    /** Of those that may be slow: a new process, or a stack that overflows. A hang ends it at once, as no model hangs. */
    private static final int MAX_CRASHES = 30;

    Probes {
        trials = List.copyOf(trials);
    }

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
        AtomicInteger crashes = new AtomicInteger();
        FaultBudget budget = new FaultBudget();
        List<Trial> trials = tester.trials(boards, reply -> {
            crashes.addAndGet(reply.restarts() || reply.kind() == Reply.Kind.CRASH ? 1 : 0);
            return reply.kind() != Reply.Kind.TIMEOUT && crashes.get() < MAX_CRASHES && budget.allows(reply);
        });
        for (int index = distinct; index < trials.size(); index++) {
            Reply again = trials.get(index).reply();
            if (again.kind() != Reply.Kind.TIMEOUT
                    && !again.isLike(trials.get(index - distinct).reply())) {
                return new Probes(trials, Optional.of(boards.get(index)), false);
            }
        }
        return new Probes(trials, Optional.empty(), budget.isSpent());
    }
}
