package dev.rooksight.check.solution;

import org.jspecify.annotations.Nullable;

/**
 * An error or a warning, in the words of a compiler or a runtime.
 *
 * @param location null if it blames no line
 */
public record Diagnostic(@Nullable Location location, String words) {
    /** Whether it is about a line of the solution's own file. */
    public boolean isOwn() {
        return location != null && location.isOwn();
    }
}
