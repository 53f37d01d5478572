package dev.rooksight.check.solution;

import dev.rooksight.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a solution read of one board, in order.
 *
 * @param complete whether it is certain to have read nothing else
 * @param oddIndex the first index that was no integer, where the language lets that pass
 */
public record Trace(
        List<Read> reads, boolean complete, @Nullable OddIndex oddIndex) {
    public static final int MAX_READS = 1000;

    /** An index such as {@code NaN}, and the line that used it. */
    public record OddIndex(int line, String index) {}

    public enum Kind {
        /** By its indexes, in the user's own code. */
        INDEXED,
        /** As part of its row, by a slice, a join, a copy or the like. */
        BULK,
        /** In the search for the rook. The checker tells these from the others. */
        SEARCH
    }

    /**
     * One read, with the indexes as the code gave them.
     *
     * @param column null if a row off the board ended the read before it had a column
     * @param square where it landed; null if that is off the board
     */
    public record Read(
            int line,
            int row,
            @Nullable Integer column,
            @Nullable Square square,
            Kind kind) {
        /** As in code: {@code [3][-1]}. */
        public String indexes() {
            return "[" + row + "]" + (column == null ? "" : "[" + column + "]");
        }
    }
}
