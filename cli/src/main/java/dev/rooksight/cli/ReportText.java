package dev.rooksight.cli;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.Report;
import dev.rooksight.check.Verdict;
import dev.rooksight.draw.Explanation;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A report for people to read. */
final class ReportText {
    private static final int WIDTH = 88;
    private static final int PRINTED_LINES = 8;

    private ReportText() {}

    static String of(String name, Report report, Rules rules, boolean colour) {
        Report.Failure failure = report.failure();
        String verdict = report.verdict().toString().toUpperCase(Locale.ROOT);
        StringBuilder text = new StringBuilder(Terminal.printable(name).replace("\n", "\\n")).append(": ");
        text.append(
                colour
                        ? "\033[1;" + (report.verdict() == Verdict.PASS ? 32 : 31) + "m" + verdict + "\033[0m"
                        : verdict);
        if (failure != null && failure.mistake() != null) {
            text.append(" (").append(failure.mistake()).append(')');
        }
        text.append('\n').append(wrap(Terminal.printable(report.message()))).append('\n');
        if (failure == null) {
            return text.toString();
        }
        text.append(failure.smallest() ? "\nA smallest failing board:\n\n" : "\nThe failing board:\n\n");
        text.append(picture(failure.board(), rules, colour));
        if (!failure.printed().isBlank()) {
            text.append("\nWhat it printed there begins:\n");
            failure.printed()
                    .lines()
                    .limit(PRINTED_LINES)
                    .forEach(line -> text.append("  | ")
                            .append(Terminal.printable(line.substring(0, Math.min(line.length(), WIDTH))))
                            .append('\n'));
        }
        Board passing = failure.passing();
        if (passing != null) {
            text.append("\nA nearly equal board that passes, with the answer ").append(rules.count(passing));
            text.append(":\n\n").append(picture(passing, rules, colour));
        }
        if (Explanation.of(failure.board(), rules).isDrawable()) {
            text.append("\nFor a test that should give ")
                    .append(failure.expected())
                    .append(":\n\n");
            text.append(failure.literal()).append('\n');
        }
        return text.toString();
    }

    private static String picture(Board board, Rules rules, boolean colour) {
        Explanation explanation = Explanation.of(board, rules);
        return explanation.isDrawable() ? explanation.drawing(colour) : "Too large to draw. Its FEN is " + board + "\n";
    }

    private static String wrap(String text) {
        return text.replaceAll("(?m)(?=.{" + (WIDTH + 1) + "})(.{1," + WIDTH + "}) ", "$1\n");
    }

    /** How many passed, then how many made each mistake, the commonest first. */
    static String summary(List<Report> reports) {
        Map<String, Long> counts = reports.stream()
                .filter(report -> report.verdict() != Verdict.PASS)
                .collect(Collectors.groupingBy(ReportText::kind, TreeMap::new, Collectors.counting()));
        long passed = reports.stream()
                .filter(report -> report.verdict() == Verdict.PASS)
                .count();
        return "Summary: " + passed + " of " + reports.size() + " passed"
                + counts.entrySet().stream()
                        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                        .map(count -> String.format(Locale.ROOT, "\n%5d  %s", count.getValue(), count.getKey()))
                        .collect(Collectors.joining());
    }

    private static String kind(Report report) {
        Report.Failure failure = report.failure();
        if (failure != null && failure.mistake() != null) {
            return failure.mistake().toString();
        }
        return report.verdict() + (report.verdict() == Verdict.WRONG ? ", with no known mistake" : "");
    }
}
