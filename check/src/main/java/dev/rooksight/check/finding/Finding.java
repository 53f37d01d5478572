package dev.rooksight.check.finding;

import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Problem;

/**
 * One thing that a report says. A report lists its {@link Outcome}, then any {@link Cause} and {@link RunFact}, then the
 * remarks that are declared here, then any {@link SearchResult}, and last any {@link Lead}. The words for them are in the
 * package {@code report}.
 */
public sealed interface Finding
        permits Outcome,
                Cause,
                RunFact,
                SearchResult,
                Finding.Own,
                Finding.Picture,
                Finding.TaskRule,
                Finding.NoSanitizer,
                Finding.BrokeLineRule,
                Finding.CompilerWarns,
                Finding.SeveralMethods,
                Finding.CutShort,
                Finding.MethodOption,
                Finding.TimeoutOption {
    /** One that only some exercise can make, which therefore has its words too. */
    non-sealed interface Own extends Finding {
        /** Whole sentences. */
        String words();
    }

    /** One that is drawn, and has no sentence. */
    non-sealed interface Picture extends Finding {}

    /** What was asked, after a pass or where that may not be known. */
    record TaskRule() implements Finding {}

    /** C or C++ had to be built without the address sanitizer. */
    record NoSanitizer() implements Finding {}

    /** A command did not print one answer for each input. */
    record BrokeLineRule() implements Finding {}

    record CompilerWarns(Diagnostic warning) implements Finding {}

    record SeveralMethods(Choice chosen) implements Finding {}

    /** The solution failed, and then a problem ended the search for the cause. */
    record CutShort(Problem problem) implements Finding {}

    /** Advice to give {@code --method}. A marked report has none, since a student cannot follow it. */
    record MethodOption() implements Finding {}

    /** Advice to give a larger {@code --timeout}. */
    record TimeoutOption() implements Finding {}
}
