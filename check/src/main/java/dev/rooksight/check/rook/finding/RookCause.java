package dev.rooksight.check.rook.finding;

import dev.rooksight.Direction;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Report;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Why a solution of the rook fails, as its answers show. */
public sealed interface RookCause extends Cause.Own {
    /** The rays that a report's mistakes touch. */
    static List<Direction> directionsIn(Report report) {
        return report.all(RookCause.class)
                .flatMap(cause -> cause.directions().stream())
                .toList();
    }

    @Override
    default String words() {
        return RookCauseSentences.of(this);
    }

    /** The rays that its mistakes touch. */
    default Set<Direction> directions() {
        return Set.of();
    }

    /**
     * One way to make a known mistake. Each mistake brings its own words.
     *
     * @param words completes "It ..."
     * @param hint where to look for it, without giving the solution away
     */
    record KnownMistake(String name, Set<Direction> directions, String words, String hint) {}

    /** A model that makes these mistakes, one or two, gives all the solution's answers, and no other model does. */
    record MakesMistakes(List<KnownMistake> mistakes) implements RookCause {
        public static final String ASSUMES_8X8 = "assumes-8x8";

        @Override
        public List<String> names() {
            return mistakes.stream().map(KnownMistake::name).distinct().toList();
        }

        @Override
        public Set<Direction> directions() {
            Set<Direction> all = EnumSet.noneOf(Direction.class);
            mistakes.forEach(mistake -> all.addAll(mistake.directions()));
            return all;
        }
    }

    /** Two models fit equally well, so neither gives its names. */
    record EitherMistake(MakesMistakes one, MakesMistakes other) implements RookCause {}

    /** It is explained if it certainly does not read the board, or if it writes over the pawn. */
    record AlwaysZero(boolean isExplained) implements RookCause {}

    record NotAnInteger() implements RookCause {
        @Override
        public List<String> names() {
            return List.of("not-an-integer");
        }
    }

    /** The failing board alone shows this, with no model. */
    record ReadsOffBoard() implements RookCause {
        public static final String NAME = "reads-off-board";
        public static final String HINT = "Test that an index is on the board before you read with it.";

        @Override
        public List<String> names() {
            return List.of(NAME);
        }
    }

    /** It fails on a rectangle, and is right on many square boards, the failing one padded to a square among them. */
    record AssumesSquare() implements RookCause {
        @Override
        public List<String> names() {
            return List.of("assumes-square");
        }
    }

    /** With one rook it is right on many 8×8 boards, and fails both on 7×7 and on 9×9. */
    record RightOnlyOn8x8() implements RookCause {
        @Override
        public List<String> names() {
            return List.of(MakesMistakes.ASSUMES_8X8);
        }
    }

    /** How long one square board of that side takes. */
    record Timing(int side, double millis) {}

    /** It is right on small boards, and the larger of these has four times the squares of the smaller. */
    record GrowsTooFast(Timing smaller, Timing larger) implements RookCause {
        public double growth() {
            return larger.millis / smaller.millis;
        }
    }

    /** The answer is far larger than any count could be. */
    record WildAnswer() implements RookCause {}
}
