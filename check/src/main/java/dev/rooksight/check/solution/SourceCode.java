package dev.rooksight.check.solution;

import java.util.List;

/**
 * A solution's text, and what building it brought to light.
 *
 * @param warnings the compiler's, each beginning with its line, as in {@code line 10: ...}
 * @param note a sentence on which method was checked, where there was a choice
 */
public record SourceCode(List<String> lines, List<String> warnings, String note) {
    public static final SourceCode UNKNOWN = new SourceCode(List.of(), List.of(), "");

    /** Counting from 1; empty if there is no such line. */
    public String line(int number) {
        return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
    }
}
