package dev.rooksight.check.solution;

import org.jspecify.annotations.Nullable;

/**
 * Which of a file's several definitions of the method was run.
 *
 * @param owner the class or object that has it; empty if there is none
 * @param line 0 if it is not known
 */
public record Choice(int definitions, String owner, int line) {
    /** Null if there was nothing to choose from. */
    public static @Nullable Choice among(int definitions, String owner, int line) {
        return definitions > 1 ? new Choice(definitions, owner, line) : null;
    }
}
