package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A random input. Uniform values would almost never repeat, be in order or add up to a target. So a row may have a pattern, and a
 * length, a row or a value may be made from an earlier one.
 */
final class SeededDraw extends Draw {
    enum Size {
        /** Middling lengths and values, and none at a bound. */
        TYPICAL,
        /** Short arrays, with values from anywhere in their range. */
        MIXED,
        /** Long arrays and high numbers. */
        LARGE
    }

    private enum Pattern {
        PLAIN,
        FEW_VALUES,
        RUNS,
        RELATED,
        ASCENDING,
        DESCENDING,
        MIRRORED,
        LIKE_EARLIER
    }

    private static final int MAX_LENGTH = 30;
    private static final int MAX_SIDE = 8;
    private static final int TYPICAL_UNITS = 10_000;

    private final Size size;
    private final int turn;
    private final Random random;
    private final List<Value> notable;
    private final List<Integer> lengths = new ArrayList<>();
    private final List<List<Value>> rows = new ArrayList<>();
    private final List<Value> numbers = new ArrayList<>();
    private final Map<String, LongSupplier> sources = new HashMap<>();

    /**
     * @param turn how many were drawn before it. Arrays grow with this
     * @param notable numbers that the exercise names, at which its answer may change
     */
    SeededDraw(Size size, int turn, Random random, List<Value> notable) {
        this.size = size;
        this.turn = turn;
        this.random = random;
        this.notable = notable;
    }

    @Override
    int length(Domain domain, int low, int high, boolean isWidth) {
        int earlier = lengths.isEmpty() ? -1 : any(lengths);
        int length;
        if (size == Size.LARGE) {
            length = largeLength(domain, low, high, isWidth);
        } else if (earlier >= low && earlier <= high && oneIn(3)) {
            length = earlier;
        } else {
            int top = Math.min(high, low + Math.min(4 + turn / 2, domain.width() == null ? MAX_LENGTH : MAX_SIDE));
            length = (int) between(Math.min(top, Math.max(low, size == Size.TYPICAL ? 2 : 0)), top);
        }
        lengths.add(length);
        return length;
    }

    /** In turn as long as can be, as wide as can be, and in between. */
    private int largeLength(Domain domain, int low, int high, boolean isWidth) {
        if (turn % 3 == 0 || (isWidth && turn % 3 == 1 && !domain.isSpelled())) {
            return high;
        } else if (isWidth || domain.width() == null || domain.isSpelled()) {
            return (int) between(Math.max(low, high / 2), high);
        }
        int rowsThatFit = turn % 3 == 1 ? 2 * MAX_SIDE : (int) Math.sqrt(MAX_CELLS / 2.0);
        return Math.max(low, Math.min(high - turn / 3, rowsThatFit));
    }

    @Override
    List<Value> elements(Domain domain, Scale scale, int count) {
        LongSupplier source = sources.computeIfAbsent(domain.name(), unused -> source(domain, scale));
        Supplier<Value> fresh = () -> scale.at(source.getAsLong());
        List<Value> row;
        if (domain.length() == null) {
            boolean isRelated = size == Size.LARGE ? !lengths.isEmpty() && !oneIn(3) : oneIn(2);
            row = List.of(isRelated ? related(scale, numbers, fresh) : fresh.get());
        } else {
            row = row(
                    size == Size.LARGE && turn == 0 ? Pattern.PLAIN : any(List.of(Pattern.values())),
                    count,
                    scale,
                    fresh);
            rows.add(row);
        }
        if (scale instanceof Scale.Numbers) {
            numbers.addAll(row);
        }
        return row;
    }

    /** The values of one argument. They lie within some reach of the simplest, and may all have one sign. */
    private LongSupplier source(Domain domain, Scale scale) {
        int margin = size != Size.MIXED && scale.hasEnds() ? 1 : 0;
        long low = scale.low() + margin;
        long high = scale.high() - margin;
        if (size == Size.LARGE && domain.length() == null && scale.hasEnds()) {
            low += (high - low) / 4 * 3;
        } else if (size != Size.LARGE && scale.hasEnds()) {
            double all = (double) (high - low) / scale.unit();
            double most = size == Size.MIXED ? all : Math.min(all, Math.max(TYPICAL_UNITS, Math.sqrt(all)));
            long reach = (long) (scale.unit() * (4 + Math.pow(2 * most, Math.sqrt(random.nextDouble()))));
            long centre = Math.max(low, Math.min(high, scale.origin()));
            low = Math.max(low, centre - reach);
            high = Math.min(high, centre + reach);
            if (low < -1 && high > 1) {
                int signs = random.nextInt(6);
                low = signs < 2 ? 1 : low;
                high = signs == 2 ? -1 : high;
            }
        }
        long from = low;
        long to = high;
        return () -> between(from, to);
    }

