package dev.rooksight.grade;

import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.grade.download.Student;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One student's result. The file and the report are null if no solution of theirs was run.
 *
 * @param groups those that they passed
 * @param failures a failing case for each other group, where there is one
 * @param score out of 100
 */
public record Mark(
        Student student,
        @Nullable String file,
        @Nullable Report report,
        Set<Group> groups,
        Map<Group, Trial> failures,
        int score,
        List<Note> notes) {
    /** The verdict of a student who sent no solution. */
    public static final String MISSING = "missing";

    static Mark withoutSolution(Student student, List<Note> notes) {
        return new Mark(student, null, null, Set.of(), Map.of(), 0, notes);
    }

    Mark with(Report fuller, int newScore, List<Note> more) {
        return new Mark(
                student,
                file,
                fuller,
                groups,
                failures,
                newScore,
                Stream.concat(notes.stream(), more.stream()).toList());
    }

    public String verdict() {
        return report == null ? MISSING : report.verdict().toString();
    }

    public List<String> mistakes() {
        return report == null ? List.of() : report.mistakes();
    }

    /** Why a person should look before the mark counts. Usually there is no reason. */
    public List<Note> reasonsToReview() {
        return notes.stream().filter(Note.Review.class::isInstance).toList();
    }

    public boolean needsReview() {
        return !reasonsToReview().isEmpty();
    }

    /** For the teacher. */
    public String message() {
        String words = report == null ? "" : Sentences.message(report);
        return withoutPaths(words + (words.contains("\n") ? "\n" : " ") + NoteSentences.FOR_TEACHER.of(notes))
                .strip();
    }

    /** A text or a page about this mark, with no path of the marking machine in it. */
    public String withoutPaths(String text) {
        return MachinePaths.hide(text, report == null ? SourceCode.UNKNOWN : report.code());
    }
}
