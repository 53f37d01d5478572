package dev.rooksight.run.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A name with one index or more, such as {@code grid[r][c]}.
 *
 * @param subscripts each index, with its brackets
 */
public record Indexing(Span name, List<Span> subscripts) {
    public static Optional<Indexing> of(Span name) {
        List<Span> subscripts = new ArrayList<>();
        Span end = name;
        while (end.precedes("[") && !end.next().brackets().inside().isEmpty()) {
            end = end.next().brackets();
            subscripts.add(end);
        }
        return subscripts.isEmpty() ? Optional.empty() : Optional.of(new Indexing(name, subscripts));
    }

    public List<Span> indexes() {
        return subscripts.stream().map(Span::inside).toList();
    }

    public boolean isSlice() {
        return indexes().stream().anyMatch(index -> index.has(":", "..", "..="));
    }

    public boolean hasRowAndColumn() {
        return subscripts.size() > 1;
    }

    /** The first two subscripts, if it {@link #hasRowAndColumn}. */
    public Span rowAndColumn() {
        return subscripts.get(0).through(subscripts.get(1));
    }
}
