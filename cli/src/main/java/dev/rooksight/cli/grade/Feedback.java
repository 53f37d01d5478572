package dev.rooksight.cli.grade;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.Excerpt;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.grade.Mark;
import dev.rooksight.grade.Note;
import dev.rooksight.grade.NoteSentences;
import dev.rooksight.web.Article;
import dev.rooksight.web.report.ReportPage;
import dev.rooksight.web.report.ScoreCard;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What one student is told, as a page or as text. It has their own work and no one else's.
 *
 * @param stands whether the score is to be their mark. If not, they are not told it
 */
record Feedback(Mark mark, boolean stands, Exercise exercise, Scale scale) {

    private static final int MAX_FAILURE_COLUMNS = 160;

    String page() {
        String title = mark.student().name() + (report().isEmpty() ? "" : ", " + mark.file());
        return mark.withoutPaths(ReportPage.start(title, List.of())
                + card().html()
                + report().map(report -> Article.of(0, String.valueOf(mark.file()), report))
                        .orElse("")
                + ReportPage.end("", ""));
    }

    /** All of the page but its steps. */
    String text() {
        ScoreCard card = card();
        String groups = card.parts().stream()
                .map(part ->
                        part.description() + " (" + part.name() + "): " + part.earned() + "." + failure(part) + "\n")
                .collect(Collectors.joining("", "", card.parts().isEmpty() ? "" : "\n"));
        return wrapped(card.heading()) + "\n" + advice() + "\n" + wrapped(groups) + reportText();
    }

    /** The next step, and any note on their files. */
    String advice() {
        return wrapped("What to do next: " + Advice.of(mark, exercise) + "\n" + note());
    }

    String reportText() {
        return mark.withoutPaths(report().map(report -> ReportText.of(String.valueOf(mark.file()), report, false))
                .orElse(""));
    }

    String describe(Group group) {
        ScoreCard.Part part = part(group);
        return part.description() + (part.passed() ? ": all right." : ": not all right.") + failure(part);
    }

    private String failure(ScoreCard.Part part) {
        return part.input().isEmpty()
                ? ""
                : " It fails this " + exercise.wording().noun() + ":\n" + part.input() + "\n" + part.failure();
    }

    private static String wrapped(String text) {
        return ReportText.text(PlainText.wrap(text, Excerpt.WIDTH));
    }

    /** Without what only the teacher can act on, such as a toolchain to install. None if the work may be someone else's. */
    private Optional<Report> report() {
        Report report = mark.report();
        Problem problem = report == null ? null : report.problem().orElse(null);
        if (report == null
                || mayBeAnothers()
                || problem instanceof Problem.NotInstalled
                || problem instanceof Problem.BrokenToolchain) {
            return Optional.empty();
        }
        return Optional.of(
                problem instanceof Problem.DoesNotCompile failed
                        ? report.withProblem(new Problem.DoesNotCompile(failed.errors(), List.of()))
                        : report);
    }

    private boolean mayBeAnothers() {
        return mark.notes().stream()
                .anyMatch(note -> note instanceof Note.SeveralPeople || note instanceof Note.OtherStudent);
    }

    private ScoreCard card() {
        String result = mark.needsReview() ? ": to be reviewed" : stands ? ": " + scale.of(mark.score()) : "";
        List<ScoreCard.Part> parts = mark.needsReview()
                ? List.of()
                : exercise.groups().stream().map(this::part).toList();
        return new ScoreCard(
                mark.student().name() + result,
                Advice.of(mark, exercise),
                parts,
                exercise.wording().noun(),
                note());
    }

    /** On their files. The task is added where there is no report to state it. */
    private String note() {
        // A near miss's note would give the score away.
        List<Note> notes = mark.notes().stream()
                .filter(note -> !mayBeAnothers() && (stands || !(note instanceof Note.NearMiss)))
                .toList();
        return (NoteSentences.FOR_STUDENT.of(notes) + (report().isEmpty() ? " " + Advice.rule(exercise) : "")).strip();
    }

    private ScoreCard.Part part(Group group) {
        boolean passed = mark.groups().contains(group);
        BigDecimal points = scale.points(group);
        String earned = (passed ? points : "0") + " of " + points;
        if (!stands || points.signum() == 0) {
            earned = (passed ? "right" : "not right") + (stands ? ", no points" : "");
        }
        Trial trial = mark.failures().get(group);
        String failure = trial == null
                ? ""
                : PlainText.shorten(
                        mark.withoutPaths(Sentences.of(Outcome.of(trial), exercise.wording()))
                                .replace('\n', ' '),
                        MAX_FAILURE_COLUMNS);
        return new ScoreCard.Part(
                group.toString(),
                group.description(),
                passed,
                earned,
                trial == null ? "" : exercise.wording().spell(trial.input()),
                failure);
    }
}
