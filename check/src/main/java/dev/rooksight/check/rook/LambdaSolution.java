package dev.rooksight.check.rook;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.solution.Inputs;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** A solution of the rook in this process. */
public record LambdaSolution(ToIntFunction<char[][]> function) implements Solution {
    @Override
    public void ask(Inputs inputs, Predicate<Reply> listener) {
        List<Input> all = inputs.all();
        for (int index = 0; index < all.size(); index++) {
            if (!listener.test(call(all.get(index).grid().rows()))) {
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
            return new Reply(kind, null, text, line == 0 ? null : Location.of(line), "", false, null, thrown);
        }
    }

    @Override
    public Literal literal() {
        return Literal.JAVA;
    }
}
