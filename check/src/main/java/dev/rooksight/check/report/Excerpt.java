package dev.rooksight.check.report;

import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Lines of a solution, quoted with their numbers for a screen of 80 columns. */
public final class Excerpt {
    public static final int WIDTH = 80;

    private static final String MARGIN = "        | ";
    private static final int ROOM = WIDTH - MARGIN.length();

    /** The fault may be at a line's end, so a faulty line is given this much room where there is any. */
    private static final int WHOLE_LINE = 4 * WIDTH;

    private Excerpt() {}

    /** One line, or none if there is no code there. */
    public static List<String> of(Location at, SourceCode code) {
        return code.line(at).isBlank()
                ? List.of()
                : List.of(numbered(at) + PlainText.shorten(code.line(at).strip(), ROOM));
    }

    private static String numbered(Location at) {
        return String.format(Locale.ROOT, "%7d | ", at.line());
    }

    /** The faulty lines, whole. One that is missing is shown between its neighbours. */
    public static List<String> whole(SearchResult.Located located, SourceCode code) {
        return of(
                located,
                at -> List.of(numbered(at) + PlainText.shorten(code.line(at).strip(), WHOLE_LINE)));
    }

    /** The same, each in at most so many lines. */
    static List<String> wrapped(SearchResult.Located located, SourceCode code, int maxLines) {
        return of(
                located,
                at -> PlainText.hanging(
                        numbered(at), MARGIN, PlainText.wrap(code.line(at).strip(), ROOM, maxLines)));
    }

    private static List<String> of(SearchResult.Located located, Function<Location, List<String>> quote) {
        List<String> lines = new ArrayList<>();
        for (int line : located.lines()) {
            lines.addAll(quote.apply(new Location(located.file(), line)));
            if (located.missingLines().stream().anyMatch(gap -> gap.lines().get(0) == line)) {
                lines.add(MARGIN + "<- a line is missing here");
            }
        }
        return lines;
    }

    /** A compiler's error: its words, its line with a caret under the place, and then any details. */
    public static List<String> of(Diagnostic error, SourceCode code, boolean withDetails) {
        List<String> words = Sentences.of(error).lines().toList();
        List<String> lines = new ArrayList<>(words.isEmpty() ? List.of() : PlainText.wrap(words.get(0), WIDTH));
        Location at = error.location();
        if (at != null) {
            lines.addAll(withCaret(at, error.column(), code));
        }
        words.stream()
                .skip(1)
                .filter(detail -> withDetails)
                .forEach(detail -> lines.addAll(PlainText.wrap(detail, WIDTH)));
        return lines;
    }

    private static List<String> withCaret(Location at, int column, SourceCode code) {
        String line = code.line(at);
        if (column < 1 || line.isBlank()) {
            return of(at, code);
        }
        int caret = Math.min(column - 1, line.length());
        // Of a long line, the part around the caret is shown.
        String before =
                PlainText.printable(line.substring(0, caret).stripLeading()).replace('\t', ' ');
        if (PlainText.width(before) > ROOM - 10) {
            before = "..." + before.substring(before.length() - ROOM / 3);
        }
        return List.of(
                numbered(at) + PlainText.shorten(before + line.substring(caret).stripTrailing(), ROOM),
                MARGIN + " ".repeat(PlainText.width(before)) + "^");
    }
}
