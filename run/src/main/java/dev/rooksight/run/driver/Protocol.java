package dev.rooksight.run.driver;

import dev.rooksight.Square;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Mismatch;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.run.process.Batch;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How this process talks with a driver, the small program that calls a solution in its own language. This class reads a driver's
 * lines, and writes a build's result as such lines. {@link Requests} writes what a driver reads.
 *
 * <p>A driver gets four more arguments: a file of requests, a file for its own lines, a {@link Mode}, and the milliseconds that a
 * request may take. The first line of that file has the type of the result and then that of each parameter, with spaces between
 * them. A type is the small initial of its element and the number of its dimensions, so {@code i2} is {@code int[][]}. Each request
 * is a line:
 *
 * <pre>
 * [VERSION] TAB ARGUMENT [TAB ARGUMENT]...
 * </pre>
 *
 * <p>VERSION is the number of an edited version, for a program that holds many (see {@link CandidateRunner}). Otherwise it is
 * empty. A number or a truth value is as in JSON. A character or a string is itself: it is printable ASCII, so nothing is escaped.
 * An array is its items, each with an end: the byte 0x1E after a row or a string, a comma after a number or a truth value, and
 * nothing after a character.
 *
 * <p>The driver writes these lines. A PLACE is a line number, or 0 if none is known. For a helper file, its name follows in angle brackets. That of an
 * error may end in a colon and a column, and a tab in its WORDS begins a new line.
 *
 * <pre>
 * warning PLACE WORDS     first, any of the compiler's warnings
 * error PLACE WORDS       any of its errors, and then
 * failed [KIND DETAIL...] it does not compile, perhaps because of this {@link Mismatch}
 * missing [PLACE WORDS]   it has no such method, perhaps because of this error
 * chose 2 LINE [NAME]     of 2 definitions of the method, it runs the one on that line and in that class
 * ready                   then one of the next five for each request
 * 3                       an answer, as JSON. NaN and Infinity are those words
 * ?WORDS                  any other answer, or one that cannot be read
 * !PLACE WORDS            a crash
 * ~PLACE                  a hang. The driver may then exit
 * -                       in place of a crash: this edited version was left out, crashed or ran out of steps
 * &#64;PLACE 0 1 [bulk]       while tracing, that line read [0][1]. A row off the grid has no column
 * &#64;PLACE write 0 1 ['R']  while tracing, it set [0][1], to that value if it can be seen
 * &#64;PLACE odd NaN          while tracing, it used an index that is no integer
 * &#64;PLACE step 2 5 walk    it is about to run, 2 calls deep and after 5 reads, in the function walk. Each variable
 *                         follows as a tab, its name, a tab and its value. An array is [1, 2]
 * &#64;PLACE call 2 5 walk    the same for the first step of a call
 * &#64;unseen                 while tracing, cells may have been read out of sight
 * #WORDS                  it cannot go on
 * </pre>
 *
 * <p>A driver writes an answer only once it has all of it, since reading what C returns may itself crash.
 */
public final class Protocol {
    private static final Pattern PLACED = Pattern.compile("(?s)(\\d{1,9})(?:<([^>]+)>)?(?::(\\d{1,9}))?(?: (.*))?");
    private static final Pattern CHOSE = Pattern.compile("(?s)(\\d{1,9}) (\\d{1,9}) ?(.*)");
    private static final Pattern WRITE = Pattern.compile("(?s)write (\\d{1,9}) (\\d{1,9}) ?(.*)");
    private static final Pattern READ = Pattern.compile("(-?\\d{1,9})(?: (-?\\d{1,9})( bulk)?)?");
    private static final Pattern STEP = Pattern.compile("(?s)(step|call) (\\d{1,9}) (\\d{1,9}) ?(.*)");

    private Protocol() {}

    /** A solution can write into its driver's file, so any line at all gives an event. */
    public static DriverEvent parse(String line) {
        char mark = line.isEmpty() ? ' ' : line.charAt(0);
        return switch (mark) {
            case '?' -> new DriverEvent.OtherAnswer(line.substring(1));
            case '!' -> new DriverEvent.Crash(diagnostic(line.substring(1)));
            case '~' -> new DriverEvent.Hang(diagnostic(line.substring(1)).location());
            case '-' -> line.length() == 1 ? new DriverEvent.VersionFailed() : new DriverEvent.Answer(line);
            case '@' -> traced(line.substring(1));
            case '#' -> new DriverEvent.GaveUp(line.substring(1));
            default -> Character.isLetter(mark) ? keyword(line) : new DriverEvent.Answer(line);
        };
    }

