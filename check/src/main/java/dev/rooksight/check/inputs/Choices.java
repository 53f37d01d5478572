package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/** Runs through every way of making a series of choices, where each may decide what the next ones are. */
final class Choices {
    private record Choice(int taken, int options) {}

    private final List<Choice> made = new ArrayList<>();
    private int next;

    private Choices() {}

    /**
     * What the maker gives for each series; none if the costs of those come to more than the limit.
     *
     * @param maker is given a function from a number of options to the one to take
     */
    static <T> Optional<List<T>> all(Function<IntUnaryOperator, T> maker, int limit, ToIntFunction<T> cost) {
        Choices choices = new Choices();
        List<T> results = new ArrayList<>();
        for (int spent = 0; spent < limit; spent += cost.applyAsInt(results.get(results.size() - 1))) {
            results.add(maker.apply(choices::choose));
            if (!choices.advance()) {
                return Optional.of(results);
            }
        }
        return Optional.empty();
    }

    /** The same for random series. Each is made when it is asked for, which must be once and in order. */
    static <T> List<T> some(Function<IntUnaryOperator, T> maker, int count, Random random) {
        return Lists.lazy(count, unused -> maker.apply(random::nextInt));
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
