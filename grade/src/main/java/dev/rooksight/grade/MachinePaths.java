package dev.rooksight.grade;

import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.run.process.TemporaryFolders;
import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the marking machine's paths out of what a solution, its runtime or its compiler printed. */
final class MachinePaths {
    /** A temporary folder, and the folder in it where the student's own names begin. */
    private static final Pattern TEMPORARY = Pattern.compile(
            "(?:file://)?" + TemporaryFolders.pattern() + "(?:[/\\\\](?:submission|renamed|home)\\b)?[/\\\\]?");

    /** Only one that begins with a folder which this machine has. Any other slash may divide numbers, or end a tag. */
    private static final Pattern ABSOLUTE = Pattern.compile(Stream.of(
                    Objects.requireNonNullElse(new File("/").list(), new String[0]))
            .map(Pattern::quote)
            .collect(Collectors.joining(
                    "|", "(?<![\\w<.)\\]])(?:\\b[A-Z]:)?[/\\\\](?:", ")(?:[/\\\\][^\\s/\\\\\"'<>&,:;()\\[\\]]*)+")));

    private MachinePaths() {}

    /** A file keeps its own name. A path that the student wrote stays as it is. */
    static String hide(String text, SourceCode code) {
        String written = Stream.concat(Stream.of(code.lines()), code.helpers().values().stream())
                .flatMap(List::stream)
                .collect(Collectors.joining("\n"));
        return ABSOLUTE.matcher(TEMPORARY.matcher(text).replaceAll("")).replaceAll(found -> {
            String name = found.group().replaceFirst(".*[/\\\\]", "");
            String shown = name.matches(".+\\.\\w+\\.?") ? ".../" + name : "...";
            return Matcher.quoteReplacement(
                    written.contains(found.group().replaceFirst("\\.$", "")) ? found.group() : shown);
        });
    }
}
