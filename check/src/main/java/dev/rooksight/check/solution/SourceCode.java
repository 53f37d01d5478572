package dev.rooksight.check.solution;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A solution's text, and what building it brought to light.
 *
 * @param helpers the lines of each file that it may use, by the name that a {@link Location} gives it
 * @param warnings the compiler's
 * @param chosen null unless the file has the method more than once
 */
public record SourceCode(
        List<String> lines,
        Map<String, List<String>> helpers,
        List<Diagnostic> warnings,
        @Nullable Choice chosen) {
    public static final SourceCode UNKNOWN = of(List.of(), Map.of());

    public static SourceCode of(List<String> lines, Map<String, List<String>> helpers) {
        return new SourceCode(lines, helpers, List.of(), null);
    }

    /** Those of a helper, or with no name the solution's own; none if there is no such file. */
    public List<String> lines(String file) {
        return file.isEmpty() ? lines : helpers.getOrDefault(file, List.of());
    }

    /** Empty if there is no such line. */
    public String line(Location at) {
        List<String> file = lines(at.file());
        return at.line() >= 1 && at.line() <= file.size() ? file.get(at.line() - 1) : "";
    }
}
