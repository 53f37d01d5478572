package dev.rooksight.check.finding;

import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Problem;

/**
 * One thing that a report says. A report lists its {@link Outcome}, then any {@link Clue} and {@link Cause}, then the
 * remarks that are declared here, then any {@link SearchResult}, and last any {@link Lead}. The words for all of them are in the package {@code report}.
 */
public sealed interface Finding
        permits Outcome,
                Clue,
                Cause,
                SearchResult,
                Lead,
                Finding.TaskRule,
                Finding.NoSanitizer,
                Finding.BrokeLineRule,
                Finding.CompilerWarns,
                Finding.SeveralMethods,
                Finding.MapLeftOut,
                Finding.CutShort,
                Finding.MethodOption,
                Finding.TimeoutOption {
    /** What was asked, after a pass or where that is not the puzzle. If it was given one board, only the rules are known. */
    record TaskRule(Exercise exercise, boolean oneBoard) implements Finding {}

    /** C or C++ had to be built without the address sanitizer. */
    record NoSanitizer() implements Finding {}

    /** A command did not print one integer for each board. */
    record BrokeLineRule() implements Finding {}

    record CompilerWarns(Diagnostic warning) implements Finding {}

    record SeveralMethods(Choice chosen) implements Finding {}

    /** Too many of the pawn map's boards crash or hang. */
    record MapLeftOut() implements Finding {}

    /** The solution failed, and then a problem ended the search for the cause. */
    record CutShort(Problem problem) implements Finding {}

    /** Advice to give {@code --method}. A marked report has none, since a student cannot follow it. */
    record MethodOption() implements Finding {}

    /** Advice to give a larger {@code --timeout}. */
    record TimeoutOption() implements Finding {}
}
