package dev.rooksight.run.driver;

import java.util.Locale;

/** What a driver is asked to do. In all but the first it flushes each line. */
public enum Mode {
    /** It flushes now and then, and silences the solution's prints. */
    BULK,
    EAGER,
    /** One board. It finds the line of a crash or a hang, however slow that is. */
    INSPECT,
    /** One board. It also writes each read, up to the 1,001st, and as many again that are off the board. */
    TRACE,
    /** As {@link #TRACE}, but the first row off the board fails only when it is indexed, so that the column is seen. */
    TRACE_PAST_EDGE;

    public boolean traces() {
        return this == TRACE || this == TRACE_PAST_EDGE;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
