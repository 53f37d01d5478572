package dev.rooksight.check.exercise;

import dev.rooksight.check.text.PlainText;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words that an exercise lends to reports, marks and starters.  */
public interface Wording {
    /** The usual {@link #noun}. */
    String INPUT = "input";

    /** Where a learner is told what to do next. */
    enum Hint {
        /** They have not begun. */
        BEGIN,
        /** The same, in at most 30 columns. */
        BEGIN_BRIEFLY,
        /** Their code is too slow. */
        SPEED_UP,
        /** Their code is wrong, and no line is known. */
        BY_HAND
    }

    /** What an input is called. Its plural takes an s. */
    default String noun() {
        return INPUT;
    }

    /** An input as plain text, in a few dozen lines at most. */
    default String spell(Input input) {
        return input.toString();
    }

    /** What is asked, in one sentence. */
    String rule();

    /** Whether only a pass needs to state the rule. */
    default boolean isRuleKnown() {
        return false;
    }

    /** The lines of the comment at the top of a starter. */
    List<String> statement();

    /** Matches a statement that a new starter replaces, with this mark of a comment before each line. */
    default Pattern statementInComments(String mark) {
        return Pattern.compile(statement().stream()
                .map(line -> Pattern.quote((mark + " " + line).stripTrailing() + "\n"))
                .collect(Collectors.joining()));
    }

    /** What a pass on so many cases has shown. */
    default String coverage(int cases) {
        return "Right on " + PlainText.number(cases) + " " + noun() + "s.";
    }

    /** On a solution that fails the check, and passes so many of the examples. It may be empty. */
    default String examples(int passed) {
        return "It passes " + passed + " of the examples.";
    }

    default String hint(Hint hint) {
        return switch (hint) {
            case BEGIN, BEGIN_BRIEFLY -> "Begin with the first example.";
            case SPEED_UP -> "Make your code do less work.";
            case BY_HAND -> "Go through your code by hand on the failing " + noun() + " below.";
        };
    }
}
