package dev.rooksight.check.solution;

import org.jspecify.annotations.Nullable;

/**
 * What a solution did with one board.
 *
 * @param value its answer, if that is an integer
 * @param text any other answer, or for a crash or a timeout what happened
 * @param line the user's line at a crash or a hang; 0 if it is not known
 * @param printed the start of what it printed, if it was {@linkplain Solution#inspect inspected}
 * @param restarts whether the next board needs a new process, which makes such replies slow to come by
 */
public record Reply(
        Kind kind,
        long value,
        String text,
        int line,
        String printed,
        boolean restarts,
        @Nullable Throwable thrown) {
    public enum Kind {
        INTEGER,
        OTHER_VALUE,
        /** A crash on an index that is out of range, on the board or anywhere else. */
        BAD_INDEX,
        CRASH,
        TIMEOUT
    }

    public static Reply of(long value) {
        return new Reply(Kind.INTEGER, value, "", 0, "", false, null);
    }

    public static Reply of(Kind kind, String text, int line) {
        return new Reply(kind, 0, text, line, "", false, null);
    }

    /** From a line that should hold an integer. */
    public static Reply parse(String line) {
        try {
            return of(Long.parseLong(line));
        } catch (NumberFormatException e) {
            return of(Kind.OTHER_VALUE, line, 0);
        }
    }

    public Reply withPrinted(String printed) {
        return new Reply(kind, value, text, line, printed, restarts, thrown);
    }

    public Reply withRestart() {
        return new Reply(kind, value, text, line, printed, true, thrown);
    }

    public boolean isInteger() {
        return kind == Kind.INTEGER;
    }

    public boolean isCrash() {
        return kind == Kind.CRASH || kind == Kind.BAD_INDEX;
    }

    /** The answer as text, if it gave one. */
    public @Nullable String answer() {
        return isInteger() ? Long.toString(value) : kind == Kind.OTHER_VALUE ? text : null;
    }

    /** The words of a crash or of another value may hold an address, so they are not compared. */
    public boolean isLike(Reply other) {
        return isCrash() ? other.isCrash() : kind == other.kind && value == other.value;
    }

    public Verdict verdict(int expected) {
        return switch (kind) {
            case INTEGER -> value == expected ? Verdict.PASS : Verdict.WRONG;
            case OTHER_VALUE -> Verdict.WRONG;
            case BAD_INDEX, CRASH -> Verdict.CRASH;
            case TIMEOUT -> Verdict.TIMEOUT;
        };
    }
}
