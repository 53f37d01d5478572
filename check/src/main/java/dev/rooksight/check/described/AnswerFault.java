package dev.rooksight.check.described;

import dev.rooksight.check.exercise.Difference;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.text.PlainText;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the answers alone prove of a solution, whatever the exercise. */
sealed interface AnswerFault extends Cause.Own {
    record WrongType(Type expected) implements AnswerFault {
        @Override
        public String words() {
            return "That is no " + expected + ".";
        }
    }

    record Unchanged(String parameter) implements AnswerFault {
        @Override
        public String words() {
            return "That is " + parameter + ", unchanged.";
        }
    }

    record WrongShape(Shape expected, Shape actual) implements AnswerFault {
        @Override
        public String words() {
            return expected.toString().equals(actual.toString())
                    ? "Its shape is wrong: its rows have other lengths."
                    : "Its shape is wrong: it has " + actual + ", and should have " + expected + ".";
        }
    }

    record OtherOrder() implements AnswerFault {
        @Override
        public String words() {
            return "It has the right values in another order.";
        }
    }

    record Differs(Difference first) implements AnswerFault {
        @Override
        public String words() {
            return "The first difference is at "
                    + first.path().stream().map(index -> "[" + index + "]").collect(Collectors.joining())
                    + ", which is " + spell(first.actual()) + " and should be " + spell(first.expected()) + ".";
        }

        private static String spell(@Nullable Value element) {
            return element == null ? "absent" : PlainText.shorten(element.toString(), 24);
        }
    }

    record AlwaysTheSame(int inputs) implements AnswerFault {
        @Override
        public String words() {
            return "It gave that same answer to all " + inputs + " inputs of a sample.";
        }
    }

    /** It was right on all of so many square inputs, and failed so many of the others. */
    record OnlySquare(String parameter, int squares, int failed, int others) implements AnswerFault {
        @Override
        public String words() {
            return "It fails only where " + parameter + " is not square: in a sample it was right on all " + squares
                    + " square inputs, and wrong on " + (failed == others ? "all " : failed + " of the ") + others
                    + " others.";
        }
    }
}
