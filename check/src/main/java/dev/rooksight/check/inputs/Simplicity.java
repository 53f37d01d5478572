package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Value;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Orders inputs by how easy they are to follow by hand: the fewest elements, then the fewest digits and signs, then values that can
 * be told apart, and then the smallest.
 *
 * @param parts its elements and its rows, so that one row of two comes before two rows of one
 * @param lookalikes the elements of an array that repeat an earlier one, or are 0 as an unset one would be
 */
public record Simplicity(int parts, int digits, int lookalikes, double magnitude) implements Comparable<Simplicity> {
    /** Larger inputs are ordered by their size alone. */
    private static final int MAX_PARTS = 1000;

    private static final Comparator<Simplicity> ORDER = Comparator.comparingInt(Simplicity::parts)
            .thenComparingInt(Simplicity::digits)
            .thenComparingInt(Simplicity::lookalikes)
            .thenComparingDouble(Simplicity::magnitude);

    public static Simplicity of(Input input) {
        int parts = 0;
        for (Value argument : input.arguments()) {
            boolean hasRows = argument instanceof Value.Array array
                    && argument.size() > 0
                    && array.items().get(0) instanceof Value.Array;
            parts += argument.size() + (hasRows ? Domain.items(argument).size() : 0);
        }
        int digits = 0;
        int lookalikes = 0;
        double magnitude = 0;
        for (Value argument : parts > MAX_PARTS ? List.<Value>of() : input.arguments()) {
            Set<Value> seen = new HashSet<>(argument instanceof Value.Array ? Set.of(Value.of(0)) : Set.of());
            for (Value element : argument.elements().toList()) {
                digits += element instanceof Value.Bool ? 1 : element.toString().length();
                lookalikes += seen.add(element) ? 0 : 1;
                magnitude += magnitude(element);
            }
        }
        return new Simplicity(parts, digits, lookalikes, magnitude);
    }

    /** Small letters come before other characters. */
    private static double magnitude(Value element) {
        if (element instanceof Value.Text text) {
            return text.text()
                    .chars()
                    .map(letter -> Math.floorMod(letter - 'a', 128))
                    .sum();
        }
        return element instanceof Value.Bool truth ? (truth.isTrue() ? 1 : 0) : Math.abs(Scale.magnitude(element));
    }

    /** Without repeats. */
    public static <T> List<T> sorted(Collection<T> items, Function<T, Input> input) {
        Map<T, Simplicity> keys = new LinkedHashMap<>();
        items.forEach(item -> keys.computeIfAbsent(item, unused -> of(input.apply(item))));
        return keys.entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    @Override
    public int compareTo(Simplicity other) {
        return ORDER.compare(this, other);
    }
}
