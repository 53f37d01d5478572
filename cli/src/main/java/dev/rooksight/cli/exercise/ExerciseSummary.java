package dev.rooksight.cli.exercise;

import dev.rooksight.check.described.DescribedExercise;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.report.Excerpt;
import dev.rooksight.check.text.PlainText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** What a teacher has set: the task, a few inputs of each group with their answers, and how the answers are spread. */
final class ExerciseSummary {
    private static final int SHOWN_OF_GROUP = 3;

    private static final int COMMONEST = 3;
    private static final int ANSWER_COLUMNS = 28;

    /** In hundredths. One answer that has this share lets a solution look right that does next to nothing. */
    private static final int NEARLY_ALL = 90;

    private final Exercise exercise;
    private final List<String> lines = new ArrayList<>();

    private ExerciseSummary(Exercise exercise) {
        this.exercise = exercise;
    }

    static List<String> of(Exercise exercise) {
        ExerciseSummary summary = new ExerciseSummary(exercise);
        summary.addTask();
        exercise.groups().forEach(summary::addGroup);
        if (exercise instanceof DescribedExercise) {
            summary.addSpread();
        }
        return summary.lines;
    }

    private void addWrapped(String text) {
        lines.addAll(PlainText.wrap(text, Excerpt.WIDTH));
    }

    private void addTask() {
        if (exercise instanceof DescribedExercise described) {
            addWrapped(described.description().title() + "\n"
                    + described.description().statement());
            described.description().constraints().forEach(this::addWrapped);
        } else {
            addWrapped(exercise.wording().rule());
        }
        lines.add("");
        addWrapped(exercise.signature().toString());
    }

    private void addGroup(Group group) {
        List<Case> cases = group.isWholeCheck() ? exercise.cases() : exercise.cases(group);
        lines.add("");
        String extent = exercise instanceof DescribedExercise
                ? DescribedExercise.extent(cases, exercise.signature())
                : PlainText.count(cases.size(), exercise.wording().noun());
        addWrapped(group + ": " + extent + ". " + group.description() + ".");
        int shown = group.isWholeCheck() ? 0 : cases.equals(exercise.examples()) ? cases.size() : SHOWN_OF_GROUP;
        Lists.spread(cases, shown).forEach(each -> lines.add(line(each)));
    }

    /** The arguments share the room that the answer leaves. */
    private static String line(Case shown) {
        String answer = " -> " + PlainText.shorten(shown.expected().toString(), ANSWER_COLUMNS);
        List<String> arguments =
                Lists.map(shown.input().arguments(), Value::toString).stream().toList();
        int room = Excerpt.WIDTH - 2 - answer.length();
        for (int columns = room; ; columns--) {
            int each = columns;
            String text = arguments.stream()
                    .map(argument -> PlainText.shorten(argument, each))
                    .collect(Collectors.joining(", "));
            if (text.length() <= room || columns < 8) {
                return "  " + PlainText.shorten(text, room) + answer;
            }
        }
    }

    private void addSpread() {
        List<Case> cases = exercise.cases();
        Map<Value, Long> counts = cases.stream()
                .collect(Collectors.groupingBy(Case::expected, LinkedHashMap::new, Collectors.counting()));
        List<Map.Entry<Value, Long>> commonest = counts.entrySet().stream()
                .sorted(Map.Entry.<Value, Long>comparingByValue().reversed())
                .limit(COMMONEST)
                .toList();
        lines.add("");
        lines.add("There "
                + (counts.size() == 1
                        ? "is only one answer:"
                        : "are " + PlainText.number(counts.size()) + " different answers. The commonest:"));
        for (Map.Entry<Value, Long> each : commonest) {
            lines.add(String.format(
                    Locale.ROOT,
                    "%6.1f%%  %s",
                    100.0 * each.getValue() / cases.size(),
                    PlainText.shorten(each.getKey().toString(), 70)));
        }
        if (100 * commonest.get(0).getValue() >= NEARLY_ALL * (long) cases.size()) {
            addWrapped(
                    "Warning: " + (counts.size() == 1 ? "all" : "nearly all")
                            + " answers are the same, so a wrong solution may pass. Check the model, narrow the ranges, or list more inputs under cases.");
        }
        if (counts.keySet().stream()
                .flatMap(Value::elements)
                .anyMatch(each -> each instanceof Value.Real real && !Double.isFinite(real.number()))) {
            addWrapped(
                    "Warning: some answers are NaN or infinite, and a solution must then give the same. If you did not mean that, narrow the ranges.");
        }
    }
}
