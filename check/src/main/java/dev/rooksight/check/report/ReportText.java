package dev.rooksight.check.report;

import dev.rooksight.check.finding.BoardReport;
import dev.rooksight.check.finding.Lead;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.draw.Explanation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A report for a terminal. One on an 8×8 board fits a screen of 40 lines by 80 columns, and ends with what is
 * wrong, where the eye lands.
 */
public final class ReportText {
    private static final int WIDTH = 80;
    private static final int HEIGHT = 40;
    private static final int PRINTED_LINES = 3;
    private static final int LEAD_LINES = 3;

    /** The least that the trace is given, at the literal's cost if need be. */
    private static final int TRACE_LINES = 8;

    /** The fault may be at a line's end, so a located line is cut short only if it would fill several. */
    private static final int LOCATED_WIDTH = 4 * WIDTH;

    private ReportText() {}

    public static String of(String name, Report report, boolean colour) {
        return diagnosis(name, report, colour) + conclusion(report, colour);
    }

    /** The end of the report, which waits for any search for the faulty lines. It may be empty. */
    public static String conclusion(Report report, boolean colour) {
        List<String> lines = new ArrayList<>();
        PlainText.wrap(Sentences.conclusion(report), WIDTH)
                .forEach(line -> lines.add(
                        BoardPanels.paint(line, 33, colour && report.located().isPresent())));
        report.located().ifPresent(located -> {
            located.locations().forEach(line -> lines.addAll(quote(line, report.code(), LOCATED_WIDTH)));
            if (located.fix() != null) {
                lines.add("");
                located.fix().lines().map(PlainText::printable).forEach(lines::add);
            }
        });
        return lines.isEmpty() ? "" : "\n" + String.join("\n", lines) + "\n";
    }

    /** The part that comes at once. */
    public static String diagnosis(String name, Report report, boolean colour) {
        List<String> lines = new ArrayList<>(heading(name, report, colour));
        List<String> ending = new ArrayList<>(PlainText.wrap(Sentences.diagnosis(report), WIDTH));
        List<String> blamed =
                report.blamed().map(line -> quote(line, report.code(), WIDTH)).orElse(List.of());
        ending.addAll(blamed);
        BoardReport shown = report.shown();
        if (shown != null) {
            lines.addAll(PlainText.wrap(Sentences.examples(report), WIDTH));
            lines.add("");
            lines.addAll(BoardPanels.of(shown, report.verdict(), colour));
            ending.add(0, "");
            ending.addAll(0, printed(shown.reply().printed()));
            int height = report.all(Lead.class).findAny().isPresent() ? HEIGHT - LEAD_LINES : HEIGHT;
            int room = shown.board().height() <= 8 ? height - lines.size() - ending.size() : 2 * HEIGHT;
            List<String> literal = report.verdict() == Verdict.PASS ? List.of() : literal(shown);
            int wanted =
                    Math.min(TRACE_LINES, trace(shown, report.code(), HEIGHT).size());
            if (room - literal.size() >= wanted) {
                lines.addAll(literal);
                room -= literal.size();
            }
            lines.addAll(trace(shown, report.code(), room));
        }
        ending.removeIf(line -> blamed.contains(line) && lines.contains(line));
        lines.addAll(ending);
        return String.join("\n", lines) + "\n";
    }

    private static List<String> heading(String name, Report report, boolean colour) {
        String verdict = report.verdict().toString().toUpperCase(Locale.ROOT);
        String start = PlainText.printable(name).replace("\n", "\\n") + ": ";
        String names = report.mistakes().isEmpty() ? "" : "(" + String.join(", ", report.mistakes()) + ")";
        String painted = start + BoardPanels.paint(verdict, report.verdict() == Verdict.PASS ? 32 : 31, colour);
        return (start + verdict + names).length() < WIDTH || names.isEmpty()
                ? List.of((painted + " " + names).stripTrailing())
                : List.of(painted, names);
    }

    private static List<String> literal(BoardReport shown) {
        if (!Explanation.of(shown.board(), shown.rules()).isDrawable()) {
            return List.of();
        }
        return ("\nFor a test that should give " + shown.expected() + ":\n" + shown.literal())
                .lines()
                .toList();
    }

    /** Where room is short the quotes go first, from the search on, and then the last passages. */
    private static List<String> trace(BoardReport shown, SourceCode code, int room) {
        Trace trace = shown.trace();
        if (trace == null || trace.reads().isEmpty() || room < 3) {
            return List.of();
        }
        List<TraceSummary.Passage> passages = TraceSummary.of(trace, shown.board());
        String title = trace.complete() ? "What it read:" : "What it read, as far as the trace goes:";
        List<String> lines = List.of();
        for (int unquoted = 0; unquoted <= passages.size() && (lines.isEmpty() || lines.size() > room); unquoted++) {
            lines = new ArrayList<>(List.of("", title));
            for (int index = 0; index < passages.size(); index++) {
                List<String> words = PlainText.wrap(passages.get(index).words(), WIDTH - 4);
                lines.addAll(("  " + String.join("\n    ", words)).lines().toList());
                lines.addAll(
                        index < unquoted ? List.of() : quote(passages.get(index).at(), code, WIDTH));
            }
        }
        if (lines.size() > room) {
            lines = new ArrayList<>(lines.subList(0, room - 1));
            lines.add("  and more, which -o report.html shows");
        }
        return lines;
    }

    private static List<String> quote(Location line, SourceCode code, int width) {
        return code.line(line).isBlank()
                ? List.of()
                : List.of(PlainText.shorten(
                        String.format(
                                Locale.ROOT,
                                "%7d | %s",
                                line.line(),
                                code.line(line).strip()),
                        width));
    }

    private static List<String> printed(String printed) {
        if (printed.isBlank()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of(""));
        lines.add("What it printed" + (printed.lines().count() > PRINTED_LINES ? " begins:" : ":"));
        printed.lines().limit(PRINTED_LINES).forEach(line -> lines.add(PlainText.shorten("  | " + line, WIDTH)));
        return lines;
    }
}
