package dev.rooksight.check.diagnose;

/** How much of a report will be shown. What is not needed is not gathered. */
public enum Detail {
    /** Its sentences. After crashes or hangs, the rest would be most of the work. */
    MESSAGE,
    /** Also its pictures, and how it does on the examples. */
    REPORT,
    /** Also each line that ran, with its variables. */
    STEPS
}
