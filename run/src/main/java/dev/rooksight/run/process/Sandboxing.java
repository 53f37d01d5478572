package dev.rooksight.run.process;

import org.jspecify.annotations.Nullable;

/** What runs in the {@link Sandbox}. */
public enum Sandboxing {
    /** The solution, and its edited versions. The sandbox must work. */
    ALL,
    /** Only edited versions. Where there is no sandbox, only code that can do no harm is edited. */
    EDITS,
    /** Nothing, and any code is edited. */
    NONE;

    /** For what is sandboxed wherever that works: edited versions, and a model. */
    public @Nullable Sandbox sandbox() {
        return this == NONE ? null : Sandbox.ifAvailable().orElse(null);
    }
}
