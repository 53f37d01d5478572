package dev.rooksight.check.rook.finding;

import dev.rooksight.check.report.Sentences;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.Collectors;

/** The words for each {@link RookCause}. */
final class RookCauseSentences {
    private RookCauseSentences() {}

    static String of(RookCause cause) {
        if (cause instanceof RookCause.MakesMistakes made) {
            // The evidence is its answers, and other code could give the same.
            String words = words(made, ". It also ") + ".";
            return made.names().size() == 1
                    ? "It acts as if it " + words + " " + made.mistakes().get(0).hint()
                    : "It acts as if it made two mistakes. It " + words;
        } else if (cause instanceof RookCause.EitherMistake either) {
            return "Either it " + words(either.one(), ", and ") + "; or it " + words(either.other(), ", and ")
                    + ". Its answers cannot tell which.";
        } else if (cause instanceof RookCause.AlwaysZero zero) {
            String usual = " Usually a letter has the wrong case (the rook is 'R', a pawn 'p'), the walk starts "
                    + "on the rook and stops there, or the count never reaches the return.";
            return "It always answers 0." + (zero.isExplained() ? "" : usual);
        } else if (cause instanceof RookCause.NotAnInteger) {
            return "That is not an integer. Every path through the code must return the count, as a whole number.";
        } else if (cause instanceof RookCause.ReadsOffBoard) {
            return RookCause.ReadsOffBoard.HINT;
        } else if (cause instanceof RookCause.AssumesSquare) {
            return "It is right on square boards, so it seems to use one side's length for the other. The height is the number of rows, and the width is the length of a row.";
        } else if (cause instanceof RookCause.RightOnlyOn8x8) {
            return "With one rook it is right on 8x8 boards, but not on 7x7 or 9x9. Look for an 8 or a 7 in the code, and take the size from the board.";
        } else if (cause instanceof RookCause.GrowsTooFast fast) {
            return "It is right on small boards, but its time grows faster than the board: " + timing(fast.smaller())
                    + " and " + timing(fast.larger()) + ", so 4 times the squares take about "
                    + Math.round(fast.growth()) + " times as long. Look for a loop over the board inside another.";
        } else if (cause instanceof RookCause.WildAnswer) {
            return "Such a number often comes from a variable that is never set.";
        }
        throw Sentences.missing(cause);
    }

    private static String timing(RookCause.Timing timing) {
        return new BigDecimal(timing.millis(), new MathContext(2)).toPlainString() + " ms at " + timing.side() + "x"
                + timing.side();
    }

    private static String words(RookCause.MakesMistakes made, String separator) {
        return made.mistakes().stream().map(RookCause.KnownMistake::words).collect(Collectors.joining(separator));
    }
}
