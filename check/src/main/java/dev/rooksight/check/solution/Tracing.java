package dev.rooksight.check.solution;

/** How much can be seen of a solution as it runs. */
public enum Tracing {
    NOTHING,
    READS,
    /** Its reads, and each line with its variables. */
    STEPS
}
