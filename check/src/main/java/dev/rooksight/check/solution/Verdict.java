package dev.rooksight.check.solution;

import java.util.Locale;

/** How a solution fared, on one input or on all. */
public enum Verdict {
    PASS,
    WRONG,
    CRASH,
    TIMEOUT,
    /** It does not compile, has no such method, or its language is not installed. */
    UNRUNNABLE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
