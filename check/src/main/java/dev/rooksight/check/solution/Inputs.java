package dev.rooksight.check.solution;

import dev.rooksight.check.exercise.Input;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a solution is asked about. It may change an input that it gets. */
public interface Inputs {
    List<Input> all();

    static Inputs of(List<Input> inputs) {
        return () -> inputs;
    }

    static Inputs of(Input input) {
        return of(List.of(input));
    }

    default int size() {
        return all().size();
    }

    /** Those from one index up to another. */
    default Inputs part(int from, int to) {
        return of(all().subList(from, to));
    }

    /** Their bytes for another process, in pieces of any size. These may be kept, so every caller must encode alike. */
    default Stream<byte[]> encoded(Function<Input, byte[]> encoding) {
        return all().stream().map(encoding);
    }
}
