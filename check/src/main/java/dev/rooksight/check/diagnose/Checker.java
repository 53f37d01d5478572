package dev.rooksight.check.diagnose;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;

/**
 * Runs a solution on every case of an exercise, and hands the first that fails to an {@link Investigation}. It may be used by
 * several threads at once.
 */
public final class Checker {
    private final Exercise exercise;
    private final Map<List<Integer>, Chunk> chunks = new ConcurrentHashMap<>();
    private final LongAdder replies = new LongAdder();

    public Checker(Exercise exercise) {
        this.exercise = exercise;
    }

    /** How many replies have come so far, for a progress line. */
    public long replies() {
        return replies.sum();
    }

    public Report check(Solution solution, Detail detail) {
        Tester tester = new Tester(solution, exercise, replies);
        Optional<Case> only = exercise.onlyCase();
        try {
            return only.map(chosen -> new Investigation(tester, tester.inspect(chosen), detail).show())
                    .orElseGet(() -> checkAll(tester, detail))
                    .withRule();
        } catch (CheckAbortedException e) {
            Optional<Cause> why = e.problem() instanceof Problem.TooSlow && only.isEmpty()
                    ? Explainer.of(tester).whyTooSlow()
                    : Optional.empty();
            return Report.aborted(exercise, e.problem(), tester.replies(), solution.code())
                    .withRemarks(why.stream().toList())
                    .withRule();
        }
    }

    /** The first case of the whole check that it gets wrong, with no report. It throws what the solution throws. */
    public Optional<Case> firstFailure(Solution solution) {
        return firstFailure(new Tester(solution, exercise, replies))
                .map(failure -> failure.trial().asked());
    }

    private Optional<Tester.Failure> firstFailure(Tester tester) {
        List<Case> cases = exercise.cases();
        return tester.firstFailure(
                cases.size(),
                (from, to) -> chunks.computeIfAbsent(List.of(from, to), unused -> new Chunk(cases.subList(from, to))));
    }

    private Report checkAll(Tester tester, Detail detail) {
        return firstFailure(tester)
                .map(failure -> new Investigation(tester, failure.trial(), detail).explain(failure.index()))
                .orElseGet(() -> pass(tester.solution().code()));
    }

    private Report pass(SourceCode code) {
        int cases = exercise.cases().size();
        int examples = exercise.examples().size();
        List<Finding> outcome = List.of(new Outcome.PassedAll(cases));
        return new Report(exercise, Verdict.PASS, cases, outcome, examples == 0 ? null : examples, code, null)
                .withRemarks(Diagnosis.choiceOfMethod(code));
    }
}
