package dev.rooksight.run.syntax;

import java.util.List;
import java.util.Optional;

/** A loop whose header has three parts, as in {@code for (int i = 0; i < n; i++)}. Any of them may be empty. */
public record CountingLoop(Statement statement, Span start, Span test, Span step) {
    public static Optional<CountingLoop> of(Statement statement) {
        List<Span> parts = statement.is("for") ? statement.control().split(";") : List.of();
        return parts.size() == 3
                ? Optional.of(new CountingLoop(statement, parts.get(0), parts.get(1), parts.get(2)))
                : Optional.empty();
    }

    /** The test, if it is no more than that a variable is less than one value. */
    public Optional<Comparison> upperBound() {
        return Comparison.at(test.firstToken().next())
                .filter(bound -> bound.operator().is("<") && bound.span().equals(test));
    }
}
