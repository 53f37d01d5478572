package dev.rooksight.check.diagnose;

import dev.rooksight.check.Task;
import dev.rooksight.check.finding.PawnMap;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trial;
import org.jspecify.annotations.Nullable;

/**
 * All that was seen of a solution on and around one board. {@link Investigation} gathers it by running the solution, and
 * {@link Diagnosis} explains it without.
 *
 * @param task at its typical size, which the probes have
 * @param shown the smallest failing board that was found, or the one board that was asked for
 * @param smallest whether no piece can be removed from it
 * @param trace what it read of that board
 * @param rightOnSquares whether that board is not square, and it is right on those that are
 * @param rightOnlyOn8x8 whether it is right on that size, and not on those next to it
 * @param repeated its first reply, if it was given that board twice and the second is the one shown
 * @param alone its reply to that board alone, if that differs from the one it gave after other boards
 * @param brokeLineRule whether it is a command that did not print one integer for the board
 * @param mapTooSlow whether the pawn map was given up
 * @param cutShortBy what ended the gathering early
 */
record Evidence(
        Task task,
        SourceCode code,
        Trial shown,
        boolean smallest,
        @Nullable Trace trace,
        Probes probes,
        PawnMap map,
        boolean rightOnSquares,
        boolean rightOnlyOn8x8,
        @Nullable Reply repeated,
        @Nullable Reply alone,
        boolean brokeLineRule,
        boolean mapTooSlow,
        @Nullable Problem cutShortBy) {}
