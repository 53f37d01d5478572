package dev.rooksight.check.rook.finding;

import dev.rooksight.Direction;
import dev.rooksight.Piece;
import dev.rooksight.Ray;
import dev.rooksight.Square;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The words for each {@link Clue}. */
final class ClueSentences {
    private ClueSentences() {}

    static String of(Clue clue) {
        if (clue instanceof Clue.OddIndex odd) {
            return Sentences.subject(List.of(odd.index().at())) + " used "
                    + odd.index().index() + " as an index of the board.";
        } else if (clue instanceof Clue.NeverReadBoard) {
            return "It never read the board.";
        } else if (clue instanceof Clue.ReadEndlessly endless) {
            return "It reads " + endless.read().indexes() + " again and again.";
        } else if (clue instanceof Clue.ReadOffBoard off) {
            return Sentences.subject(List.of(off.read().at())) + " read "
                    + off.read().indexes() + ", which is off the board.";
        } else if (clue instanceof Clue.MissedRook missed) {
            return "It never read " + missed.square() + ", where a rook stands.";
        } else if (clue instanceof Clue.MissedSquare missed) {
            return unread(missed.searchedBy())
                    + counted(missed.square(), missed.piece(), missed.ray().direction()) + ".";
        } else if (clue instanceof Clue.MissedBlocker missed) {
            return unread(missed.searchedBy()) + missed.square() + ", the "
                    + missed.ray().piece().orElseThrow() + " that blocks the way "
                    + missed.ray().direction() + ".";
        } else if (clue instanceof Clue.StartedElsewhere started) {
            return "Its walk began on " + started.start() + ", outside the rook's row and column.";
        } else if (clue instanceof Clue.Overwritten over) {
            return Sentences.subject(List.of(over.write().at())) + " wrote " + TraceSummary.what(over.write())
                    + ", where the " + over.piece() + " stood. " + Sentences.subject(List.of(over.reader()))
                    + " then read that square.";
        } else if (clue instanceof Clue.NotCounted read) {
            return "It read " + counted(read.square(), read.piece(), read.direction()) + ", yet did not count it.";
        } else if (clue instanceof Clue.ReadUnreachable read) {
            return "It read " + read.square() + (read.isPawn() ? ", a pawn that" : ", which")
                    + " the rook cannot reach: " + whyUnreachable(read) + ".";
        } else if (clue instanceof Clue.ReadTwice twice) {
            return Sentences.subject(twice.readers())
                    + (twice.readers().size() > 1
                            ? " each read " + twice.square() + "."
                            : " read " + twice.square() + " more than once.");
        }
        throw Sentences.missing(clue);
    }

    private static String unread(@Nullable Location searchedBy) {
        return searchedBy == null
                ? "It never read "
                : "Only " + Sentences.of(List.of(searchedBy)) + ", which looks for the rook, read ";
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
