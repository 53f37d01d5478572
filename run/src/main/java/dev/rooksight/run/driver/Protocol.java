package dev.rooksight.run.driver;

import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The one place where a {@link DriverEvent} is read from its line, or a build's result is written as such lines. */
public final class Protocol {
    private static final Pattern PLACED =
            Pattern.compile("(?s)(\\d{1,9})(?::((?:[^\\s%]|%\\p{XDigit}{2})+))?(?: (.*))?");
    private static final Pattern READ = Pattern.compile("(\\d{1,9}) (-?\\d{1,9})(?: (-?\\d{1,9})( bulk)?)?");
    private static final Pattern ODD_INDEX = Pattern.compile("(\\d{1,9}) odd (.*)");

    private Protocol() {}

    /** A solution can write into its driver's file, so any line at all gives an event. */
    public static DriverEvent parse(String line) {
        char mark = line.isEmpty() ? ' ' : line.charAt(0);
        return switch (mark) {
            case '?' -> new DriverEvent.Answer(Reply.of(Reply.Kind.OTHER_VALUE, line.substring(1), null));
            case '!' -> new DriverEvent.Crash(diagnostic(line.substring(1)));
            case '~' -> new DriverEvent.Hang(diagnostic(line.substring(1)).location());
            case '@' -> traced(line.substring(1));
            case '#' -> new DriverEvent.GaveUp(line.substring(1));
            default -> Character.isLetter(mark) ? keyword(line) : new DriverEvent.Answer(Reply.parse(line));
        };
    }

    private static DriverEvent keyword(String line) {
        String[] words = line.split(" ", 2);
        String rest = words.length > 1 ? words[1] : "";
        return switch (words[0]) {
            case "warning" -> new DriverEvent.Warning(diagnostic(rest));
            case "error" -> new DriverEvent.CompileError(diagnostic(rest));
            case "failed" -> new DriverEvent.Failed(rest);
            case "missing" -> new DriverEvent.Missing(rest.isEmpty() ? List.of() : List.of(diagnostic(rest)));
            case "chose" -> new DriverEvent.Chose(rest);
            case "ready" -> new DriverEvent.Ready();
            default -> new DriverEvent.Answer(Reply.parse(line));
        };
    }

    private static DriverEvent.Traced traced(String text) {
        Matcher read = READ.matcher(text);
        if (read.matches()) {
            Integer column = read.group(3) == null ? null : Integer.valueOf(read.group(3));
            return new DriverEvent.Read(
                    Integer.parseInt(read.group(1)), Integer.parseInt(read.group(2)), column, read.group(4) != null);
        }
        Matcher odd = ODD_INDEX.matcher(text);
        return odd.matches()
                ? new DriverEvent.OddIndex(Integer.parseInt(odd.group(1)), odd.group(2))
                : new DriverEvent.Unseen();
    }

    private static Diagnostic diagnostic(String text) {
        Matcher parts = PLACED.matcher(text);
        if (!parts.matches()) {
            return new Diagnostic(null, text);
        }
        int line = Integer.parseInt(parts.group(1));
        String file = URLDecoder.decode(Objects.requireNonNullElse(parts.group(2), ""), StandardCharsets.UTF_8);
        return new Diagnostic(
                line == 0 ? null : new Location(file, line), Objects.requireNonNullElse(parts.group(3), ""));
    }

    /** For a compiler in another process that succeeded. */
    public static List<String> lines(List<Diagnostic> warnings) {
        return warnings.stream().map(warning -> line("warning", warning)).toList();
    }

    /** For one that failed. */
    public static List<String> lines(Problem problem) {
        if (problem instanceof Problem.DoesNotCompile failed) {
            return Stream.concat(
                            failed.errors().stream().map(error -> line("error", error)),
                            Stream.of("failed " + failed.advice()))
                    .toList();
        }
        return List.of("#" + Sentences.of(problem));
    }

    private static String line(String keyword, Diagnostic diagnostic) {
        Location location = Objects.requireNonNullElse(diagnostic.location(), Location.of(0));
        String file = location.isOwn() ? "" : ":" + URLEncoder.encode(location.file(), StandardCharsets.UTF_8);
        return keyword + " " + location.line() + file + " " + diagnostic.words();
    }
}
