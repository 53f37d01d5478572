package dev.rooksight.check;

import dev.rooksight.Board;
import dev.rooksight.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a check.
 *
 * @param boards how many were tried, up to and including the first that failed
 * @param message what was covered or what is wrong, in whole sentences
 */
public record Report(
        Verdict verdict,
        int boards,
        String message,
        @Nullable Failure failure) {
    /**
     * A failing board, and what is known of the cause.
     *
     * @param actual the solution's answer, if it gave one
     * @param directions the rays that the mistake touches; empty where that does not apply
     * @param smallest whether no piece can be removed
     * @param passing a nearly equal board that passes, where the mistake has no name
     * @param printed the start of what the solution printed on this board
     */
    public record Failure(
            Board board,
            int expected,
            @Nullable String actual,
            @Nullable Mistake mistake,
            List<Direction> directions,
            boolean smallest,
            @Nullable Board passing,
            String literal,
            String printed) {}
}
