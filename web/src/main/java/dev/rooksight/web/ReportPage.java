package dev.rooksight.web;

import static dev.rooksight.web.Template.escape;

import dev.rooksight.Square;
import dev.rooksight.check.boards.Group;
import dev.rooksight.check.finding.BoardReport;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.report.TraceSummary;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.draw.Explanation;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reports as one offline page, in three parts so that each can be written when it is ready. */
public final class ReportPage {
    private ReportPage() {}

    public static String start() {
        return Template.fill("report-start.html", Map.of());
    }

    /** With a last section, unless its text is empty. */
    public static String end(String title, String text) {
        return Template.fill("report-end.html", Map.of("summary", text(escape(title), text)));
    }

    /** A student's mark, to go before their report. The note may be empty. */
    public static String score(String student, Set<Group> passed, String note) {
        String rows = Stream.of(Group.values())
                .map(group -> "<tr class=\"" + (passed.contains(group) ? "pass" : "fail") + "\"><th>" + group + "<td>"
                        + group.description() + "<td>" + (passed.contains(group) ? Group.POINTS : 0) + " of "
                        + Group.POINTS + "\n")
                .collect(Collectors.joining());
        String score = String.valueOf(Group.score(passed));
        return Template.fill(
                "report-score.html",
                Map.of("student", escape(student), "score", score, "rows", rows, "note", escape(note)));
    }

    public static String article(String name, Report report) {
        BoardReport shown = report.shown();
        String mistakes = report.mistakes().stream()
                .map(mistake -> "<code>" + escape(mistake) + "</code>")
                .collect(Collectors.joining(" "));
        return Template.fill(
                "report.html",
                Map.of(
                        "name",
                        escape(name),
                        "verdict",
                        report.verdict().toString(),
                        "mistakes",
                        mistakes,
                        "examples",
                        Sentences.examples(report),
                        "message",
                        escape(Sentences.diagnosis(report)),
                        "search",
                        search(report),
                        "code",
                        shown == null && report.verdict() == Verdict.PASS ? "" : code(report),
                        "boards",
                        shown == null
                                ? ""
                                : boards(shown, report.decidingSquare().orElse(null)),
                        "details",
                        shown == null ? "" : details(report, shown)));
    }

    /** What the search for the faulty lines found. The fix is folded, since finding it is the exercise. */
    private static String search(Report report) {
        SearchResult result = report.all(SearchResult.class).findFirst().orElse(null);
        if (!(result instanceof SearchResult.Located located)) {
            return result == null ? "" : "<p class=\"hint\">" + escape(Sentences.of(result)) + "</p>";
        }
        String quotes = located.lines().stream()
                .map(line -> String.format(
                        Locale.ROOT,
                        "%4d | %s",
                        line,
                        located.source().get(line - 1).strip()))
                .collect(Collectors.joining("\n"));
        String fix = located.fix() == null
                ? ""
                : "<details><summary>Show one way to fix it</summary><pre>"
                        + escape(located.fix().replace("\r", "")) + "</pre></details>";
        return "<section class=\"found\"><h2>" + escape(Sentences.of(located)) + "</h2><pre>" + escape(quotes)
                + "</pre>" + fix + "</section>";
    }

    /** The solution's own file, and any helper that has the located lines. */
    private static String code(Report report) {
        SearchResult.Located located = report.located().orElse(null);
        boolean inHelper = located != null && !located.file().isEmpty();
        String own = listing(
                "Your code",
                report.code().lines(),
                report.line(),
                located == null || inHelper ? List.of() : located.lines());
        return located != null && inHelper
                ? "<div class=\"files\">" + listing(located.file(), located.source(), 0, located.lines()) + own
                        + "</div>"
                : own;
    }

    private static String listing(String title, List<String> lines, int blamed, List<Integer> located) {
        StringBuilder items = new StringBuilder();
        for (int line = 1; line <= lines.size(); line++) {
            String classes = ((line == blamed ? "blamed " : "") + (located.contains(line) ? "located" : "")).strip();
            items.append(classes.isEmpty() ? "<li>" : "<li class=\"" + classes + "\">");
            items.append(escape(lines.get(line - 1))).append("</li>\n");
        }
        String key = located.isEmpty()
                ? ""
                : "<p class=\"key hint\"><span class=\"faulty\">a small change here makes it pass</span> "
                        + "<span class=\"reading\">reads the lit square</span></p>";
        return lines.isEmpty()
                ? ""
                : "<section class=\"code\"><h2>" + escape(title) + "</h2>" + key + "<ol tabindex=\"0\" aria-label=\""
                        + escape(title) + "\">\n" + items + "</ol></section>";
    }

    private static String boards(BoardReport shown, @Nullable Square deciding) {
        Explanation explanation = Explanation.of(shown.board(), shown.rules());
        if (!explanation.isDrawable()) {
            return text(
                    "The board is too large to draw. Its FEN:", shown.board().toFen());
        }
        Trace trace = shown.trace();
        String stepper = trace == null || trace.reads().isEmpty()
                ? ""
                : Template.fill(
                        "report-stepper.html",
                        Map.of(
                                "picture",
                                ReportPicture.trace(shown.board(), trace, deciding),
                                "deciding",
                                deciding == null ? "hidden" : ""));
        String map = shown.map().isEmpty()
                ? ""
                : "<section><h2>Pawn map</h2>" + ReportPicture.map(shown.map())
                        + "<p class=\"hint\">Your answer, as one pawn tries each square: <b>+</b>&nbsp;too high, "
                        + "<b>&minus;</b>&nbsp;too low, <b>!</b>&nbsp;no integer.</p></section>";
        return stepper + "<div class=\"aside\"><section><h2>The right walk</h2>" + explanation.svg() + "</section>"
                + map + "</div>";
    }

    private static String details(Report report, BoardReport shown) {
        Trace trace = shown.trace();
        String reads = trace == null
                ? ""
                : TraceSummary.of(trace, shown.board()).stream()
                        .map(TraceSummary.Passage::words)
                        .collect(Collectors.joining("\n"));
        boolean drawable = Explanation.of(shown.board(), shown.rules()).isDrawable();
        return text("What it read" + (trace == null || trace.complete() ? "" : ", as far as the trace goes"), reads)
                + text("What it printed", shown.reply().printed())
                + text(
                        "The compiler's warnings",
                        report.code().warnings().stream().map(Sentences::of).collect(Collectors.joining("\n")))
                + text("For a test that should give " + shown.expected(), drawable ? shown.literal() : "");
    }

    private static String text(String title, String text) {
        return text.isBlank() ? "" : "<section><h2>" + title + "</h2><pre>" + escape(text) + "</pre></section>\n";
    }
}
