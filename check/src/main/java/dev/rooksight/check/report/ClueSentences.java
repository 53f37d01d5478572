package dev.rooksight.check.report;

import dev.rooksight.Direction;
import dev.rooksight.Piece;
import dev.rooksight.Ray;
import dev.rooksight.Square;
import dev.rooksight.check.finding.Clue;
import dev.rooksight.check.solution.Trace;
import org.jspecify.annotations.Nullable;

/** The words for each {@link Clue}. */
final class ClueSentences {
    private ClueSentences() {}

    static String of(Clue clue) {
        if (clue instanceof Clue.OddIndex odd) {
            return "Line " + odd.index().line() + " used " + odd.index().index() + " as an index of the board.";
        } else if (clue instanceof Clue.NeverReadBoard) {
            return "It never read the board.";
        } else if (clue instanceof Clue.ReadEndlessly endless) {
            return "It reads " + endless.read().indexes() + " again and again.";
        } else if (clue instanceof Clue.ReadOffBoard off) {
            return reader(off.read()) + off.read().indexes() + ", which is off the board.";
        } else if (clue instanceof Clue.MissedRook missed) {
            return (missed.searched() ? "Its search" : "It") + " never read " + missed.square()
                    + ", where a rook stands.";
        } else if (clue instanceof Clue.MissedSquare missed) {
            return unread(missed.searched()) + counted(missed.square(), missed.piece(), missed.direction()) + ".";
        } else if (clue instanceof Clue.MissedBlocker missed) {
            return unread(missed.searched()) + missed.square() + ", the " + missed.piece() + " that blocks the way "
                    + missed.direction() + ".";
        } else if (clue instanceof Clue.StartedElsewhere started) {
            return "Its walk began on " + started.start() + ", outside the rook's row and column.";
        } else if (clue instanceof Clue.NotCounted read) {
            return "It read " + counted(read.square(), read.piece(), read.direction()) + ", yet did not count it.";
        } else if (clue instanceof Clue.ReadUnreachable read) {
            return reader(read.read()) + read.square() + (read.isPawn() ? ", a pawn that" : ", which")
                    + " the rook cannot reach: " + whyUnreachable(read) + ".";
        } else if (clue instanceof Clue.ReadTwice twice) {
            return reader(twice.read()) + twice.square() + " more than once.";
        }
        throw Sentences.missing(clue);
    }

    private static String reader(Trace.Read read) {
        return (read.line() == 0 ? "It" : "Line " + read.line()) + " read ";
    }

    private static String unread(boolean searched) {
        return searched ? "Only the search for the rook read " : "It never read ";
    }

    /** A square that adds to the right answer. */
    private static String counted(Square square, @Nullable Piece piece, Direction direction) {
        String what = piece == null
                ? "which the rook reaches"
                : "the " + (piece.letter() == 'p' ? "pawn" : piece.toString()) + " that the rook can take";
        return square + ", " + what + " going " + direction;
    }

    private static String whyUnreachable(Clue.ReadUnreachable clue) {
        if (clue.wrapped()) {
            return "its index was " + clue.read().indexes() + ", and a negative one counts from the far edge";
        }
        Ray ray = clue.blocked();
        return ray == null
                ? "it is not in the rook's row or column"
                : "the " + ray.piece().orElseThrow() + " on " + ray.square().orElseThrow() + " is in the way";
    }
}
