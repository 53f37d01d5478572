package dev.rooksight.run.process;

/** What runs in the {@link Sandbox}. */
public enum Sandboxing {
    /** The solution, and its edited versions. The sandbox must work. */
    ALL,
    /** Only edited versions. Where there is no sandbox, only code that can do no harm is edited. */
    EDITS,
    /** Nothing, and any code is edited. */
    NONE
}
