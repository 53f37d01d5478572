package dev.rooksight.cli;

import dev.rooksight.check.report.Report;
import dev.rooksight.check.solution.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How many solutions passed, and how many made each mistake. One with two mistakes counts under both. */
final class Summary {
    private final Map<String, Integer> counts = new TreeMap<>();
    private int checked;
    private int passed;

    void add(Report report) {
        checked++;
        if (report.verdict() == Verdict.PASS) {
            passed++;
            return;
        }
        String unnamed = report.verdict() + (report.verdict() == Verdict.WRONG ? ", with no known mistake" : "");
        for (String kind : report.mistakes().isEmpty() ? List.of(unnamed) : report.mistakes()) {
            counts.merge(kind, 1, Integer::sum);
        }
    }

    boolean allPassed() {
        return passed == checked;
    }

    /** The commonest mistake comes first. */
    String text() {
        return "Summary: " + passed + " of " + checked + " passed"
                + counts.entrySet().stream()
                        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                        .map(count -> String.format(Locale.ROOT, "\n%5d  %s", count.getValue(), count.getKey()))
                        .collect(Collectors.joining());
    }
}
