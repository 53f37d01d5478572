package dev.rooksight.check.solution;

import java.util.List;

/** Ends a check for a reason that no one input shows: the solution cannot be run, or is too slow. */
public final class CheckAbortedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Problem problem;

    public CheckAbortedException(Problem problem) {
        super(problem.toString());
        this.problem = problem;
    }

    public static CheckAbortedException unrunnable(String sentences) {
        return new CheckAbortedException(new Problem.Other(Verdict.UNRUNNABLE, sentences, List.of()));
    }

    public Problem problem() {
        return problem;
    }
}
