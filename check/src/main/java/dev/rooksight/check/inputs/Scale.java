package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/** The values that an element may have, numbered in a row, so that every type is drawn and shrunk as whole numbers are. */
sealed interface Scale {
    /** The first number. If it is above the last, there is no value at all. */
    long low();

    long high();

    /** How many numbers apart two values are that look plainly different. */
    long unit();

    Value at(long number);

    boolean contains(Value value);

    /** The number of a value, or else of the nearest one. */
    long numberOf(Value value);

    /** The number of the simplest value. */
    long origin();

    default long clamp(long number) {
        return Math.max(low(), Math.min(high(), number));
    }

    /** Whether it has so many values that its two ends are something special. */
    default boolean hasEnds() {
        return this instanceof Numbers && high() - low() > 4;
    }

    /** Up to so many, the simplest first: 1, 0, 2, -1, 3, 4, -2 and so on. */
    default List<Value> simplest(int count) {
        return LongStream.rangeClosed(-count, count)
                .boxed()
                .sorted(Comparator.comparingDouble(step -> step < 0 ? -1.4 * step - 0.9 : step))
                .map(step -> origin() + step * unit())
                .filter(number -> number == clamp(number))
                .limit(count)
                .map(this::at)
                .toList();
    }

    /** Letters, truth values, or a list that the teacher gave. */
    record Listed(List<Value> values) implements Scale {
        @Override
        public long low() {
            return 0;
        }

        @Override
        public long high() {
            return values.size() - 1L;
        }

        @Override
        public long unit() {
            return 1;
        }

        @Override
        public long origin() {
            return 0;
        }

        @Override
        public Value at(long number) {
            return values.get((int) number);
        }

        @Override
        public boolean contains(Value value) {
            return values.contains(value);
        }

        @Override
        public long numberOf(Value value) {
            return Math.max(0, values.indexOf(value));
        }
    }

    /** Whole numbers, or doubles with so many decimals. */
    record Numbers(
            @Override long low,
            @Override long high,
            @Override long unit,
            int decimals,
            boolean isWhole) implements Scale {
        private static final int MAX_DIGITS = 15;

        static Numbers whole(BigDecimal low, BigDecimal high) {
            return new Numbers(
                    Math.max(Integer.MIN_VALUE, low.longValue()),
                    Math.min(Integer.MAX_VALUE, high.longValue()),
                    1,
                    0,
                    true);
        }

        /** In hundredths, or finer if the range is narrow or its ends need that, as far as a double has the digits. */
        static Numbers real(BigDecimal low, BigDecimal high) {
            int wanted = Math.max(Math.max(2, 3 - digits(high.subtract(low))), Math.max(low.scale(), high.scale()));
            int decimals = Math.min(wanted, MAX_DIGITS - digits(low.abs().max(high.abs())));
            long first = low.movePointRight(decimals)
                    .setScale(0, RoundingMode.CEILING)
                    .longValue();
            long last = high.movePointRight(decimals)
                    .setScale(0, RoundingMode.FLOOR)
                    .longValue();
            double half = Math.pow(10, decimals) / 2;
            return new Numbers(first, last, (long) Math.max(1, Math.min(half, (last - first) / 4.0)), decimals, false);
        }

        /** Those before the point. It is negative for a small fraction. */
        private static int digits(BigDecimal number) {
            return number.precision() - number.scale();
        }

        @Override
        public long origin() {
            return clamp(unit);
        }

        @Override
        public Value at(long number) {
            return isWhole
                    ? Value.of(number)
                    : new Value.Real(BigDecimal.valueOf(number, decimals).doubleValue());
        }

        @Override
        public boolean contains(Value value) {
            double number = magnitude(value);
            return isWhole == (value instanceof Value.Int)
                    && low <= high
                    && number >= magnitude(at(low))
                    && number <= magnitude(at(high));
        }

        @Override
        public long numberOf(Value value) {
            return clamp(Math.round(magnitude(value) * Math.pow(10, decimals)));
        }
    }

    /** A number as a double; NaN for any other value. */
    static double magnitude(Value value) {
        if (value instanceof Value.Int whole) {
            return (double) whole.number();
        }
        return value instanceof Value.Real real ? real.number() : Double.NaN;
    }
}
