package dev.rooksight.web.report;

import static dev.rooksight.web.report.Template.escape;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One offline page for the teacher, on the whole class. It has no script. */
public final class OverviewPage {
    private static final int BAND = 10;

    /**
     * One student.
     *
     * @param score out of 100
     * @param mark on the gradebook's scale
     * @param mistakes what went wrong, by names that other students share
     * @param whyReview empty if the mark counts
     * @param remark such as why the mark was not entered, or nothing
     */
    public record Row(
            String student,
            int score,
            String mark,
            List<String> lostGroups,
            List<String> mistakes,
            String whyReview,
            boolean late,
            String remark) {
        boolean counts() {
            return whyReview.isEmpty();
        }
    }

    private OverviewPage() {}

    /**
     * The whole page.
     *
     * @param absent those in the gradebook who have no submission of their own
     * @param knowsLate whether the download or the gradebook would tell
     */
    public static String of(String title, String task, List<Row> rows, List<String> absent, boolean knowsLate) {
        List<Row> marked = rows.stream().filter(Row::counts).toList();
        List<String> late = rows.stream().filter(Row::late).map(Row::student).toList();
        return Template.fill(
                "overview.html",
                Map.of(
                        "title", escape(title),
                        "task", escape(task),
                        "summary", summary(rows.size(), marked),
                        "spread", spread(marked),
                        "mistakes", mistakes(marked),
                        "review",
                                table(
                                        "<th>Student<th>Why",
                                        rows.stream()
                                                .filter(row -> !row.counts())
                                                .map(row -> cells(row.student, row.whyReview)),
                                        "Nobody."),
                        "late",
                                knowsLate
                                        ? names(late)
                                        : "This is known from Canvas's download, or from Moodle's worksheet.",
                        "absent",
                                absent.isEmpty()
                                        ? ""
                                        : "<section><h2>In the gradebook, with no submission under their number</h2><p>"
                                                + names(absent) + "</p></section>",
                        "students",
                                table(
                                        "<th>Student<th>Mark<th>Lost groups<th>Mistakes<th>Remarks",
                                        rows.stream().map(OverviewPage::student),
                                        "Nobody.")));
    }

    private static String summary(int students, List<Row> marked) {
        int[] scores = marked.stream().mapToInt(Row::score).sorted().toArray();
        String counts =
                "Marked: " + scores.length + " of " + students + ". To review: " + (students - scores.length) + ".";
        if (scores.length == 0) {
            return counts;
        }
        double median = (scores[(scores.length - 1) / 2] + scores[scores.length / 2]) / 2.0;
        double mean = IntStream.of(scores).average().orElseThrow();
        return counts
                + String.format(
                        Locale.ROOT,
                        " Out of 100, the median of those marked is %.0f and the mean is %.0f.",
                        median,
                        mean);
    }

    private static String spread(List<Row> marked) {
        Map<String, Long> bands = new LinkedHashMap<>();
        for (int low = 100; low >= 0; low -= BAND) {
            int band = low / BAND;
            bands.put(
                    low == 100 ? "100" : low + " to " + (low + BAND - 1),
                    marked.stream().filter(row -> row.score / BAND == band).count());
        }
        return bars("Score", bands.entrySet());
    }

    private static String mistakes(List<Row> marked) {
        Map<String, Long> counts = marked.stream()
                .flatMap(row -> row.mistakes.stream())
                .collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting()));
        return bars(
                "Mistake",
                counts.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .toList());
    }

    private static String bars(String heading, Collection<Map.Entry<String, Long>> counts) {
        long most = counts.stream().mapToLong(Map.Entry::getValue).reduce(1, Math::max);
        return table(
                "<th>" + heading + "<th colspan=\"2\">Students",
                counts.stream()
                        .map(count -> cells(count.getKey(), count.getValue().toString())
                                + "<td class=\"bar\"><div style=\"width: " + 100 * count.getValue() / most
                                + "%\"></div>"),
                "None.");
    }

    private static String student(Row row) {
        return cells(
                row.student,
                row.counts() ? row.mark : "to review",
                row.counts() ? String.join(", ", row.lostGroups) : "",
                row.counts() ? String.join(", ", row.mistakes) : "",
                ((row.late ? "Late. " : "") + row.remark).strip());
    }

    private static String cells(String... texts) {
        return Stream.of(texts).map(text -> "<td>" + escape(text)).collect(Collectors.joining());
    }

    private static String table(String headings, Stream<String> rows, String ifEmpty) {
        String body = rows.map(row -> "<tr>" + row + "\n").collect(Collectors.joining());
        return body.isEmpty()
                ? "<p>" + ifEmpty + "</p>"
                : "<table><thead><tr>" + headings + "<tbody>\n" + body + "</table>";
    }

    /** A name may have a comma in it. */
    private static String names(List<String> names) {
        return names.isEmpty() ? "Nobody." : escape(String.join("; ", names));
    }
}
