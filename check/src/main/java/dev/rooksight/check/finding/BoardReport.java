package dev.rooksight.check.finding;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a solution did with one board.
 *
 * @param smallest whether no piece can be removed
 * @param map the pawn map, a string a row; empty if there is none
 * @param literal the board in the solution's language
 */
public record BoardReport(
        Board board,
        Rules rules,
        int expected,
        Reply reply,
        boolean smallest,
        List<String> map,
        @Nullable Trace trace,
        String literal) {}
