package dev.rooksight.check.solution;

import org.jspecify.annotations.Nullable;

/**
 * An error or a warning, in the words of a compiler or a runtime.
 *
 * @param location null if it blames no line
 * @param column of the character that it points at, counted from 1; 0 if there is none
 * @param words any lines after the first give details
 */
public record Diagnostic(@Nullable Location location, int column, String words) {
    public Diagnostic(@Nullable Location location, String words) {
        this(location, 0, words);
    }
    /** Whether it is about a line of the solution's own file. */
    public boolean isOwn() {
        return location != null && location.isOwn();
    }
}
