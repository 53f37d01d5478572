package dev.rooksight.check.solution;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Something that takes boards and gives replies: a lambda, a file behind a driver, or a shell command. It does
 * not know the right answers. Any method may throw {@link CheckAbortedException}.
 */
public interface Solution {
    /** Hands on one reply for each board, in order, until the listener says false. */
    void ask(BoardList boards, Predicate<Reply> listener);

    /** The reply to one board alone, with any detail that is too slow to find for many. */
    default Reply inspect(char[][] board) {
        List<Reply> replies = new ArrayList<>();
        ask(BoardList.of(board), replies::add);
        return replies.get(0);
    }

    default Tracing tracing() {
        return Tracing.NOTHING;
    }

    /** The lines that it runs on a board, if those can be seen and it does not then give another reply. */
    default Optional<Steps> steps(char[][] board, Reply reply, List<Steps.Fold> skipped) {
        return Optional.empty();
    }

    /** What it reads of a board, if that can be seen and it then gives this same reply. */
    default Optional<Trace> trace(char[][] board, Reply reply) {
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

    /** Whether it is a command, and this reply shows that it did not print one integer for each board. */
    default boolean brokeLineRule(Reply reply) {
        return false;
    }

    /** How to write a board for a test of it. */
    Literal literal();
}
