package dev.rooksight.check.solution;

import dev.rooksight.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a solution read of the grid that it was given, and wrote on it, each in order.
 *
 * @param complete whether it is certain to have read nothing else
 * @param oddIndex the first index that was no integer, where the language lets that pass
 */
public record Trace(
        List<Read> reads,
        List<Write> writes,
        boolean complete,
        @Nullable OddIndex oddIndex) {
    /** An index such as {@code NaN}, and the line that used it. */
    public record OddIndex(Location at, String index) {}

    public enum Kind {
        /** By its indexes, in the user's own code. */
        INDEXED,
        /** As part of its row, by a slice, a join, a copy or the like. */
        BULK,
        /** In the search for the square to start from. The exercise tells these from the others. */
        SEARCH
    }

    /**
     * One read, with the indexes as the code gave them.
     *
     * @param at its line is 0 if none is known
     * @param column null if a row off the grid ended the read before it had a column
     * @param square where it landed; null if that is off the grid
     */
    public record Read(
            Location at,
            int row,
            @Nullable Integer column,
            @Nullable Square square,
            Kind kind) {
        /** As in code: {@code [3][-1]}. */
        public String indexes() {
            return "[" + row + "]" + (column == null ? "" : "[" + column + "]");
        }

        public boolean isSearch() {
            return kind == Kind.SEARCH;
        }
    }

    /**
     * One square that it set.
     *
     * @param value as text; empty if it could not be seen
     * @param restores whether the square then holds what it held at first
     * @param readsBefore how many reads had been made
     */
    public record Write(Location at, Square square, String value, boolean restores, int readsBefore) {}

    /** The write whose value the read of that index found, if that was not the square's own. */
    public Optional<Write> overwriting(int read) {
        return writes.stream()
                .filter(write -> write.readsBefore <= read && write.square.equals(reads.get(read).square))
                .reduce((earlier, later) -> later)
                .filter(write -> !write.restores);
    }

    /** At most so many reads. One that ends the trace off the grid is worth more than the last of those. */
    public List<Read> first(int count) {
        if (reads.size() <= count) {
            return reads;
        }
        Read last = reads.get(reads.size() - 1);
        List<Read> first = new ArrayList<>(reads.subList(0, count - 1));
        first.add(last.square == null ? last : reads.get(count - 1));
        return first;
    }
}
