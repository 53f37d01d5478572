package dev.rooksight.check.diagnose;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trial;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A solution's replies on enough varied cases to tell one mistake from another.
 *
 * @param unsteady a case that got two different replies
 * @param cutShort whether its crashes were too slow to wait for
 */
public record Probes(List<Trial> trials, Optional<Case> unsteady, boolean cutShort) {
    public static final Probes NONE = new Probes(List.of(), Optional.empty(), false);

    private static final int REPEATS = 30;

    /** Of those that may be slow: a new process, or a stack that overflows. A hang ends it at once. */
    private static final int MAX_CRASHES = 30;

    public Probes {
        trials = List.copyOf(trials);
    }

    static Probes of(Tester tester, List<Case> varied) {
        int distinct = varied.size();
        List<Case> cases = Lists.join(varied, varied.subList(0, Math.min(REPEATS, distinct)));
        AtomicInteger crashes = new AtomicInteger();
        FaultBudget budget = new FaultBudget();
        List<Trial> trials = tester.trials(cases, reply -> {
            crashes.addAndGet(reply.restarts() || reply.kind() == Reply.Kind.CRASH ? 1 : 0);
            return reply.kind() != Reply.Kind.TIMEOUT && crashes.get() < MAX_CRASHES && budget.allows(reply);
        });
        for (int index = distinct; index < trials.size(); index++) {
            Reply again = trials.get(index).reply();
            if (again.kind() != Reply.Kind.TIMEOUT
                    && !again.isLike(trials.get(index - distinct).reply())) {
                return new Probes(trials, Optional.of(cases.get(index)), false);
            }
        }
        return new Probes(trials, Optional.empty(), budget.isSpent());
    }
}
