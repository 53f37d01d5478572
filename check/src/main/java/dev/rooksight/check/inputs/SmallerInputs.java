package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The inputs that are one step simpler than a given one, and still within the ranges. */
public final class SmallerInputs {
    /** Of a larger input only starts and ends are tried, which together are no more than a few times its size. */
    private static final int MAX_SIZE_FOR_GAPS = 1000;

    /** Of a larger one, values are changed only all at once. */
    private static final int MAX_SIZE_FOR_SINGLES = 30;

    private static final int MAX_PLACES = 8;
    private static final int STOPS_ON_THE_WAY = 16;

    private final Ranges ranges;
    private final Input input;
    private final List<Input> found = new ArrayList<>();

    private SmallerInputs(Ranges ranges, Input input) {
        this.ranges = ranges;
        this.input = input;
    }

    /** The simplest come first. There are none for an input that is itself outside the ranges. */
    public static List<Input> of(Ranges ranges, Input input) {
        if (!ranges.admit(input)) {
            return List.of();
        }
        SmallerInputs smaller = new SmallerInputs(ranges, input);
        for (Domain domain : ranges.domains()) {
            smaller.shorten(domain);
            smaller.simplify(domain);
        }
        Simplicity own = Simplicity.of(input);
        return Simplicity.sorted(smaller.found, each -> each).stream()
                .filter(each -> Simplicity.of(each).compareTo(own) < 0 && ranges.admit(each))
                .toList();
    }

    private void offer(Domain domain, List<List<Value>> rows) {
        List<Value> arguments = new ArrayList<>(input.arguments());
        arguments.set(domain.index(), domain.argument(rows));
        found.add(ranges.fitted(new Input(arguments)));
    }

    private void shorten(Domain domain) {
        List<List<Value>> rows = domain.rows(Ranges.argument(input, domain));
        if (domain.width() != null) {
            cuts(rows.size()).forEach(cut -> offer(domain, cut.from(rows)));
        }
        if (domain.length() != null) {
            int longest = rows.stream().mapToInt(List::size).max().orElse(0);
            cuts(longest).forEach(cut -> offer(domain, Lists.map(rows, cut::from)));
        }
        for (int index = 0;
                domain.isSpelled() && index < rows.size() && input.size() <= MAX_SIZE_FOR_SINGLES;
                index++) {
            for (Cut cut : cuts(rows.get(index).size())) {
                offer(domain, with(rows, index, cut.from(rows.get(index))));
            }
        }
    }

    /** The items from one index up to another. */
    private record Cut(int start, int end) {
        <T> List<T> from(List<T> items) {
            int size = items.size();
            return Lists.join(items.subList(0, Math.min(start, size)), items.subList(Math.min(end, size), size));
        }
    }

    /** Those that leave a start or an end, and then shorter and shorter ones in a few places. */
    private List<Cut> cuts(int size) {
        List<Cut> cuts = new ArrayList<>();
        for (int kept = 1; kept < size; kept *= 2) {
            cuts.addAll(List.of(new Cut(kept, size), new Cut(0, size - kept)));
        }
        for (int length = size; length > 0 && input.size() <= MAX_SIZE_FOR_GAPS; length /= 2) {
            int gap = length;
            cuts.addAll(Lists.spread(
                    Lists.lazy(size / gap, place -> new Cut(size - (place + 1) * gap, size - place * gap)),
                    MAX_PLACES));
        }
        return cuts;
    }

    private void simplify(Domain domain) {
        List<List<Value>> rows = domain.rows(Ranges.argument(input, domain));
        Scale scale = domain.scale(ranges.known(input));
        if (input.size() > MAX_SIZE_FOR_GAPS && domain.length() != null) {
            return;
        }
        // The same order among the values, the same values divided by ten, and one value for all.
        List<Value> ascending = rows.stream()
                .flatMap(List::stream)
                .distinct()
                .sorted(Domain.ASCENDING)
                .toList();
        List<ToLongFunction<Value>> changes = List.of(
                value -> scale.origin() + scale.unit() * Collections.binarySearch(ascending, value, Domain.ASCENDING),
                value -> scale.numberOf(value) / 10,
                value -> scale.origin());
        for (ToLongFunction<Value> change : changes) {
            offer(
                    domain,
                    Lists.map(rows, row -> Lists.map(row, value -> scale.at(scale.clamp(change.applyAsLong(value))))));
        }
        for (int row = 0;
                row < rows.size() && (domain.length() == null || input.size() <= MAX_SIZE_FOR_SINGLES);
                row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                for (Value simpler :
                        simpler(rows.get(row).get(column), scale, domain.length() == null ? STOPS_ON_THE_WAY : 2)) {
                    offer(domain, with(rows, row, with(rows.get(row), column, simpler)));
                }
            }
        }
    }

    /** The simplest values, some on the way from those to this one, and its neighbour. */
    private static List<Value> simpler(Value value, Scale scale, int stops) {
        long way = scale.numberOf(value) - scale.origin();
        LongStream between = LongStream.concat(
                LongStream.range(1, stops).map(stop -> way * stop / stops), LongStream.of(way - Long.signum(way)));
        return Stream.concat(scale.simplest(4).stream(), between.mapToObj(steps -> scale.at(scale.origin() + steps)))
                .toList();
    }

    private static <T> List<T> with(List<T> items, int index, T item) {
        return Lists.lazy(items.size(), at -> at == index ? item : items.get(at));
    }
}
