package dev.rooksight.run.syntax;

import java.util.List;
import java.util.Optional;

/** The whole numbers from a start up to an end, which is left out. */
public record Range(Span start, Span end) {
    /** As in {@code range(a, b)}. */
    public static Optional<Range> of(Call call) {
        List<Span> arguments = call.name().is("range") ? call.arguments() : List.of();
        return arguments.size() == 2 ? Optional.of(new Range(arguments.get(0), arguments.get(1))) : Optional.empty();
    }

    /** As in {@code for (int i = a; i < b; i++)}. */
    public static Optional<Range> of(CountingLoop loop) {
        return loop.start()
                .find("=", ":=")
                .flatMap(equals ->
                        loop.upperBound().map(bound -> new Range(loop.start().after(equals), bound.right())));
    }
}
