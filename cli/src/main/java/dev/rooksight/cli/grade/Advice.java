package dev.rooksight.cli.grade;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.cli.exercise.NextStep;
import dev.rooksight.grade.Mark;
import dev.rooksight.grade.Note;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a student should do next. It begins their feedback. */
final class Advice {
    private Advice() {}

    static String of(Mark mark, Exercise exercise) {
        Report report = mark.report();
        if (mark.needsReview() || report == null) {
            return (toBeJudged(mark)
                            + " Ask your teacher to look at your work, since it could not be marked automatically.")
                    .strip();
        } else if (report.verdict() == Verdict.PASS) {
            return NextStep.advice(exercise);
        }
        return afterFailure(report);
    }

    /** Nothing where it needs no saying. */
    static String rule(Exercise exercise) {
        return exercise.wording().isRuleKnown() ? "" : exercise.wording().rule();
    }

    /** What would let their work be judged, if they can do anything. */
    private static String toBeJudged(Mark mark) {
        Problem problem =
                Optional.ofNullable(mark.report()).flatMap(Report::problem).orElse(null);
        if (problem instanceof Problem.NoMethod missing && missing.errors().isEmpty()) {
            return rename(missing.method());
        } else if (problem instanceof Problem.WrongSignature wrong) {
            return "Begin your method with " + wrong.expected() + ", and send it again.";
        }
        return mark.notes().stream()
                .flatMap(note ->
                        note instanceof Note.NoSolution none ? Stream.of(withoutSolution(none)) : Stream.empty())
                .collect(Collectors.joining());
    }

    private static String withoutSolution(Note.NoSolution none) {
        return none.hasCode()
                ? rename(none.method())
                : "Send your code in a source file, such as Solution.java or solution.py, with a method named "
                        + none.method() + ".";
    }

    private static String rename(String method) {
        return "Rename your method to " + method + ", and send it again.";
    }

    private static String afterFailure(Report report) {
        String line = report.blamed().map(at -> Sentences.of(List.of(at))).orElse(null);
        if (report.verdict() == Verdict.UNRUNNABLE) {
            return "Fix the first error" + (line == null ? "" : ", on " + line)
                    + ". Run your code before you send it again.";
        } else if (report.isStarter()) {
            return "You sent the starter as it came. Replace the line that gives its answer with your own code, save the file, and send it again.";
        } else if (report.located().isPresent()) {
            SearchResult.Located located = report.located().get();
            return !located.missingLines().isEmpty()
                    ? Sentences.of(located, report.wording())
                    : "Look at " + Sentences.of(located.changed()) + ". A small change there makes your solution pass.";
        } else if (line != null) {
            return "Look at " + line + ", where your code "
                    + (report.verdict() == Verdict.TIMEOUT ? "gets stuck." : "crashes.");
        } else if (report.verdict() == Verdict.TIMEOUT) {
            return report.wording().hint(Wording.Hint.SPEED_UP);
        }
        return report.all(RunFact.class)
                .map(fact -> Sentences.of(fact, report.wording()))
                .findFirst()
                .orElse(report.wording().hint(Wording.Hint.BY_HAND));
    }
}
