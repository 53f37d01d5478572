package dev.rooksight.check.solution;

/** A board, its right answer, and what the solution did with it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Trial(char[][] board, int expected, Reply reply) {
    public Verdict verdict() {
        return reply.verdict(expected);
    }

    public boolean failed() {
        return verdict() != Verdict.PASS;
    }
}
