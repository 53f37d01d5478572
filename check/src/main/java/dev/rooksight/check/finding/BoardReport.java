package dev.rooksight.check.finding;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Tracing;
import org.jspecify.annotations.Nullable;

/**
 * What a solution did with one board.
 *
 * @param smallest whether no piece can be removed
 * @param tracing what could have been recorded of it. The trace and the steps are null if they were not
 * @param literal the board in the solution's language
 */
public record BoardReport(
        Board board,
        Rules rules,
        int expected,
        Reply reply,
        boolean smallest,
        PawnMap map,
        Tracing tracing,
        @Nullable Trace trace,
        @Nullable Steps steps,
        String literal) {}
