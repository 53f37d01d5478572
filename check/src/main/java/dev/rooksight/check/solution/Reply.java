package dev.rooksight.check.solution;

import dev.rooksight.check.exercise.Value;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a solution did with one input.
 *
 * @param value its answer, if that has the type of the result
 * @param text any other answer, or for a crash or a timeout what happened
 * @param location where it crashed or hung, if that is known
 * @param printed the start of what it printed, if it was {@linkplain Solution#inspect inspected}
 * @param restarts whether the next input needs a new process, which makes such replies slow to come by
 * @param exitCode that of its process, if that ended before it answered
 */
public record Reply(
        Kind kind,
        @Nullable Value value,
        String text,
        @Nullable Location location,
        String printed,
        boolean restarts,
        @Nullable Integer exitCode,
        @Nullable Throwable thrown) {
    /** How runtimes give an array's length when an index is out of range. */
    private static final Pattern LENGTH = Pattern.compile("(?:length|len is) (\\d{1,9})\\b");

    private static final int MAX_TEXT = 400;

    public enum Kind {
        VALUE,
        /** An answer of another type, or none. */
        OTHER_VALUE,
        /** A crash on an index that is out of range. */
        BAD_INDEX,
        CRASH,
        TIMEOUT
    }

    public static Reply of(long number) {
        return of(Value.of(number));
    }

    public static Reply of(Value answer) {
        return new Reply(Kind.VALUE, answer, "", null, "", false, null, null);
    }

    /** An answer that is no value of the result's type. Only its start is kept. */
    public static Reply other(String text) {
        return of(Kind.OTHER_VALUE, text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "..." : text, null);
    }

    public static Reply of(Kind kind, String text, @Nullable Location location) {
        return new Reply(kind, null, text, location, "", false, null, null);
    }

    public Reply withPrinted(String printed) {
        return new Reply(kind, value, text, location, printed, restarts, exitCode, thrown);
    }

    public Reply withRestart() {
        return new Reply(kind, value, text, location, printed, true, exitCode, thrown);
    }

    public Reply withExitCode(int code) {
        return new Reply(kind, value, text, location, printed, restarts, code, thrown);
    }

    /** Whether it crashed on an index into something of this length, as far as its runtime tells. */
    public boolean isBadIndexInto(int length) {
        return kind == Kind.BAD_INDEX
                && LENGTH.matcher(text).results().anyMatch(found -> Integer.parseInt(found.group(1)) == length);
    }

    public boolean hasValue() {
        return value != null;
    }

    public boolean isCrash() {
        return kind == Kind.CRASH || kind == Kind.BAD_INDEX;
    }

    /** The answer as text, if it gave one. */
    public @Nullable String answer() {
        return value != null ? value.toString() : kind == Kind.OTHER_VALUE ? text : null;
    }

    /** The words of a crash or of another value may hold an address, so they are not compared. */
    public boolean isLike(Reply other) {
        return isCrash() ? other.isCrash() : kind == other.kind && Objects.equals(value, other.value);
    }

    public Verdict verdict(Value expected) {
        return switch (kind) {
            case VALUE -> value != null && expected.distanceTo(value) == 0 ? Verdict.PASS : Verdict.WRONG;
            case OTHER_VALUE -> Verdict.WRONG;
            case BAD_INDEX, CRASH -> Verdict.CRASH;
            case TIMEOUT -> Verdict.TIMEOUT;
        };
    }
}
