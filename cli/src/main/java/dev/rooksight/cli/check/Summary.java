package dev.rooksight.cli.check;

import dev.rooksight.check.finding.Report;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.cli.io.ExitCode;
import dev.rooksight.grade.Mark;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How many solutions passed, and how many made each mistake. One with two mistakes counts under both. */
public final class Summary {
    public static final String STARTER = "untouched starter";

    private final Map<String, Integer> counts = new TreeMap<>();
    private int checked;
    private int passed;
    private boolean hasBadInput;

    /** The report is null for a student who sent no solution. */
    public void add(@Nullable Report report) {
        checked++;
        passed += report != null && report.verdict() == Verdict.PASS ? 1 : 0;
        hasBadInput |= report != null
                && report.problem()
                        .filter(problem ->
                                problem instanceof Problem.BrokenToolchain || problem instanceof Problem.BadTaskLine)
                        .isPresent();
        kinds(report).forEach(kind -> counts.merge(kind, 1, Integer::sum));
    }

    /** The names that it is counted under. A pass has none. */
    public static List<String> kinds(@Nullable Report report) {
        if (report == null) {
            return List.of(Mark.MISSING);
        } else if (report.verdict() == Verdict.PASS || !report.mistakes().isEmpty()) {
            return report.mistakes();
        } else if (report.isStarter()) {
            return List.of(STARTER);
        }
        return List.of(report.verdict() + (report.verdict() == Verdict.WRONG ? ", with no known mistake" : ""));
    }

    /** Whether more than half are counted under that name. */
    public boolean areMostly(String kind) {
        return 2 * counts.getOrDefault(kind, 0) > checked;
    }

    int exitCode() {
        return hasBadInput ? ExitCode.BAD : passed == checked ? ExitCode.OK : ExitCode.NOT_PASSED;
    }

    /** The commonest mistake comes first. */
    public Ending ending() {
        return new Ending(
                "Summary",
                passed + " of " + checked + " passed"
                        + counts.entrySet().stream()
                                .sorted(Map.Entry.<String, Integer>comparingByValue()
                                        .reversed())
                                .map(count -> String.format(Locale.ROOT, "\n%5d  %s", count.getValue(), count.getKey()))
                                .collect(Collectors.joining()));
    }
}
