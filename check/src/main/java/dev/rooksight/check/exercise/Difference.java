package dev.rooksight.check.exercise;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The first place at which an answer is not the right one.
 *
 * @param path the indexes that lead there
 * @param expected null if the right answer ends before it
 * @param actual null if the other does
 */
public record Difference(
        List<Integer> path,
        @Nullable Value expected,
        @Nullable Value actual) {
    /** None if the two count as the same. A string that is the whole answer is compared letter by letter. */
    public static Optional<Difference> between(Value expected, Value actual) {
        return expected instanceof Value.Text right && actual instanceof Value.Text given
                ? within(List.of(), right.letters(), given.letters())
                : at(List.of(), expected, actual);
    }

    private static Optional<Difference> at(List<Integer> path, @Nullable Value expected, @Nullable Value actual) {
        if (expected instanceof Value.Array right && actual instanceof Value.Array given) {
            return within(path, right.items(), given.items());
        }
        return expected != null && actual != null && expected.distanceTo(actual) == 0
                ? Optional.empty()
                : Optional.of(new Difference(List.copyOf(path), expected, actual));
    }

    private static Optional<Difference> within(List<Integer> path, List<Value> expected, List<Value> actual) {
        return IntStream.range(0, Math.max(expected.size(), actual.size()))
                .mapToObj(index -> at(
                        Lists.join(path, List.of(index)),
                        index < expected.size() ? expected.get(index) : null,
                        index < actual.size() ? actual.get(index) : null))
                .flatMap(Optional::stream)
                .findFirst();
    }
}
