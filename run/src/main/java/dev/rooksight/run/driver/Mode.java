package dev.rooksight.run.driver;

import java.util.Locale;

/** What a driver is asked to do. In all but the first it flushes each line. */
public enum Mode {
    /** It flushes now and then, and silences the solution's prints. */
    BULK,
    EAGER,
    /** One input. It finds the line of a crash or a hang, however slow that is. */
    INSPECT,
    /**
     * One input. It also writes each read, up to a limit, and as many again that are off the grid. The limit is 1,000, and
     * except in C and C++ two more for each cell up to 4,096, which is what a search of the grid may take.
     */
    TRACE,
    /** As {@link #TRACE}, but the first row off the grid fails only when it is indexed, so that the column is seen. */
    TRACE_PAST_EDGE,
    /**
     * As {@link #TRACE}, but it counts the reads, and writes the steps. One more argument lists the counts at which it
     * writes none: {@code 2,60,70,90} means from 2 up to 60, and from 70 up to 90.
     */
    TRACE_STEPS,
    /** One input, which is no grid to trace. It writes every step. */
    STEPS;

    public boolean traces() {
        return this == TRACE || this == TRACE_PAST_EDGE || steps();
    }

    public boolean steps() {
        return this == TRACE_STEPS || this == STEPS;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
