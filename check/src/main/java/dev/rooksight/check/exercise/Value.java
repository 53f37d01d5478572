package dev.rooksight.check.exercise;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** An argument or an answer, of some {@link Type}. Its {@code toString} is JSON, with NaN and Infinity as words. */
public sealed interface Value {
    /** The most that {@link #size} may be in an exercise. */
    int MAX_SIZE = 100_000;

    static Value of(long number) {
        return number >= 0 && number < Int.SMALL.length ? Int.SMALL[(int) number] : new Int(number);
    }

    /** A long array of ints is packed, which takes a seventh of the memory. */
    static Array array(List<Value> items) {
        int[] packed = new int[items.size()];
        for (int index = 0; index < packed.length; index++) {
            if (!(items.get(index) instanceof Int item && item.fits())) {
                return new Array(List.copyOf(items));
            }
            packed[index] = (int) item.number;
        }
        return new Array(packed.length < 8 ? List.copyOf(items) : Lists.lazy(packed.length, at -> of(packed[at])));
    }

    /** One that a solution may change. */
    default Value copy() {
        return this;
    }

    /** How many numbers, truth values and characters it has. */
    default int size() {
        return 1;
    }

    /** Its elements in reading order, or else itself. */
    default Stream<Value> elements() {
        return Stream.of(this);
    }

    /** How far an answer is from this one; 0 only if it counts as the same. */
    default double distanceTo(Value other) {
        return equals(other) ? 0 : 1;
    }

    /** It has room for the wrong answers that a wider type can hold. */
    record Int(long number) implements Value {
        /** A check keeps hundreds of thousands of answers, and most are small. */
        private static final Int[] SMALL =
                LongStream.range(0, 256).mapToObj(Int::new).toArray(Int[]::new);

        /** Whether an {@code int} can hold it. */
        public boolean fits() {
            return number == (int) number;
        }

        @Override
        public double distanceTo(Value other) {
            return other instanceof Int that ? Math.abs((double) number - that.number) : 1;
        }

        @Override
        public String toString() {
            return Long.toString(number);
        }
    }

    /** A {@code double}. Two agree within 0.00001, absolute or relative. */
    record Real(double number) implements Value {
        private static final double TOLERANCE = 1e-5;

        @Override
        public double distanceTo(Value other) {
            boolean isNear = other instanceof Real that
                    && Double.isFinite(number)
                    && Math.abs(number - that.number) <= TOLERANCE * Math.max(1, Math.abs(number));
            return isNear || equals(other) ? 0 : 1;
        }

        @Override
        public String toString() {
            return Double.toString(number);
        }
    }

    record Bool(boolean isTrue) implements Value {
        @Override
        public String toString() {
            return Boolean.toString(isTrue);
        }
    }

    /** A {@code String}, or with one character a {@code char}. */
    record Text(String text) implements Value {
        /** An array of characters would otherwise take 70 bytes for each. */
        private static final List<Text> ASCII = IntStream.range(0, 128)
                .mapToObj(letter -> new Text(Character.toString(letter)))
                .toList();

        public static Text of(char letter) {
            return letter < ASCII.size() ? ASCII.get(letter) : new Text(String.valueOf(letter));
        }

        /** The inverse of {@link #letters}. */
        public static Text of(List<Value> letters) {
            return new Text(letters.stream().map(letter -> ((Text) letter).text).collect(Collectors.joining()));
        }

        /** Its characters. */
        public List<Value> letters() {
            return Lists.lazy(text.length(), index -> of(text.charAt(index)));
        }

        @Override
        public int size() {
            return text.length();
        }

        @Override
        public String toString() {
            StringBuilder json = new StringBuilder("\"");
            for (int index = 0; index < text.length(); index++) {
                char letter = text.charAt(index);
                if (letter == '"' || letter == '\\') {
                    json.append('\\').append(letter);
                } else if (letter < ' ') {
                    json.append(letter == '\n' ? "\\n" : String.format("\\u%04x", (int) letter));
                } else {
                    json.append(letter);
                }
            }
            return json.append('"').toString();
        }
    }

    /** The rows of an answer may differ in length. Those of an argument do not. */
    record Array(List<Value> items) implements Value {
        /** An item that is empty counts too. */
        @Override
        public int size() {
            int size = 0;
            for (Value item : items) {
                size += Math.max(1, item.size());
            }
            return size;
        }

        @Override
        public Stream<Value> elements() {
            return items.stream().flatMap(Value::elements);
        }

        /** How many elements are wrong, missing or too many. */
        @Override
        public double distanceTo(Value other) {
            if (!(other instanceof Array that)) {
                return 1;
            }
            double distance = Math.abs(items.size() - that.items.size());
            for (int index = 0; index < Math.min(items.size(), that.items.size()); index++) {
                Value item = items.get(index);
                double own = item.distanceTo(that.items.get(index));
                distance += item instanceof Array ? own : Math.min(1, own);
            }
            return distance;
        }

        @Override
        public String toString() {
            return items.stream().map(Value::toString).collect(Collectors.joining(",", "[", "]"));
        }
    }

    /** A {@code char[][]} as a solution in this process takes it. Its reads can be traced. It is never empty. */
    @SuppressWarnings("ArrayRecordComponent") // It is compared by its cells.
    record CharGrid(char[][] rows) implements Value {
        public boolean contains(int row, int column) {
            return row >= 0 && row < rows.length && column >= 0 && column < rows[row].length;
        }

        public Array toArray() {
            return new Array(Lists.lazy(rows.length, row -> new Array(new Text(new String(rows[row])).letters())));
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
        public int size() {
            return rows.length * rows[0].length;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof CharGrid that && Arrays.deepEquals(rows, that.rows);
        }

        @Override
        public int hashCode() {
            return Arrays.deepHashCode(rows);
        }

        @Override
        public String toString() {
            return toArray().toString();
        }
    }
}
