package dev.rooksight.check.report;

import static dev.rooksight.check.report.Excerpt.WIDTH;

import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A report in at most 24 lines of 80 columns: the verdict, the input, why it fails, and the faulty lines. A diff that was
 * asked for comes after those.
 */
public record ShortReport(String name, Report report, boolean colour) {
    private static final int HEIGHT = 24;

    /** The conclusion is not known when the rest is printed, so this much is kept for it. */
    private static final int CONCLUSION_LINES = 6;

    /** This much is kept for what it read. */
    private static final int READ_LINES = 4;

    private static final String MORE = "There is more, which --verbose shows.";

    /** The part that comes at once. */
    public List<String> diagnosis() {
        List<String> lines = new ArrayList<>(ReportText.heading(name, report, colour));
        Shown shown = report.shown();
        if (report.isStarter() && shown != null) {
            lines.add("The method is not written yet: it always answers "
                    + shown.reply().answer() + ". " + report.wording().hint(Wording.Hint.BEGIN_BRIEFLY));
        } else if (shown == null) {
            addProblem(lines);
        } else {
            addFailure(lines, shown);
        }
        return lines;
    }

    /** Where room is short the details of a compiler's errors go first, and then the last errors. */
    private void addProblem(List<String> lines) {
        lines.addAll(cut(PlainText.wrap(Sentences.diagnosis(report), WIDTH), HEIGHT - lines.size() - 1));
        lines.addAll(ReportText.quoted(report));
        int room = HEIGHT - lines.size();
        int count = report.compileErrors().size();
        List<String> errors = errors(count, true);
        for (int shown = count; errors.size() > room && shown > 0; shown--) {
            errors = Stream.concat(errors(shown, false).stream(), Stream.of(MORE))
                    .toList();
        }
        lines.addAll(cut(errors, room));
    }

    private List<String> errors(int count, boolean withDetails) {
        return report.compileErrors().stream()
                .limit(count)
                .flatMap(error -> Excerpt.of(error, report.code(), withDetails).stream())
                .toList();
    }

    private void addFailure(List<String> lines, Shown shown) {
        // No search follows a case that the user chose, so there is room for what it read.
        boolean wasChosen = report.exercise().onlyCase().isPresent();
        CasePanels panels = CasePanels.of(report, shown);
        List<String> quoted = ReportText.quoted(report);
        List<String> why = PlainText.wrap(Sentences.diagnosis(report), WIDTH);
        lines.addAll(PlainText.wrap(Sentences.examples(report), WIDTH));
        // A blank line comes before the reason.
        int lastOfWhy = HEIGHT - (wasChosen ? READ_LINES : CONCLUSION_LINES) - quoted.size() - 1;
        lines.addAll(panels.within(lastOfWhy - why.size() - lines.size(), colour));
        why = PlainText.wrap(Sentences.diagnosis(report), WIDTH, lastOfWhy - lines.size());
        if (wasChosen) {
            int left = lastOfWhy - why.size() - lines.size() + READ_LINES - 1;
            List<String> reads = panels.reads(report.code(), true);
            lines.addAll(
                    ReportText.spaced(cut(reads.size() <= left ? reads : panels.reads(report.code(), false), left)));
        }
        lines.add("");
        lines.addAll(why);
        lines.addAll(quoted);
    }

    /** The end of the report, which waits for any search for the faulty lines. It may be empty. */
    public List<String> conclusion() {
        int room = HEIGHT - diagnosis().size();
        if (report.isStarter() || room < 2) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(ReportText.conclusionWords(report, room - 1, colour));
        report.located().ifPresent(located -> {
            int left = room - lines.size();
            List<String> wrapped = Excerpt.wrapped(located, report.code(), left);
            lines.addAll(cut(wrapped.size() <= left ? wrapped : Excerpt.wrapped(located, report.code(), 1), left));
        });
        List<String> fitted = lines.size() < room ? ReportText.spaced(lines) : lines;
        return Stream.concat(fitted.stream(), ReportText.fix(report).stream()).toList();
    }

    private static List<String> cut(List<String> lines, int room) {
        return lines.size() <= room
                ? lines
                : Stream.concat(lines.stream().limit(room - 1), Stream.of(MORE)).toList();
    }
}
