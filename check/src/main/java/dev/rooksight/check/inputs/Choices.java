package dev.rooksight.check.inputs;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Runs through every way of making a series of choices, where each may decide what the next ones are. */
final class Choices {
    private record Choice(int taken, int options) {}

    private final List<Choice> made = new ArrayList<>();
    private int next;

    private Choices() {}

    /**
     * What the maker gives for each series, or for some seeded ones if there are too many.
     *
     * @param maker is given a function from a number of options to the one to take
     */
    static <T> List<T> allOrSome(Function<IntUnaryOperator, T> maker, int all, int some, Random random) {
        Choices choices = new Choices();
        List<T> results = new ArrayList<>();
        while (results.size() < all) {
            results.add(maker.apply(choices::choose));
            if (!choices.advance()) {
                return results;
            }
        }
        return Stream.generate(() -> maker.apply(random::nextInt)).limit(some).toList();
    }

    private int choose(int options) {
        if (next == made.size()) {
            made.add(new Choice(0, options));
        }
        return made.get(next++).taken;
    }

    /** As an odometer does. False after the last series. */
    private boolean advance() {
        next = 0;
        while (!made.isEmpty()) {
            Choice last = made.remove(made.size() - 1);
            if (last.taken + 1 < last.options) {
                return made.add(new Choice(last.taken + 1, last.options));
            }
        }
        return false;
    }
}
