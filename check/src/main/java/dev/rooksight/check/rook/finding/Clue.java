package dev.rooksight.check.rook.finding;

import dev.rooksight.Direction;
import dev.rooksight.Piece;
import dev.rooksight.Ray;
import dev.rooksight.Square;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trace.Read;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fact about what the solution read of the failing board. */
public sealed interface Clue extends Cause.Own {
    /** The square that a report's clues point at. */
    static Optional<Square> decidingSquare(Report report) {
        return report.all(Clue.class)
                .flatMap(clue -> Stream.ofNullable(clue.square()))
                .findFirst();
    }

    @Override
    default String words() {
        return ClueSentences.of(this);
    }

    /** The square that decides the answer, if this points at one. */
    default @Nullable Square square() {
        return null;
    }

    record OddIndex(Trace.OddIndex index) implements Clue {}

    record NeverReadBoard() implements Clue {}

    /** The last read before a hang, which it made many times. */
    record ReadEndlessly(Read read) implements Clue {
        @Override
        public @Nullable Square square() {
            return read.square();
        }
    }

    record ReadOffBoard(Read read) implements Clue {}

    /** A rook's square was not read. */
    record MissedRook(@Override Square square) implements Clue {}

    /**
     * A square that adds to the answer was not read by the walk.
     *
     * @param piece what the rook can take there; null for an empty square
     * @param searchedBy the line that read it while looking for the rook, if any did
     */
    record MissedSquare(
            @Override Square square,
            Ray ray,
            @Nullable Piece piece,
            @Nullable Location searchedBy) implements Clue {}

    /** The piece that ends a ray was not read by the walk. */
    record MissedBlocker(
            @Override Square square, Ray ray, @Nullable Location searchedBy) implements Clue {}

    /** The first read after the search was outside the rook's row and column. */
    record StartedElsewhere(Square start) implements Clue {}

    /** The piece that ends a ray was written over, and then this line read its square. */
    record Overwritten(Trace.Write write, Piece piece, Location reader) implements Clue {
        @Override
        public Square square() {
            return write.square();
        }
    }

    record NotCounted(@Override Square square, Direction direction, Piece piece) implements Clue {}

    /**
     * The walk read a square that the rook cannot reach. The line that read it is seldom the one at fault.
     *
     * @param blocked the ray that would lead there but for its piece; null if none would
     */
    record ReadUnreachable(
            Read read,
            @Override Square square,
            boolean isPawn,
            @Nullable Ray blocked) implements Clue {
        /** Whether the code gave a negative index, which counted from the far edge. */
        public boolean wrapped() {
            return read.row() != square.row() || !Objects.equals(read.column(), square.column());
        }
    }

    /** These lines read a square that counts: one of them twice, or each of them once. */
    record ReadTwice(List<Location> readers, @Override Square square) implements Clue {}
}
