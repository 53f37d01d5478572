package dev.rooksight.check.rook.diagnose;

import dev.rooksight.check.Task;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.diagnose.Diagnosis;
import dev.rooksight.check.diagnose.Evidence;
import dev.rooksight.check.diagnose.Explainer;
import dev.rooksight.check.diagnose.Tester;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.boards.Coverage;
import dev.rooksight.check.rook.boards.EdgeCases;
import dev.rooksight.check.rook.boards.Generator;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.rook.finding.PawnMap;
import dev.rooksight.check.rook.finding.TooSlowOnBoard;
import dev.rooksight.check.rook.trace.RookSearch;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.check.solution.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is tried on a solution that fails the rook: fewer pieces, other sizes, and a pawn on each square. */
public final class RookExplainer extends Explainer {
    /** On a board that was asked for, a search of so few reads is recorded whole, and folded only on a page. */
    private static final int SHORT_SEARCH = 128;

    private static final int PROBED_SQUARES = 100_000;

    private final BoardTester tester;
    private final Solution solution;
    private final Variant variant;
    private final Coverage coverage;
    private final boolean isOneBoard;

    // What the experiments have shown. Each sets its own.
    private boolean rightOnSquares;
    private boolean rightOnlyOn8x8;
    private Optional<PawnMap> map = Optional.of(PawnMap.NONE);

    public RookExplainer(Tester tester, Variant variant, Coverage coverage, boolean isOneBoard) {
        super(tester);
        this.tester = new BoardTester(tester, variant);
        this.variant = variant;
        this.coverage = coverage;
        this.isOneBoard = isOneBoard;
        solution = tester.solution();
    }

    @Override
    protected Optional<Cause> whyTooSlow() {
        return Growth.of(solution, variant, variant.task().squares(), false).map(Cause.class::cast);
    }

    @Override
    protected List<Finding> ifOnlySlow(Trial timedOut) {
        char[][] board = timedOut.input().grid().rows();
        Finding outcome = new TooSlowOnBoard(timedOut.reply().text(), board[0].length, board.length);
        return Growth.of(solution, variant, Boards.squares(board), true)
                .map(growth -> List.of(outcome, growth))
                .orElse(List.of());
    }

    @Override
    protected Optional<Case> shrink(Trial failing, int index) {
        char[][] small = Shrinker.shrink(tester, failing.input().grid().rows(), coverage.piecesPassedBefore(index));
        return Optional.of(Boards.caseOf(small, variant.task().rules()));
    }

    /** All have the typical size, since the models of mistakes do. */
    @Override
    protected List<Case> probes() {
        Task task = variant.typical();
        List<char[][]> covered = (variant.anySize() ? Coverage.of(task) : coverage).boards();
        int count = Math.max(8, PROBED_SQUARES / Math.max(64, task.squares()));
        List<char[][]> boards = new ArrayList<>(EdgeCases.all(task));
        List<char[][]> samples = Generator.samples(task, count);
        for (int index = 0; index < count; index++) {
            boards.add(samples.get(index));
            boards.add(covered.get((int) ((long) index * covered.size() / count)));
        }
        return List.copyOf(Boards.cases(boards, task.rules()));
    }

    @Override
    protected List<Runnable> experiments(Trial failure, Detail detail) {
        char[][] board = failure.input().grid().rows();
        List<Runnable> jobs = new ArrayList<>();
        if (failure.verdict() != Verdict.TIMEOUT) {
            jobs.add(() -> rightOnSquares = SquareBoards.areAllRight(tester, board));
            jobs.add(() -> rightOnlyOn8x8 = SquareBoards.areRightOnlyOn8x8(tester));
        }
        if (detail != Detail.MESSAGE && Boards.squares(board) <= PawnMapping.MAX_SQUARES) {
            jobs.add(() -> map = PawnMapping.of(tester, board));
        }
        return jobs;
    }

    @Override
    protected Optional<Trace> trace(Trial trial) {
        return solution.trace(trial.input(), trial.reply())
                .map(found -> RookSearch.mark(found, trial.input().grid().rows(), solution.code()));
    }

    /** The steps of a long search for the rook are not recorded. The reads tell which those are. */
    @Override
    protected Optional<Steps> steps(Trial trial, @Nullable Trace trace) {
        if (trace == null) {
            return Optional.empty();
        }
        List<Steps.Fold> folds = RookSearch.folds(trace, trial.input().grid().rows());
        boolean skip = folds.stream().mapToInt(fold -> fold.to() - fold.from()).sum() > (isOneBoard ? SHORT_SEARCH : 0);
        return solution.steps(trial.input(), trial.reply(), skip ? folds : List.of())
                .map(found -> new Steps(found.all(), folds, found.complete()));
    }

    @Override
    protected Diagnosis diagnosis(Evidence evidence) {
        return new RookDiagnosis(
                evidence, variant.typical(), new RookDiagnosis.Experiments(rightOnSquares, rightOnlyOn8x8, map));
    }
}
