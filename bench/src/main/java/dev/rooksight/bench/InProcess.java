package dev.rooksight.bench;

import dev.rooksight.check.RookCheck;

/** What a test does: the whole check of the textbook solution, in its own process. */
public final class InProcess {
    private InProcess() {}

    public static void main(String[] args) {
        RookCheck.assertSolves(Baselines::oneRook);
        System.out.println("passed");
    }
}
