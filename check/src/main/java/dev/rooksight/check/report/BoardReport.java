package dev.rooksight.check.report;

import dev.rooksight.Board;
import dev.rooksight.Direction;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a solution did with one board, and what is known of the cause. A list is empty where it does not apply.
 *
 * @param smallest whether no piece can be removed
 * @param directions the rays that the mistakes touch
 * @param map the pawn map, a string a row
 * @param deciding the square that the message points at
 * @param literal the board in the solution's language
 */
public record BoardReport(
        Board board,
        Rules rules,
        int expected,
        Reply reply,
        boolean smallest,
        List<String> mistakes,
        List<Direction> directions,
        List<String> map,
        @Nullable Trace trace,
        @Nullable Square deciding,
        String literal) {}
