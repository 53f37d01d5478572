package dev.rooksight.check;

/** Ends a check for a reason that no one board shows: the solution cannot be run, or is too slow. */
final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Verdict verdict;

    Abandoned(Verdict verdict, String reason) {
        super(reason);
        this.verdict = verdict;
    }

    static Abandoned unrunnable(String reason) {
        return new Abandoned(Verdict.UNRUNNABLE, reason);
    }

    static Abandoned noMethod(String method, String parameter) {
        return unrunnable("It has no method " + method + " that takes " + parameter
                + ". If yours has another name, give it with --method.");
    }

    Verdict verdict() {
        return verdict;
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
