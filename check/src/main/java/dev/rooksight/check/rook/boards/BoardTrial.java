package dev.rooksight.check.rook.boards;

import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.check.solution.Verdict;
import java.util.List;
import java.util.Objects;

/** A {@link Trial} of the rook: a board, its right answer, and what the solution did with it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record BoardTrial(char[][] board, long expected, Reply reply) {
    public static BoardTrial of(Trial trial) {
        return new BoardTrial(trial.input().grid().rows(), ((Value.Int) trial.expected()).number(), trial.reply());
    }

    public static List<BoardTrial> of(List<Trial> trials) {
        return trials.stream().map(BoardTrial::of).toList();
    }

    /** What it answered, which must be an integer. */
    public long count() {
        return ((Value.Int) Objects.requireNonNull(reply.value())).number();
    }

    public Verdict verdict() {
        return reply.verdict(Value.of(expected));
    }

    public boolean failed() {
        return verdict() != Verdict.PASS;
    }
}
