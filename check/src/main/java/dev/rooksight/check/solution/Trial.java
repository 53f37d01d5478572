package dev.rooksight.check.solution;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Value;

/** A case, and what the solution did with it. */
public record Trial(Case asked, Reply reply) {
    public Input input() {
        return asked.input();
    }

    public Value expected() {
        return asked.expected();
    }

    public Verdict verdict() {
        return reply.verdict(expected());
    }

    public boolean failed() {
        return verdict() != Verdict.PASS;
    }
}
