package dev.rooksight.grade;

import dev.rooksight.check.boards.Group;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.Sentences;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One student's result. The file and the report are null if they sent no solution.
 *
 * @param groups those that they passed
 * @param note on their other files, or nothing
 * @param refused whether their files were past a limit
 */
public record Mark(
        String student,
        @Nullable String file,
        @Nullable Report report,
        Set<Group> groups,
        String note,
        boolean refused) {
    /** The verdict of a student who sent no solution. */
    public static final String MISSING = "missing";

    public int score() {
        return Group.score(groups);
    }

    public String verdict() {
        return report == null ? MISSING : report.verdict().toString();
    }

    public List<String> mistakes() {
        return report == null ? List.of() : report.mistakes();
    }

    public String message() {
        return report == null ? note : (Sentences.message(report) + " " + note).strip();
    }
}