    /** The reply that a line of JSON is, from a driver or a command. */
    public static Reply reply(String json, Type result) {
        try {
            // The rook's check has hundreds of thousands of these.
            return result.equals(Type.INT)
                    ? Reply.of(Long.parseLong(json))
                    : JsonValues.read(json, result).map(Reply::of).orElseGet(() -> Reply.other(json));
        } catch (NumberFormatException | IOException notOfThatType) {
            return Reply.other(json);
        }
    }

    /** How many bytes of such a line are kept. */
    public static int maxLine(Type result) {
        return result.hasLength() ? Batch.HUGE_LINE : Batch.SHORT_LINE;
    }

    private static DriverEvent keyword(String line) {
        String[] words = line.split(" ", 2);
        String rest = words.length > 1 ? words[1] : "";
        return switch (words[0]) {
            case "warning" -> new DriverEvent.Warning(diagnostic(rest));
            case "error" -> new DriverEvent.CompileError(diagnostic(rest.replace('\t', '\n')));
            case "failed" -> failed(List.of(rest.split(" ", -1)));
            case "missing" -> new DriverEvent.Missing(rest.isEmpty() ? List.of() : List.of(diagnostic(rest)));
            case "chose" -> chose(rest);
            case "ready" -> new DriverEvent.Ready();
            default -> new DriverEvent.Answer(line);
        };
    }

    private static DriverEvent failed(List<String> words) {
        return new DriverEvent.Failed(Stream.of(Mismatch.Kind.values())
                .filter(kind -> kind.name().equals(words.get(0)))
                .map(kind -> new Mismatch(kind, words.subList(1, words.size())))
                .toList());
    }

    private static DriverEvent chose(String text) {
        Matcher parts = CHOSE.matcher(text);
        return parts.matches()
                ? new DriverEvent.Chose(
                        new Choice(Integer.parseInt(parts.group(1)), parts.group(3), Integer.parseInt(parts.group(2))))
                : new DriverEvent.Answer(text);
    }

    private static DriverEvent.Traced traced(String text) {
        Diagnostic placed = diagnostic(text);
        Location at = Objects.requireNonNullElse(placed.location(), Location.of(0));
        Matcher read = READ.matcher(placed.words());
        Matcher step = STEP.matcher(placed.words());
        Matcher write = WRITE.matcher(placed.words());
        if (read.matches()) {
            Integer column = read.group(2) == null ? null : Integer.valueOf(read.group(2));
            return new DriverEvent.Read(at, Integer.parseInt(read.group(1)), column, read.group(3) != null);
        } else if (write.matches()) {
            Square square = new Square(Integer.parseInt(write.group(1)), Integer.parseInt(write.group(2)));
            return new DriverEvent.Write(at, square, write.group(3));
        } else if (step.matches()) {
            String[] fields = step.group(4).split("\t", -1);
            Map<String, String> values = new LinkedHashMap<>();
            for (int name = 1; name + 1 < fields.length; name += 2) {
                values.put(fields[name], fields[name + 1]);
            }
            return new DriverEvent.Step(
                    at,
                    fields[0],
                    Integer.parseInt(step.group(2)),
                    step.group(1).equals("call"),
                    Integer.parseInt(step.group(3)),
                    values);
        }
        return placed.words().startsWith("odd ")
                ? new DriverEvent.OddIndex(at, placed.words().substring("odd ".length()))
                : new DriverEvent.Unseen();
    }

    private static Diagnostic diagnostic(String text) {
        Matcher parts = PLACED.matcher(text);
        if (!parts.matches()) {
            return new Diagnostic(null, text);
        }
        int line = Integer.parseInt(parts.group(1));
        String file = Objects.requireNonNullElse(parts.group(2), "");
        return new Diagnostic(
                line == 0 ? null : new Location(file, line),
                parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)),
                Objects.requireNonNullElse(parts.group(4), ""));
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
                            Stream.of("failed "
                                    + failed.mismatches().stream()
                                            .findFirst()
                                            .map(Protocol::words)
                                            .orElse("")))
                    .toList();
        }
        return List.of("#" + Sentences.of(problem, Wording.INPUT));
    }

    private static String words(Mismatch mismatch) {
        return (mismatch.kind() + " " + String.join(" ", mismatch.details())).strip();
    }

    private static String line(String keyword, Diagnostic diagnostic) {
        Location location = Objects.requireNonNullElse(diagnostic.location(), Location.of(0));
        String file = location.isOwn() ? "" : "<" + location.file() + ">";
        return keyword + " " + location.line() + file + ":" + diagnostic.column() + " "
                + diagnostic.words().replace('\n', '\t');
    }
}
