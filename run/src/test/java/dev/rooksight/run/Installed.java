package dev.rooksight.run;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Problem;
import java.util.regex.Pattern;

/** Skips a test whose language is missing. CI sets -DnoSkips, which makes that a failure. */
final class Installed {
    private Installed() {}

    static Report assume(Report report) {
        boolean missing = report.all(Outcome.Aborted.class)
                .anyMatch(aborted -> aborted.problem() instanceof Problem.NotInstalled);
        assumeTrue(!missing || Boolean.getBoolean("noSkips"), Sentences.message(report));
        return report;
    }

    /** With {@code -Dextension=.cpp} only that language is tested, as when trying another compiler. A bar separates several. */
    static boolean isChosen(String file) {
        return Pattern.compile("(" + System.getProperty("extension", "").replace(".", "\\.") + ")\\b")
                .matcher(file)
                .find();
    }
}
