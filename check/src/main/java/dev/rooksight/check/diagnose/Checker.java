package dev.rooksight.check.diagnose;

import dev.rooksight.Board;
import dev.rooksight.check.Task;
import dev.rooksight.check.boards.Chunk;
import dev.rooksight.check.boards.Coverage;
import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;

/**
 * Runs a solution on every board of the {@link Coverage}, and hands the first that fails to an {@link
 * Investigation}. It may be used by several threads at once.
 */
public final class Checker {
    /** The most squares on a board that a solution is given. */
    public static final int MAX_SQUARES = 1_000_000;

    private final Exercise exercise;
    private final Coverage coverage;
    private final Map<List<Integer>, Chunk> chunks = new ConcurrentHashMap<>();
    private final LongAdder replies = new LongAdder();

    public Checker(Exercise exercise) {
        Task task = exercise.task();
        if (task.squares() > MAX_SQUARES) {
            throw new IllegalArgumentException(
                    "found " + task.width() + "x" + task.height() + ", but check's limit is 1,000,000 squares a board");
        }
        this.exercise = exercise;
        coverage = Coverage.of(exercise);
    }

    /** How many replies have come so far, for a progress line. */
    public long replies() {
        return replies.sum();
    }

    public Report check(Solution solution, Detail detail) {
        return report(
                solution,
                false,
                tester -> tester.firstFailure(coverage.boards(), this::chunk)
                        .map(failure ->
                                new Investigation(tester, failure.trial(), detail).explain(coverage, failure.index()))
                        .orElseGet(() -> pass(solution.code())));
    }

    /** The first board of the whole check that it gets wrong, with no report. It throws what the solution throws. */
    public Optional<char[][]> firstFailure(Solution solution) {
        return new Tester(solution, exercise, replies)
                .firstFailure(coverage.boards(), this::chunk)
                .map(failure -> failure.trial().board());
    }

    /** Runs it on one board and no other, under the task's rules, and shows what it read. */
    public Report check(Solution solution, Board board, Detail detail) {
        return report(
                solution, true, tester -> new Investigation(tester, tester.inspect(board.toArray()), detail).show());
    }

    private Chunk chunk(int from, int to) {
        return chunks.computeIfAbsent(
                List.of(from, to),
                unused -> new Chunk(
                        coverage.boards().subList(from, to), exercise.task().rules()));
    }

    private Report report(Solution solution, boolean oneBoard, Function<Tester, Report> work) {
        Tester tester = new Tester(solution, exercise, replies);
        try {
            return withRule(work.apply(tester), oneBoard);
        } catch (CheckAbortedException e) {
            List<Finding> findings = new ArrayList<>(List.of(new Outcome.Aborted(e.problem())));
            if (e.problem() instanceof Problem.TooSlow && !oneBoard) {
                Growth.of(solution, exercise, exercise.task().squares(), false).ifPresent(findings::add);
            }
            return withRule(
                    new Report(e.problem().verdict(), tester.replies(), findings, null, solution.code(), null),
                    oneBoard);
        }
    }

    /** A pass, and any report on a follow-up, says what was asked. */
    public Report withRule(Report report, boolean oneBoard) {
        boolean isPuzzle =
                oneBoard ? exercise.task().rules().equals(Task.PUZZLE.rules()) : exercise.equals(Exercise.PUZZLE);
        return isPuzzle && report.verdict() != Verdict.PASS
                ? report
                : report.with(new Finding.TaskRule(exercise, oneBoard));
    }

    private Report pass(SourceCode code) {
        Coverage.Parts parts = coverage.parts();
        List<Finding> findings = new ArrayList<>(List.of(new Outcome.PassedAll(parts)));
        findings.addAll(Diagnosis.choiceOfMethod(code));
        Integer examples = parts.examples() == 0 ? null : parts.examples();
        return new Report(Verdict.PASS, parts.total(), List.copyOf(findings), examples, code, null);
    }
}
