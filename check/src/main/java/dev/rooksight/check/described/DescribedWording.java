package dev.rooksight.check.described;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of an exercise that is described by data. */
record DescribedWording(Description description, List<Case> examples, List<Case> cases) implements Wording {
    private static final int WIDTH = 76;
    private static final int MAX_ARGUMENT_LINES = 4;
    private static final int MAX_EXAMPLES = 10;

    @Override
    public String spell(Input input) {
        return input.byName(description.signature()).entrySet().stream()
                .flatMap(each -> wrapped(each.getKey() + " = ", each.getValue()).stream())
                .collect(Collectors.joining("\n"));
    }

    /** A value is broken at any character, since its spaces matter. */
    private static List<String> wrapped(String label, Value value) {
        String text = PlainText.shorten(label + value, MAX_ARGUMENT_LINES * WIDTH);
        return Lists.lazy(
                (text.length() + WIDTH - 1) / WIDTH,
                line -> text.substring(line * WIDTH, Math.min(text.length(), (line + 1) * WIDTH)));
    }

    @Override
    public String rule() {
        return "The task is \"" + description.title() + "\".";
    }

    @Override
    public boolean isRuleKnown() {
        return true;
    }

    @Override
    public List<String> statement() {
        List<String> lines =
                new ArrayList<>(PlainText.wrap(description.title() + "\n\n" + description.statement(), WIDTH));
        if (!description.constraints().isEmpty()) {
            lines.addAll(List.of("", "Constraints"));
            for (String constraint : description.constraints()) {
                lines.addAll(PlainText.hanging("- ", "  ", PlainText.wrap(constraint, WIDTH - 2)));
            }
        }
        for (int index = 0; index < Math.min(MAX_EXAMPLES, examples.size()); index++) {
            lines.addAll(List.of("", "Example " + (index + 1)));
            Stream.concat(
                            spell(examples.get(index).input()).lines(),
                            wrapped("Answer: ", examples.get(index).expected()).stream())
                    .forEach(line -> lines.add("  " + line));
        }
        return lines;
    }

    @Override
    public String coverage(int count) {
        return "Right on " + DescribedExercise.extent(cases, description.signature())
                + ". Those are a sample, not every case.";
    }

    @Override
    public String examples(int passed) {
        if (examples.size() == 1) {
            return passed == 1 ? "It passes the example, but not this input." : "It fails the example.";
        }
        return passed == examples.size()
                ? "It passes all " + passed + " examples, but not this input."
                : "It passes " + passed + " of the " + examples.size() + " examples.";
    }

    @Override
    public String hint(Hint hint) {
        return switch (hint) {
            case BEGIN, BEGIN_BRIEFLY -> "The task is at its top.";
            case SPEED_UP -> "Make your code do less work.";
            case BY_HAND -> "Go through your code by hand on the failing input below.";
        };
    }
}
