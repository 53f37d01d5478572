package dev.rooksight.check.report;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a check.
 *
 * @param boards how many were tried, up to and including the first that failed
 * @param message what was covered or what is wrong, in whole sentences
 * @param examples how many of the puzzle's three it passes, where they apply
 * @param line the user's line at a crash, at a hang or of the first compile error; 0 if there is none
 * @param shown the failing board, or the one board that was asked for
 */
public record Report(
        Verdict verdict,
        int boards,
        String message,
        @Nullable Integer examples,
        int line,
        SourceCode code,
        @Nullable BoardReport shown) {
    public static Report aborted(CheckAbortedException e, int boards, SourceCode code) {
        return new Report(e.verdict(), boards, e.reason(), null, e.line(), code, null);
    }

    public List<String> mistakes() {
        return shown == null ? List.of() : shown.mistakes();
    }

    /** A sentence on the examples, or nothing. */
    public String examplesInWords() {
        if (examples == null || verdict == Verdict.PASS) {
            return "";
        }
        return examples == 3
                ? "It passes all 3 of the puzzle's examples, but not this board."
                : "It passes " + examples + " of the puzzle's 3 examples.";
    }
}
