package dev.rooksight.check.diagnose;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.check.solution.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;

/** Tries a solution on groups of cases. Starting it costs more than they do, so it is started again only if it fails. */
public final class GroupScoring {
    /** The groups that it passed, and for each other one the simplest failing case, if a case is to blame. */
    public record Result(Set<Group> passed, Map<Group, Trial> failures) {
        public static final Result NONE = new Result(Set.of(), Map.of());
    }

    private final BinaryOperator<Trial> simpler;
    private final Set<Group> passed = new HashSet<>();
    private final Map<Group, Trial> failures = new HashMap<>();
    private final List<Group> groupOf = new ArrayList<>();
    private List<Case> cases = List.of();
    private int next;

    private GroupScoring(Report report) {
        Exercise exercise = report.exercise();
        simpler = BinaryOperator.minBy(Comparator.comparing(Trial::input, exercise.simplestFirst()));
        Shown shown = report.shown();
        for (Group group : exercise.groups()) {
            if (!group.isWholeCheck()) {
                List<Case> own = exercise.cases(group);
                cases = Lists.join(cases, own);
                groupOf.addAll(Collections.nCopies(own.size(), group));
                passed.add(group);
            } else if (shown != null) {
                failures.put(group, shown.trial());
            }
        }
    }

    /** The report is that of the whole check. */
    public static Result of(Report report, Solution solution) {
        return switch (report.verdict()) {
            case PASS -> new Result(Set.copyOf(report.exercise().groups()), Map.of());
            case UNRUNNABLE -> Result.NONE;
            case WRONG, CRASH, TIMEOUT -> {
                Result result = new GroupScoring(report).score(solution);
                // A starter may have an example's answer by chance.
                yield report.isStarter() ? new Result(Set.of(), result.failures) : result;
            }
        };
    }

    private Result score(Solution solution) {
        Chunk chunk = new Chunk(cases);
        while (next < cases.size()) {
            try {
                solution.afresh().ask(chunk.part(next, cases.size()), reply -> take(chunk, reply));
            } catch (CheckAbortedException e) {
                skipGroup();
            }
        }
        return new Result(passed, failures);
    }

    private boolean take(Chunk chunk, Reply reply) {
        if (reply.verdict(chunk.answer(next)) != Verdict.PASS) {
            passed.remove(groupOf.get(next));
            failures.merge(groupOf.get(next), new Trial(chunk.get(next), reply), simpler);
        }
        if (!reply.hasValue()) {
            skipGroup();
            return false;
        }
        return ++next < cases.size();
    }

    private void skipGroup() {
        passed.remove(groupOf.get(next));
        next = groupOf.lastIndexOf(groupOf.get(next)) + 1;
    }
}
