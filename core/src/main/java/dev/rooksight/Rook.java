package dev.rooksight;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One rook and what it sees. {@link Rules#rooks} finds them. */
public final class Rook {
    private final Square square;
    private final List<Ray> rays;

    Rook(Square square, List<Ray> rays) {
        this.square = square;
        this.rays = List.copyOf(rays);
    }

    public Square square() {
        return square;
    }

    /** Always four, in the order up, down, left, right. */
    public List<Ray> rays() {
        return rays;
    }

    @SuppressWarnings("EnumOrdinal") // The rays are made in the enum's order.
    public Ray ray(Direction direction) {
        return rays.get(direction.ordinal());
    }

    /** The squares on which this rook captures, in the order of its rays. */
    public List<Square> captures() {
        List<Square> squares = new ArrayList<>();
        for (Ray ray : rays) {
            if (ray.isCapture()) {
                squares.add(ray.square().orElseThrow());
            }
        }
        return List.copyOf(squares);
    }

    /** How many squares this rook can move to. */
    public int moves() {
        int moves = 0;
        for (Ray ray : rays) {
            moves += ray.moves();
        }
        return moves;
    }

    /** Rooks are equal if their rays are. */
    @Override
    @SuppressWarnings("exports") // Users need not have JSpecify on their module path.
    public boolean equals(@Nullable Object other) {
        return other instanceof Rook that && rays.equals(that.rays);
    }

    @Override
    public int hashCode() {
        return rays.hashCode();
    }

    @Override
    public String toString() {
        return "rook on " + square + " " + rays;
    }
}
