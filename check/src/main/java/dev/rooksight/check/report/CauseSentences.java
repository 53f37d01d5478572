package dev.rooksight.check.report;

import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.solution.Reply;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.Collectors;

/** The words for each {@link Cause}. */
final class CauseSentences {
    private CauseSentences() {}

    static String of(Cause cause) {
        if (cause instanceof Cause.MakesMistakes made) {
            // The evidence is its answers, and other code could give the same.
            String words = words(made, ". It also ") + ".";
            return made.names().size() == 1
                    ? "It acts as if it " + words + " " + made.mistakes().get(0).hint()
                    : "It acts as if it made two mistakes. It " + words;
        } else if (cause instanceof Cause.EitherMistake either) {
            return "Either it " + words(either.one(), ", and ") + "; or it " + words(either.other(), ", and ")
                    + ". Its answers cannot tell which.";
        } else if (cause instanceof Cause.AlwaysZero zero) {
            String usual = " Usually a letter has the wrong case (the rook is 'R', a pawn 'p'), the walk starts "
                    + "on the rook and stops there, or the count never reaches the return.";
            return "It always answers 0." + (zero.isExplained() ? "" : usual);
        } else if (cause instanceof Cause.NotWritten) {
            return "It always answers -1, as the starter does, so the method is not written yet. Everyone begins here: "
                    + "find the rook first, then look one way from it.";
        } else if (cause instanceof Cause.NotAnInteger) {
            return "That is not an integer. Every path through the code must return the count, as a whole number.";
        } else if (cause instanceof Cause.ReadsOffBoard) {
            return Cause.ReadsOffBoard.HINT;
        } else if (cause instanceof Cause.AssumesSquare) {
            return "It is right on square boards, so it seems to use one side's length for the other. The height is the number of rows, and the width is the length of a row.";
        } else if (cause instanceof Cause.RightOnlyOn8x8) {
            return "With one rook it is right on 8x8 boards, but not on 7x7 or 9x9. Look for an 8 or a 7 in the code, and take the size from the board.";
        } else if (cause instanceof Cause.GrowsTooFast fast) {
            return "It is right on small boards, but its time grows faster than the board: " + timing(fast.smaller())
                    + " and " + timing(fast.larger()) + ", so 4 times the squares take about "
                    + Math.round(fast.growth()) + " times as long. Look for a loop over the board inside another.";
        } else if (cause instanceof Cause.KeepsState) {
            return "It answers the same board differently from one call to the next. "
                    + "Look for a static or global variable, or one that is never set.";
        } else if (cause instanceof Cause.DiffersWhenRepeated repeated) {
            return "Given this board twice in a row, its first answer is "
                    + repeated.first().answer() + ".";
        } else if (cause instanceof Cause.DiffersWhenAlone differs) {
            Reply alone = differs.alone();
            return "Given this board alone, "
                    + (alone.answer() == null ? "it fails: " + alone.text() : "it answers " + alone.answer()) + ".";
        } else if (cause instanceof Cause.WildAnswer) {
            return "Such a number often comes from a variable that is never set.";
        } else if (cause instanceof Cause.SlowCrashes) {
            return "The search for its mistake was cut short: its crashes are slow.";
        }
        throw Sentences.missing(cause);
    }

    private static String timing(Cause.Timing timing) {
        return new BigDecimal(timing.millis(), new MathContext(2)).toPlainString() + " ms at " + timing.side() + "x"
                + timing.side();
    }

    private static String words(Cause.MakesMistakes made, String separator) {
        return made.mistakes().stream().map(Cause.KnownMistake::words).collect(Collectors.joining(separator));
    }
}
