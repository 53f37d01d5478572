package dev.rooksight.check.solution;

/** Ends a check for a reason that no one board shows: the solution cannot be run, or is too slow. */
public final class CheckAbortedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Verdict verdict;
    private final int line;

    /** @param line the user's line that is to blame; 0 if there is none */
    public CheckAbortedException(Verdict verdict, String reason, int line) {
        super(reason);
        this.verdict = verdict;
        this.line = line;
    }

    public static CheckAbortedException unrunnable(String reason) {
        return new CheckAbortedException(Verdict.UNRUNNABLE, reason, 0);
    }

    public Verdict verdict() {
        return verdict;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    public int line() {
        return line;
    }
}