    private List<Value> row(Pattern pattern, int count, Scale scale, Supplier<Value> fresh) {
        List<Value> few = Stream.generate(fresh).limit(between(2, 4)).toList();
        List<Value> earlier = pattern == Pattern.LIKE_EARLIER || oneIn(4) ? likeEarlier(scale) : List.of();
        List<Value> row = new ArrayList<>(earlier.subList(0, Math.min(count, earlier.size())));
        while (row.size() < count) {
            row.add(
                    switch (pattern) {
                        case FEW_VALUES -> any(few);
                        case RUNS -> row.isEmpty() || oneIn(4) ? fresh.get() : row.get(row.size() - 1);
                        case RELATED -> oneIn(2) ? related(scale, oneIn(2) ? row : numbers, fresh) : fresh.get();
                        case MIRRORED -> 2 * row.size() < count ? fresh.get() : row.get(count - 1 - row.size());
                        default -> fresh.get();
                    });
        }
        if (pattern == Pattern.ASCENDING || pattern == Pattern.DESCENDING) {
            row.sort(pattern == Pattern.ASCENDING ? Domain.ASCENDING : Domain.ASCENDING.reversed());
        }
        // A pattern that nearly holds is the best test of one that does.
        if (count > 0 && oneIn(3)) {
            row.set(random.nextInt(count), fresh.get());
        }
        return row;
    }

    /** An earlier row as it is, reversed, shuffled, rotated, or without its start. */
    private List<Value> likeEarlier(Scale scale) {
        List<Value> row = new ArrayList<>(rows.isEmpty() ? List.of() : any(rows));
        row.removeIf(value -> !scale.contains(value));
        int place = random.nextInt(row.size() + 1);
        switch (random.nextInt(6)) {
            case 0 -> Collections.reverse(row);
            case 1 -> Collections.shuffle(row, random);
            case 2 -> Collections.rotate(row, place);
            case 3 -> row.subList(0, place).clear();
            default -> {}
        }
        return row;
    }

    /** One of these values, or a sum or a difference of two; a length, a notable or a round number; or one next to such. */
    private Value related(Scale scale, List<Value> earlier, Supplier<Value> fresh) {
        Value plain = fresh.get();
        if (scale instanceof Scale.Listed) {
            List<Value> row = rows.isEmpty() ? earlier : any(rows);
            Value copied = row.isEmpty() ? plain : any(row);
            return scale.contains(copied) ? copied : plain;
        }
        double one = Scale.magnitude(earlier.isEmpty() ? plain : any(earlier));
        double other = Scale.magnitude(numbers.isEmpty() || oneIn(4) ? plain : any(numbers));
        double round = Math.pow(10, 1 + random.nextInt(3));
        double number = switch (random.nextInt(earlier.isEmpty() ? 3 : 9)) {
            case 0 -> notable.isEmpty() ? one : Scale.magnitude(any(notable));
            case 1 -> Math.rint(Scale.magnitude(plain) / round) * round;
            case 2 -> lengths.isEmpty() ? Math.pow(Math.rint(Math.sqrt(Math.abs(one))), 2) : any(lengths);
            case 3, 4 -> one;
            case 5 -> other - one;
            default -> one + other;
        };
        long place = scale.numberOf(new Value.Real(number)) + (oneIn(4) ? between(-1, 1) : 0);
        return place > scale.low() && place < scale.high() ? scale.at(place) : plain;
    }

    /** Some square grids are symmetric. */
    @Override
    List<List<Value>> arranged(List<List<Value>> grid) {
        int side = grid.size();
        return grid.stream().allMatch(row -> row.size() == side) && oneIn(6)
                ? Lists.lazy(
                        side,
                        row -> Lists.lazy(
                                side, column -> grid.get(Math.min(row, column)).get(Math.max(row, column))))
                : grid;
    }

    /** Only the oldest methods of {@link Random} are sure to give the same on every version of Java. */
    private long between(long low, long high) {
        return low + Math.floorMod(random.nextLong(), high - low + 1);
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
