package dev.rooksight.web.report;

import static dev.rooksight.web.report.Template.escape;

import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.report.CasePanels;
import dev.rooksight.check.report.Excerpt;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Verdict;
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
        return Template.fill("report-end.html", Map.of("summary", Template.section(escape(title), text)));
    }

    /** The index is its place among the reports of the page. */
    public static String article(int index, String name, Report report, CaseView view) {
        Shown shown = report.shown();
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
                report.located().map(located -> located(located, report)).orElse(errors(report)));
        slots.put(
                "code",
                shown == null && report.verdict() == Verdict.PASS ? "" : CodePanel.of(report, view.visited().stream()));
        slots.put("side", view.side());
        slots.put("details", shown == null ? "" : view.details() + details(report, shown));
        return Template.fill("report.html", slots);
    }

    private static String errors(Report report) {
        return Template.section(
                "The compiler's errors",
                report.compileErrors().stream()
                        .map(error -> String.join("\n", Excerpt.of(error, report.code(), true)))
                        .collect(Collectors.joining("\n")));
    }

    /** The fix is folded, since finding it is the exercise. */
    private static String located(SearchResult.Located located, Report report) {
        String quotes = String.join("\n", Excerpt.whole(located, report.code())).stripIndent();
        String fix = located.fix() == null
                ? ""
                : "<details><summary>Show one way to fix it</summary><pre>"
                        + escape(located.fix().replace("\r", "")) + "</pre></details>";
        return "<section class=\"found\"><h2>" + escape(Sentences.of(located, report.wording())) + "</h2><pre>"
                + escape(quotes) + "</pre>" + fix + "</section>";
    }

    private static String details(Report report, Shown shown) {
        return Template.section("What it printed", shown.reply().printed())
                + Template.section(
                        "The compiler's warnings",
                        report.code().warnings().stream().map(Sentences::of).collect(Collectors.joining("\n")))
                + Template.section(
                        "For a test that should give "
                                + escape(Sentences.shortened(shown.trial().expected())),
                        CasePanels.of(report, shown).isDrawable() ? shown.literal() : "");
    }
}
