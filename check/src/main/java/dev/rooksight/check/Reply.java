package dev.rooksight.check;

import java.util.regex.Pattern;

/**
 * What a solution did with one board of a list.
 *
 * @param text its answer, or for a crash or a timeout what happened
 */
record Reply(int index, int expected, Verdict verdict, String text) {
    static final Pattern INTEGER = Pattern.compile("[+-]?\\d{1,18}");

    boolean failed() {
        return verdict != Verdict.PASS;
    }

    boolean answered() {
        return verdict == Verdict.PASS || verdict == Verdict.WRONG;
    }

    boolean isInteger() {
        return answered() && INTEGER.matcher(text).matches();
    }

    /** Crashes are alike whatever their words, which may hold addresses. */
    boolean isLike(Reply other) {
        return verdict == other.verdict && (!answered() || text.equals(other.text));
    }

    Reply at(int newIndex) {
        return new Reply(newIndex, expected, verdict, text);
    }
}
