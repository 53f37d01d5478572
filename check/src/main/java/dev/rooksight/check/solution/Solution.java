package dev.rooksight.check.solution;

import dev.rooksight.check.exercise.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Something that takes inputs and gives replies: a lambda, a file behind a driver, or a shell command. It does
 * not know the right answers. Any method may throw {@link CheckAbortedException}.
 */
public interface Solution {
    /** Hands on one reply for each input, in order, until the listener says false. */
    void ask(Inputs inputs, Predicate<Reply> listener);

    /** The reply to one input alone, with any detail that is too slow to find for many. */
    default Reply inspect(Input input) {
        List<Reply> replies = new ArrayList<>();
        ask(Inputs.of(input), replies::add);
        return replies.get(0);
    }

    default Tracing tracing() {
        return Tracing.NOTHING;
    }

    /** The lines that it runs on an input, if those can be seen and it does not then give another reply. */
    default Optional<Steps> steps(Input input, Reply reply, List<Steps.Fold> skipped) {
        return Optional.empty();
    }

    /** What it reads of an input, if that can be seen and it then gives this same reply. */
    default Optional<Trace> trace(Input input, Reply reply) {
        return Optional.empty();
    }

    /** The same solution with time enough to be judged again, since a hang cuts the timeouts after it very short. */
    default Solution afresh() {
        return this;
    }

    /** How many threads may ask at once. With one, only the thread that called the checker does. */
    default int threads() {
        return 1;
    }

    /** What is known of its source, once it has been asked something. */
    default SourceCode code() {
        return SourceCode.UNKNOWN;
    }

    /** Whether it is a command, and this reply shows that it did not print one answer for each input. */
    default boolean brokeLineRule(Reply reply) {
        return false;
    }

    /** How to write an input for a test of it. */
    Literal literal();
}
