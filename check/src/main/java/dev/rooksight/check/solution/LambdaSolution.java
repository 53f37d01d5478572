package dev.rooksight.check.solution;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** A solution in this process. */
public record LambdaSolution(ToIntFunction<char[][]> function) implements Solution {
    @Override
    public void ask(BoardList boards, Predicate<Reply> listener) {
        for (int index = 0; index < boards.size(); index++) {
            if (!listener.test(call(boards.get(index)))) {
                return;
            }
        }
    }

    private Reply call(char[][] board) {
        try {
            return Reply.of(function.applyAsInt(board));
        } catch (Throwable thrown) {
            int line = Arrays.stream(thrown.getStackTrace())
                    .filter(frame -> !frame.getClassName().matches("(java|jdk|sun)\\..*"))
                    .mapToInt(frame -> Math.max(0, frame.getLineNumber()))
                    .findFirst()
                    .orElse(0);
            String text =
                    thrown.getClass().getSimpleName() + (thrown.getMessage() == null ? "" : ": " + thrown.getMessage());
            Reply.Kind kind = thrown instanceof IndexOutOfBoundsException ? Reply.Kind.BAD_INDEX : Reply.Kind.CRASH;
            return new Reply(kind, 0, text, line == 0 ? null : Location.of(line), "", false, null, thrown);
        }
    }

    @Override
    public Literal literal() {
        return Literal.JAVA;
    }
}
