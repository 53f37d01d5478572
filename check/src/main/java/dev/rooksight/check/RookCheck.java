package dev.rooksight.check;

import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.check.rook.LambdaSolution;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.solution.Verdict;
import java.util.Objects;
import java.util.function.ToIntFunction;

/**
 * The check of {@code rook check}, as an assertion for any test framework.
 *
 * <pre>{@code
 * RookCheck.assertSolves(board -> new Solution().numRookCaptures(board));
 * }</pre>
 *
 * <p>The solution is called on the calling thread, so breakpoints work. Each call gets a board of its own,
 * which it may change. Nothing here stops a solution that hangs: that is left to the framework's timeout.
 */
public final class RookCheck {
    private RookCheck() {}

    /**
     * Checks a solution of the puzzle.
     *
     * @throws AssertionError if it is wrong. The message is the report, and the cause is what the solution
     *     threw on the failing board, if it threw.
     */
    public static void assertSolves(ToIntFunction<char[][]> solution) {
        assertSolves(Task.PUZZLE, solution);
    }

    /**
     * Checks a solution of a follow-up, such as {@code new Task(12, 10, 5, Rules.PUZZLE.withMoves(true))}.
     *
     * @throws AssertionError as {@link #assertSolves(ToIntFunction)} does
     * @throws IllegalArgumentException if the task's boards have more than a million squares
     */
    public static void assertSolves(Task task, ToIntFunction<char[][]> solution) {
        Report report = new Checker(new RookExercise(Variant.of(task)))
                .check(new LambdaSolution(Objects.requireNonNull(solution, "solution")), Detail.REPORT);
        if (report.verdict() != Verdict.PASS) {
            Shown shown = report.shown();
            throw new AssertionError(
                    ReportText.of("The solution", report, false),
                    shown == null ? null : shown.reply().thrown());
        }
    }
}
