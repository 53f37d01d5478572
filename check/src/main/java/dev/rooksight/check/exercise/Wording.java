package dev.rooksight.check.exercise;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words that an exercise lends to reports, marks and starters. */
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
    String spell(Input input);

    /** What a command prints for an input. */
    default String answerNoun() {
        return "JSON value";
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
    String coverage(int cases);

    /** On a solution that fails the check, and passes so many of the examples. It may be empty. */
    String examples(int passed);

    String hint(Hint hint);
}
