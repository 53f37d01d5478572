package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Value;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A range, with both ends included. */
public record Bounds(Bound low, Bound high) {
    /**
     * A number, or one that depends on another input.
     *
     * @param name such as {@code rows} or {@code numbers.length}; empty if the offset is all
     */
    public record Bound(String name, BigDecimal offset) {
        /** @param known the number that each name stands for */
        BigDecimal in(Map<String, Long> known) {
            return name.isEmpty() ? offset : offset.add(BigDecimal.valueOf(Objects.requireNonNull(known.get(name))));
        }

        @Override
        public String toString() {
            String size = offset.abs().toPlainString();
            if (name.isEmpty()) {
                return offset.toPlainString();
            }
            return offset.signum() == 0 ? name : name + (offset.signum() < 0 ? " - " : " + ") + size;
        }
    }

    /** The names that it depends on. */
    public Stream<String> names() {
        return Stream.of(low.name, high.name).filter(name -> !name.isEmpty());
    }

    /** As a length, which is never negative. */
    int shortest(Map<String, Long> known) {
        return (int) Math.max(0, Math.min(Value.MAX_SIZE + 1, low.in(known).longValue()));
    }

    int longest(Map<String, Long> known) {
        return (int) Math.max(-1, Math.min(Value.MAX_SIZE, high.in(known).longValue()));
    }

    boolean allowsLength(int length, Map<String, Long> known) {
        return length >= shortest(known) && length <= longest(known);
    }

    /** Such as "from 0 to rows - 1". */
    @Override
    public String toString() {
        return low.equals(high) ? low.toString() : "from " + low + " to " + high;
    }
}
