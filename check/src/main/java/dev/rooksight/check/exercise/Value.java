package dev.rooksight.check.exercise;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** An argument or an answer, of some {@link Type}. Its {@code toString} is what a report shows. */
public sealed interface Value {
    static Value of(long number) {
        return number >= 0 && number < Int.SMALL.length ? Int.SMALL[(int) number] : new Int(number);
    }

    /** One that a solution may change. */
    default Value copy() {
        return this;
    }

    /** How far another value is from being this one; 0 only if they are equal. */
    default double distanceTo(Value other) {
        return equals(other) ? 0 : 1;
    }

    /** It has room for the wrong answers that a wider type can hold. */
    record Int(long number) implements Value {
        /** A check keeps hundreds of thousands of answers, and most are small. */
        private static final Int[] SMALL =
                LongStream.range(0, 256).mapToObj(Int::new).toArray(Int[]::new);

        @Override
        public double distanceTo(Value other) {
            return other instanceof Int that ? Math.abs((double) number - that.number) : 1;
        }

        @Override
        public String toString() {
            return Long.toString(number);
        }
    }

    /** Rows of one length, in printable ASCII. */
    @SuppressWarnings("ArrayRecordComponent") // It is compared by its cells.
    record CharGrid(char[][] rows) implements Value {
        public boolean contains(int row, int column) {
            return row >= 0 && row < rows.length && column >= 0 && column < rows[row].length;
        }

        @Override
        public CharGrid copy() {
            char[][] copy = new char[rows.length][];
            for (int row = 0; row < rows.length; row++) {
                copy[row] = rows[row].clone();
            }
            return new CharGrid(copy);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof CharGrid that && Arrays.deepEquals(rows, that.rows);
        }

        @Override
        public int hashCode() {
            return Arrays.deepHashCode(rows);
        }

        /** A line for each row, with spaces between its cells. */
        @Override
        public String toString() {
            return Stream.of(rows)
                    .map(row -> String.join(" ", new String(row).split("")))
                    .collect(Collectors.joining("\n"));
        }
    }
}
