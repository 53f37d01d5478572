package dev.rooksight.check.diagnose;

import dev.rooksight.Board;
import dev.rooksight.check.Task;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.boards.Coverage;
import dev.rooksight.check.boards.Examples;
import dev.rooksight.check.finding.BoardReport;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.finding.PawnMap;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.check.trace.RookSearch;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a solution again after its first failure: confirms that, shrinks its board, and gathers the {@link Evidence}. */
final class Investigation {
    /** On a board that was asked for, a search of so few reads is recorded whole, and folded only on a page. */
    private static final int SHORT_SEARCH = 128;

    private final Tester tester;
    private final Solution solution;
    private final Detail detail;

    // What has been gathered. Only the thread that investigates sets these.
    private Trial shown;
    private boolean smallest;
    private @Nullable Integer examples;
    private @Nullable Trace trace;
    private @Nullable Steps steps;
    private PawnMap map = PawnMap.NONE;
    private boolean mapTooSlow;
    private boolean rightOnSquares;
    private boolean rightOnlyOn8x8;
    private Probes probes = Probes.NONE;
    private @Nullable Reply repeated;
    private @Nullable Reply alone;
    private @Nullable Problem cutShortBy;

    Investigation(Tester tester, Trial first, Detail detail) {
        this.tester = tester;
        this.detail = detail;
        solution = tester.solution();
        shown = first;
    }

    /** The report on this one board, right or wrong. */
    Report show() {
        trace = trace(shown).orElse(null);
        steps = steps(shown, Optional.ofNullable(trace), SHORT_SEARCH).orElse(null);
        return report(1);
    }

    /** @param index the failing board's place in the coverage */
    Report explain(Coverage coverage, int index) {
        char[][] board = shown.board();
        Optional<Cause.GrowsTooFast> growth = shown.verdict() == Verdict.TIMEOUT
                ? Growth.of(solution, tester.exercise(), Boards.squares(board), true)
                : Optional.empty();
        if (growth.isPresent()) {
            Outcome outcome = new Outcome.TooSlow(shown.reply().text(), board[0].length, board.length);
            return new Report(Verdict.TIMEOUT, index + 1, List.of(outcome, growth.get()), null, solution.code(), null);
        }
        try {
            gather(coverage, index);
        } catch (CheckAbortedException e) {
            cutShortBy = e.problem();
        }
        return report(index + 1);
    }

    private void gather(Coverage coverage, int index) {
        List<char[][]> suspects = coverage.boards().subList(Math.max(0, index - 1), index + 1);
        Trial again = tester.inspect(shown.board());
        if (!again.reply().isLike(shown.reply())) {
            examples = examplesPassed().orElse(null);
            alone = again.reply();
            repeat(suspects);
            return;
        }
        shown = again;
        shrink(coverage.piecesPassedBefore(index));
        gatherSideBySide(shown, coverage);
        if (probes.unsteady().isPresent()) {
            // What it does with one board then says nothing of what it does with another.
            map = PawnMap.NONE;
            trace = null;
            steps = null;
            smallest = false;
            repeat(Boards.join(suspects, List.<char[][]>of(probes.unsteady().get())));
        }
    }

    private void shrink(int passed) {
        char[][] small = Shrinker.shrink(tester, shown.board(), passed);
        boolean same = Arrays.deepEquals(small, shown.board());
        Trial trial = same ? shown : tester.inspect(small);
        smallest = trial.failed();
        shown = smallest ? trial : shown;
    }

