package dev.rooksight.web;

import static dev.rooksight.web.Template.escape;

import dev.rooksight.check.finding.BoardReport;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.report.Excerpt;
import dev.rooksight.check.report.MapKey;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.report.TraceSummary;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.draw.Explanation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reports as one offline page, in three parts so that each can be written when it is ready. */
public final class ReportPage {
    private ReportPage() {}

    /** The names are those of the reports to come. If there are several, the page begins with a link to each. */
    public static String start(String title, List<String> names) {
        String links = IntStream.range(0, names.size())
                .mapToObj(index -> "<li><a href=\"#report-" + index + "\">" + escape(names.get(index)) + "</a></li>\n")
                .collect(Collectors.joining());
        String overview = names.size() < 2 ? "" : "<nav><h1>" + escape(title) + "</h1><ol>\n" + links + "</ol></nav>";
        return Template.fill("report-start.html", Map.of("title", escape(title), "overview", overview));
    }

    /** With a last section, unless its text is empty. */
    public static String end(String title, String text) {
        return Template.fill("report-end.html", Map.of("summary", text(escape(title), text)));
    }

    /** The index is its place among the reports of the page. */
    public static String article(int index, String name, Report report) {
        BoardReport shown = report.shown();
        Trace trace = shown != null && isDrawable(shown) ? shown.trace() : null;
        Timeline timeline = shown == null || trace == null ? new Timeline(List.of(), true) : Timeline.of(shown, trace);
        Map<String, String> slots = new HashMap<>();
        slots.put("index", String.valueOf(index));
        slots.put("name", escape(name));
        slots.put("verdict", report.verdict().toString());
        slots.put(
                "mistakes",
                report.mistakes().stream()
                        .map(mistake -> "<code>" + escape(mistake) + "</code>")
                        .collect(Collectors.joining(" ")));
        slots.put("examples", Sentences.examples(report));
        slots.put(
                "message",
                escape((Sentences.diagnosis(report) + " "
                                + (report.located().isPresent() ? "" : Sentences.conclusion(report)))
                        .strip()));
        slots.put(
                "located",
                report.located().map(located -> located(located, report.code())).orElse(errors(report)));
        slots.put(
                "code",
                shown == null && report.verdict() == Verdict.PASS
                        ? ""
                        : CodePanel.of(report, timeline.entries().stream().map(Timeline.Entry::at)));
        boolean steps = !timeline.entries().isEmpty();
        slots.put(
                "side",
                shown == null
                        ? ""
                        : steps
                                ? StepperPanel.of(report, shown, timeline)
                                : "<div class=\"aside\">" + whyNoStepper(shown) + boards(shown) + "</div>");
        slots.put(
                "details",
                shown == null
                        ? ""
                        : (steps ? "<div class=\"aside\">" + boards(shown) + "</div>" : "") + details(report, shown));
        return Template.fill("report.html", slots);
    }

    private static boolean isDrawable(BoardReport shown) {
        return Explanation.of(shown.board(), shown.rules()).isDrawable();
    }

    private static String errors(Report report) {
        return text(
                "The compiler's errors",
                report.compileErrors().stream()
                        .map(error -> String.join("\n", Excerpt.of(error, report.code(), true)))
                        .collect(Collectors.joining("\n")));
    }

    /** The fix is folded, since finding it is the exercise. */
    private static String located(SearchResult.Located located, SourceCode code) {
        String quotes = String.join("\n", Excerpt.whole(located, code)).stripIndent();
        String fix = located.fix() == null
                ? ""
                : "<details><summary>Show one way to fix it</summary><pre>"
                        + escape(located.fix().replace("\r", "")) + "</pre></details>";
        return "<section class=\"found\"><h2>" + escape(Sentences.of(located)) + "</h2><pre>" + escape(quotes)
                + "</pre>" + fix + "</section>";
    }

    private static String whyNoStepper(BoardReport shown) {
        String why = !isDrawable(shown)
                ? "The steps cannot be shown, because the board is too large to draw."
                : shown.trace() != null
                        ? "There is nothing to step through, because no read of the board was seen."
                        : StepperPanel.whyNoSteps(shown);
        return "<p class=\"hint\">" + why + "</p>";
    }

    private static String boards(BoardReport shown) {
        if (!isDrawable(shown)) {
            return text("The board, as FEN", shown.board().toFen());
        }
        String key = MapKey.of(shown.map()).entrySet().stream()
                .filter(meaning -> meaning.getKey() != '.')
                .map(meaning -> "<br><b>" + meaning.getKey() + "</b> " + meaning.getValue())
                .collect(Collectors.joining());
        String map = !shown.map().isWorthShowing()
                ? ""
                : "<section><h2>Pawn map</h2>" + ReportPicture.map(shown.map().rows())
                        + "<p class=\"hint\">One pawn is put on each square in turn. A mark shows where your code then fails:"
                        + key + "</p></section>";
        return "<section><h2>The right walk</h2>"
                + Explanation.of(shown.board(), shown.rules()).svg() + "</section>" + map;
    }

    private static String details(Report report, BoardReport shown) {
        Trace trace = shown.trace();
        String reads = trace == null
                ? ""
                : TraceSummary.of(trace, shown.board()).stream()
                        .map(TraceSummary.Passage::words)
                        .collect(Collectors.joining("\n"));

        return text("What it read" + (trace == null || trace.complete() ? "" : ", as far as the trace goes"), reads)
                + text("What it printed", shown.reply().printed())
                + text(
                        "The compiler's warnings",
                        report.code().warnings().stream().map(Sentences::of).collect(Collectors.joining("\n")))
                + text("For a test that should give " + shown.expected(), isDrawable(shown) ? shown.literal() : "");
    }

    private static String text(String title, String text) {
        return text.isBlank() ? "" : "<section><h2>" + title + "</h2><pre>" + escape(text) + "</pre></section>\n";
    }
}
