package dev.rooksight.check.report;

import static dev.rooksight.check.report.Excerpt.WIDTH;

import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.check.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The whole of a report, as text. It ends with what is wrong, where the eye lands. {@link ShortReport} fits a screen. */
public final class ReportText {
    private static final int PRINTED_LINES = 3;

    private ReportText() {}

    public static String of(String name, Report report, boolean colour) {
        return text(diagnosis(name, report, colour)) + text(conclusion(report, colour));
    }

    /** The part that comes at once. */
    public static List<String> diagnosis(String name, Report report, boolean colour) {
        List<String> lines = new ArrayList<>(heading(name, report, colour));
        Shown shown = report.shown();
        if (shown != null) {
            CasePanels panels = CasePanels.of(report, shown);
            lines.addAll(PlainText.wrap(Sentences.examples(report), WIDTH));
            lines.add("");
            lines.addAll(panels.whole(colour));
            lines.addAll(spaced(report.verdict() != Verdict.PASS && panels.isDrawable() ? literal(shown) : List.of()));
            lines.addAll(spaced(panels.reads(report.code(), true)));
            lines.addAll(spaced(printed(shown, WIDTH)));
            lines.add("");
        }
        lines.addAll(PlainText.wrap(Sentences.diagnosis(report), WIDTH));
        lines.addAll(quoted(report));
        report.compileErrors().forEach(error -> lines.addAll(Excerpt.of(error, report.code(), true)));
        return lines;
    }

    /** The end of the report, which waits for any search for the faulty lines. It may be empty. */
    public static List<String> conclusion(Report report, boolean colour) {
        List<String> lines = new ArrayList<>(conclusionWords(report, Integer.MAX_VALUE, colour));
        report.located().ifPresent(located -> lines.addAll(Excerpt.whole(located, report.code())));
        lines.addAll(fix(report));
        return spaced(lines);
    }

    public static String text(List<String> lines) {
        return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
    }

    /** After a blank line, unless there are none. */
    public static List<String> spaced(List<String> lines) {
        return lines.isEmpty()
                ? lines
                : Stream.concat(Stream.of(""), lines.stream()).toList();
    }

    static List<String> heading(String name, Report report, boolean colour) {
        String verdict = report.verdict().toString().toUpperCase(Locale.ROOT);
        String start = PlainText.printable(name).replace("\n", "\\n") + ": ";
        String names = report.mistakes().isEmpty() ? "" : "(" + String.join(", ", report.mistakes()) + ")";
        String painted = start + PlainText.paint(verdict, report.verdict() == Verdict.PASS ? 32 : 31, colour);
        return (start + verdict + names).length() < WIDTH || names.isEmpty()
                ? List.of((painted + " " + names).stripTrailing())
                : List.of(painted, names);
    }

    /** The line of a crash, a hang, a fact or another problem. Each of a compiler's errors has its own. */
    static List<String> quoted(Report report) {
        return report.quoted()
                .filter(line -> report.compileErrors().isEmpty())
                .map(line -> Excerpt.of(line, report.code()))
                .orElse(List.of());
    }

    static List<String> conclusionWords(Report report, int maxLines, boolean colour) {
        return PlainText.wrap(Sentences.conclusion(report), WIDTH, maxLines).stream()
                .map(line ->
                        PlainText.paint(line, 33, colour && report.located().isPresent()))
                .toList();
    }

    /** The diff, if it was asked for. */
    static List<String> fix(Report report) {
        return spaced(report.located().map(SearchResult.Located::fix).stream()
                .flatMap(String::lines)
                .map(PlainText::printable)
                .toList());
    }

    private static List<String> literal(Shown shown) {

        return ("For a test that should give "
                        + Sentences.shortened(shown.trial().expected()) + ":\n" + shown.literal())
                .lines()
                .toList();
    }

    /** Such as "A smallest failing input". */
    public static String title(Shown shown, String noun) {
        return (!shown.trial().failed() ? "The " : shown.smallest() ? "A smallest failing " : "The failing ") + noun;
    }

    public static List<String> printed(Shown shown, int width) {
        String printed = shown.reply().printed();
        if (printed.isBlank()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add("What it printed" + (printed.lines().count() > PRINTED_LINES ? " begins:" : ":"));
        printed.lines().limit(PRINTED_LINES).forEach(line -> lines.add(PlainText.shorten("  | " + line, width)));
        return lines;
    }
}
