package dev.rooksight.grade;

import dev.rooksight.check.diagnose.GroupScoring;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.grade.download.SourceFile;
import java.util.List;

/** One of a student's files, and how it did. */
record Attempt(SourceFile file, Report report, GroupScoring.Result groups) {
    boolean ran() {
        return report.verdict() != Verdict.UNRUNNABLE;
    }

    boolean passed() {
        return report.verdict() == Verdict.PASS;
    }

    boolean isWritten() {
        return !report.isStarter();
    }

    /** A text file that does not run may be prose that quotes the method. */
    boolean isCode() {
        return ran() || file.origin() != SourceFile.Origin.TEXT_FILE;
    }

    /** Only a compile error is surely the student's. Advice means that another version of the language may run it. */
    boolean wasNotJudged() {
        return report.problem().stream()
                .anyMatch(problem -> file.origin().hasUnknownLanguage()
                        || !(problem instanceof Problem.DoesNotCompile errors
                                && errors.advice().isEmpty()));
    }

    /** Pasted code is tried in one language after another, until it runs in one. */
    static boolean hasRun(SourceFile file, List<Attempt> attempts) {
        return file.origin().hasUnknownLanguage()
                && attempts.stream()
                        .anyMatch(each -> each.ran()
                                && each.file.name().equals(file.name())
                                && each.file.text().equals(file.text()));
    }
}
