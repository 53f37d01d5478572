package dev.rooksight.cli.grade;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.check.Summary;
import dev.rooksight.grade.Mark;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The summary of {@code check}, and also how many passed each group, and whose marks need a look. */
final class ClassSummary {
    private final Summary verdicts = new Summary();
    private final Map<Group, Integer> passed = new LinkedHashMap<>();
    private final List<String> toReview = new ArrayList<>();
    private final boolean isForRook;

    ClassSummary(Exercise exercise) {
        isForRook = exercise instanceof RookExercise;
        exercise.groups().forEach(group -> passed.put(group, 0));
    }

    void add(Mark mark) {
        verdicts.add(mark.report());
        mark.groups().forEach(group -> passed.merge(group, 1, Integer::sum));
        if (mark.needsReview()) {
            toReview.add(PlainText.printable(mark.student().name()));
        }
    }

    String words() {
        boolean mayLackOption = isForRook && verdicts.areMostly(Mark.MISSING);
        return verdicts.ending().words()
                + passed.keySet().stream()
                        .map(group -> group + " " + passed.get(group))
                        .collect(Collectors.joining(", ", "\nPassed each group: ", ""))
                + (toReview.isEmpty() ? "" : "\nTo review before their marks count: " + String.join("; ", toReview))
                + (mayLackOption
                        ? "\nMost sent no solution of the rook puzzle. If you set another exercise, name it with --exercise."
                        : "");
    }
}
