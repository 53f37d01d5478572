package dev.rooksight;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a rook sees in one direction: some empty squares, then a piece or the edge. */
public final class Ray {
    /** What stops a ray. */
    public enum End {
        EDGE,
        FRIEND,
        ENEMY
    }

    private final Square from;
    private final Direction direction;
    private final int empty;
    private final @Nullable Piece piece;
    private final Rules rules;

    Ray(Square from, Direction direction, int empty, @Nullable Piece piece, Rules rules) {
        this.from = from;
        this.direction = direction;
        this.empty = empty;
        this.piece = piece;
        this.rules = rules;
    }

    /** The rook's square. */
    public Square from() {
        return from;
    }

    public Direction direction() {
        return direction;
    }

    /** How many empty squares lie between the rook and the end. */
    public int empty() {
        return empty;
    }

    public End end() {
        if (piece == null) {
            return End.EDGE;
        }
        return piece.side() == rules.side() ? End.FRIEND : End.ENEMY;
    }

    /** The piece that ends the ray; none at the edge. */
    public Optional<Piece> piece() {
        return Optional.ofNullable(piece);
    }

    /** Where that piece stands; nowhere at the edge. */
    public Optional<Square> square() {
        return piece == null ? Optional.empty() : Optional.of(from.step(direction, empty + 1));
    }

    /** Whether the ray ends on a {@link Target}. */
    public boolean isCapture() {
        return piece != null && end() == End.ENEMY && (piece.isPawn() || rules.target() == Target.ANY);
    }

    /** The empty squares, and one more if an enemy ends the ray. */
    public int moves() {
        return end() == End.ENEMY ? empty + 1 : empty;
    }

    /** Rays are equal if they answer every question here alike, whatever their boards and rules. */
    @Override
    @SuppressWarnings("exports") // Users need not have JSpecify on their module path.
    public boolean equals(@Nullable Object other) {
        return other instanceof Ray that
                && from.equals(that.from)
                && direction == that.direction
                && empty == that.empty
                && Objects.equals(piece, that.piece)
                && end() == that.end()
                && isCapture() == that.isCapture();
    }

    @Override
    public int hashCode() {
        return Objects.hash(from, direction, empty, piece);
    }

    @Override
    public String toString() {
        return direction + " from " + from + ": " + empty + " empty, then " + (piece == null ? "the edge" : piece);
    }
}
