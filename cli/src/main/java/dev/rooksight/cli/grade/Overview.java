package dev.rooksight.cli.grade;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.check.Summary;
import dev.rooksight.cli.io.Output;
import dev.rooksight.grade.Mark;
import dev.rooksight.grade.NoteSentences;
import dev.rooksight.grade.download.Label;
import dev.rooksight.grade.download.Student;
import dev.rooksight.grade.gradebook.ImportFile.Decision;
import dev.rooksight.grade.gradebook.Matching;
import dev.rooksight.web.report.OverviewPage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers the teacher's page on the whole class. It keeps a line of each mark, and not its report. */
final class Overview {
    private static final int MAX_REASON_COLUMNS = 600;

    private final Scale scale;
    private final @Nullable Matching matching;
    private final List<OverviewPage.Row> rows = new ArrayList<>();
    private boolean isFromCanvas;

    Overview(Scale scale, @Nullable Matching matching) {
        this.scale = scale;
        this.matching = matching;
    }

    void add(Mark mark, Optional<Decision> decision) {
        Student student = mark.student();
        isFromCanvas |= student.labels().stream().anyMatch(label -> label.site() == Label.Site.CANVAS);
        String gradebook = decision.map(GradebookWriter::words).orElseGet(() -> unmatched(student));
        String notes = mark.needsReview() ? "" : NoteSentences.FOR_TEACHER.of(mark.notes());
        rows.add(new OverviewPage.Row(
                student.nameWithId(),
                mark.score(),
                scale.of(mark.score())
                        + (decision.filter(each -> !each.stands()).isPresent() ? ", not entered" : ""),
                scale.scoring().groups().stream()
                        .filter(group -> !mark.groups().contains(group))
                        .map(Group::toString)
                        .toList(),
                Summary.kinds(mark.report()),
                mark.needsReview()
                        ? PlainText.shorten(MarkWriter.whyReview(mark).replace('\n', ' '), MAX_REASON_COLUMNS)
                        : "",
                student.labels().stream().anyMatch(Label::late) || (matching != null && matching.isLate(student)),
                ((gradebook.isEmpty() ? "" : gradebook + ". ") + notes).strip()));
    }

    private String unmatched(Student student) {
        return matching == null
                ? ""
                : matching.onlyInDownload().entrySet().stream()
                        .filter(each -> each.getValue().contains(student))
                        .map(each -> GradebookWriter.why(each.getKey()))
                        .collect(Collectors.joining());
    }

    void finish(Output out, String download, Exercise exercise) {
        out.print(OverviewPage.of(
                "The marks for " + download,
                exercise.wording().rule(),
                rows,
                matching == null ? List.of() : matching.onlyInGradebook(),
                isFromCanvas || matching != null));
        out.commit();
    }
}
