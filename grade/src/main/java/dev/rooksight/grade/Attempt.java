package dev.rooksight.grade;

import dev.rooksight.check.diagnose.GroupScoring;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.grade.download.CodeText;
import dev.rooksight.grade.download.SourceFile;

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

    /** The starter, or a method that is as empty. */
    boolean isStub() {
        return !isWritten() || (groups.passed().isEmpty() && !CodeText.doesWork(file.text()));
    }

    /** Only a compile error is surely the student's, and only if no mismatch with this machine explains it. */
    boolean wasNotJudged() {
        return report.problem().stream()
                .anyMatch(problem -> file.origin().hasUnknownLanguage()
                        || !(problem instanceof Problem.DoesNotCompile errors
                                && errors.mismatches().isEmpty()));
    }
}
