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
    /** A temporary folder, and the folder in it where the student's own names begin. A report may break its line anywhere. */
    private static final Pattern TEMPORARY = Pattern.compile(TemporaryFolders.prefix()
            .codePoints()
            .mapToObj(letter -> letter == ' ' ? "\\s" : Pattern.quote(Character.toString(letter)))
            .collect(Collectors.joining(
                    "\n?", "(?:file://)?", "(?:\n?\\d)*(?:[/\\\\](?:submission|renamed|home)\\b)?[/\\\\]?")));

    /** A space ends a path, unless it is in one of these. */
    private static final List<String> WITH_SPACES = Stream.concat(
                    Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)),
                    Stream.of("java.home", "user.home").map(System::getProperty))
            .filter(folder -> folder.contains(" "))
            .map(folder -> folder.replaceFirst("( [^ /\\\\]*)[^ ]*$", "$1"))
            .toList();

    /** Only one that begins with a folder which this machine has. Any other slash may divide numbers, or end a tag. */
    private static final Pattern ABSOLUTE = Pattern.compile(Stream.of(
                    Objects.requireNonNullElse(new File("/").list(), new String[0]))
            .map(Pattern::quote)
            .collect(Collectors.joining(
                    "|", "(?<![\\w<.)\\]])(?:\\b[A-Z]:)?[/\\\\](?:", ")(?:[/\\\\][^\\s/\\\\\"'<>&,:;()\\[\\]]*)+")));

    private MachinePaths() {}

    /** A file or a program keeps its own name. A path that the student wrote stays as it is. */
    static String hide(String text, SourceCode code) {
        String written = Stream.concat(Stream.of(code.lines()), code.helpers().values().stream())
                .flatMap(List::stream)
                .collect(Collectors.joining("\n"));
        String rest = TEMPORARY.matcher(text).replaceAll("");
        for (String folder : WITH_SPACES) {
            rest = rest.replace(folder, folder.replace(' ', '_'));
        }
        return ABSOLUTE.matcher(rest).replaceAll(found -> {
            String name = found.group().replaceFirst(".*[/\\\\]", "");
            String shown = found.group().matches(".*([^/\\\\]\\.\\w+\\.?|/bin/[^/]+)") ? ".../" + name : "...";
            return Matcher.quoteReplacement(
                    written.contains(found.group().replaceFirst("\\.$", "")) ? found.group() : shown);
        });
    }
}