    /** If one of the jobs is aborted, the results of the others are kept. */
    private void gatherSideBySide(Trial failure, Coverage coverage) {
        boolean wholeReport = detail != Detail.MESSAGE;
        boolean probed = failure.reply().isInteger() || failure.reply().isCrash();
        boolean mapped = wholeReport && Boards.squares(failure.board()) <= PawnMapping.MAX_SQUARES;
        Job<Trace> tracing = new Job<>(() -> trace(failure));
        Job<Steps> stepping = new Job<>(() -> {
            tracing.run();
            return steps(failure, tracing.result, 0);
        });
        Job<Probes> probing = new Job<>(() -> probed
                ? Optional.of(Probes.of(
                        tester,
                        tester.exercise().anySize() ? Coverage.of(tester.task()).boards() : coverage.boards()))
                : Optional.empty());
        Job<Boolean> squaring = new Job<>(() ->
                Optional.of(failure.verdict() != Verdict.TIMEOUT && SquareBoards.areAllRight(tester, failure.board())));
        Job<Boolean> sizing = new Job<>(
                () -> Optional.of(failure.verdict() != Verdict.TIMEOUT && SquareBoards.areRightOnlyOn8x8(tester)));
        Job<Integer> counting = new Job<>(() -> wholeReport ? examplesPassed() : Optional.empty());
        Job<PawnMap> mapping = new Job<>(() -> mapped ? PawnMapping.of(tester, failure.board()) : Optional.empty());
        try {
            tester.together(List.of(stepping, probing, squaring, sizing, counting, mapping));
        } finally {
            trace = tracing.result.orElse(null);
            steps = stepping.result.orElse(null);
            probes = probing.result.orElse(Probes.NONE);
            rightOnSquares = squaring.result.orElse(false);
            rightOnlyOn8x8 = sizing.result.orElse(false);
            examples = counting.result.orElse(null);
            map = mapping.result.orElse(PawnMap.NONE);
            mapTooSlow = mapped && mapping.result.isEmpty();
        }
    }

    /** Work for another thread, which keeps its result to itself. */
    private static final class Job<T> implements Runnable {
        private final Supplier<Optional<T>> work;
        private volatile Optional<T> result = Optional.empty();

        Job(Supplier<Optional<T>> work) {
            this.work = work;
        }

        @Override
        public void run() {
            result = work.get();
        }
    }

    private Optional<Trace> trace(Trial trial) {
        return solution.trace(trial.board(), trial.reply())
                .map(found -> RookSearch.mark(found, trial.board(), solution.code()));
    }

    /** The reads come first, since they tell which steps to fold. Those are not recorded if the folds hold more reads than this. */
    private Optional<Steps> steps(Trial trial, Optional<Trace> reads, int maxRecorded) {
        if (detail != Detail.STEPS || reads.isEmpty()) {
            return Optional.empty();
        }
        List<Steps.Fold> folds = RookSearch.folds(reads.get(), trial.board());
        boolean skip = folds.stream().mapToInt(fold -> fold.to() - fold.from()).sum() > maxRecorded;
        return solution.steps(trial.board(), trial.reply(), skip ? folds : List.of())
                .map(found -> new Steps(found.all(), folds, found.complete()));
    }

    /** None if the puzzle's examples do not fit the task. */
    private Optional<Integer> examplesPassed() {
        List<Trial> trials = tester.trials(Examples.of(tester.exercise()), reply -> true);
        return trials.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        (int) trials.stream().filter(trial -> !trial.failed()).count());
    }

    /** The plainest proof of kept state is one board, given twice. */
    private void repeat(List<char[][]> suspects) {
        if (shown.reply().kind() == Reply.Kind.TIMEOUT) {
            return;
        }
        for (char[][] board : suspects) {
            List<Trial> twice = tester.trials(List.of(board, board), Reply::isInteger);
            Reply first = twice.get(0).reply();
            Trial second = twice.get(twice.size() - 1);
            if (second.reply().isInteger() && second.failed() && !first.isLike(second.reply())) {
                shown = second;
                repeated = first;
                return;
            }
        }
    }

    private Report report(int boards) {
        Task task = tester.task();
        Reply reply = shown.reply();
        Evidence evidence = new Evidence(
                task,
                solution.code(),
                shown,
                smallest,
                trace,
                probes,
                map,
                rightOnSquares,
                rightOnlyOn8x8,
                repeated,
                alone,
                solution.brokeLineRule(reply),
                mapTooSlow,
                cutShortBy);
        Board board = Board.of(shown.board());
        BoardReport details = new BoardReport(
                board,
                task.rules(),
                shown.expected(),
                reply,
                smallest,
                map,
                solution.tracing(),
                trace,
                steps,
                solution.literal().of(board));
        return new Report(shown.verdict(), boards, Diagnosis.of(evidence), examples, evidence.code(), details);
    }
}
