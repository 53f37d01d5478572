package dev.rooksight.check.solution;

import java.util.List;

/**
 * A solution's text, and what building it brought to light.
 *
 * @param warnings the compiler's
 * @param chosen where the method that was checked is, if the file has several; or nothing
 */
public record SourceCode(List<String> lines, List<Diagnostic> warnings, String chosen) {
    public static final SourceCode UNKNOWN = new SourceCode(List.of(), List.of(), "");

    /** Counting from 1; empty if there is no such line. */
    public String line(int number) {
        return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
    }
}
