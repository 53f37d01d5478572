package dev.rooksight.cli.grade;

import dev.rooksight.check.boards.Group;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.check.Summary;
import dev.rooksight.grade.Mark;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The summary of {@code check}, and also how many passed each group, and whose marks need a look. */
final class ClassSummary {
    private final Summary verdicts = new Summary();
    private final Map<Group, Integer> passed = new EnumMap<>(Group.class);
    private final List<String> toReview = new ArrayList<>();

    void add(Mark mark) {
        verdicts.add(mark.report());
        mark.groups().forEach(group -> passed.merge(group, 1, Integer::sum));
        if (mark.needsReview()) {
            toReview.add(PlainText.printable(mark.student().name()));
        }
    }

    String words() {
        return verdicts.ending().words()
                + Stream.of(Group.values())
                        .map(group -> group + " " + passed.getOrDefault(group, 0))
                        .collect(Collectors.joining(", ", "\nPassed each group: ", ""))
                + (toReview.isEmpty() ? "" : "\nTo review before their marks count: " + String.join("; ", toReview));
    }
}
