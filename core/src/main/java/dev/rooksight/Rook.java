package dev.rooksight;

import java.util.ArrayList;
import java.util.List;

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

    @Override
    public String toString() {
        return "rook on " + square + " " + rays;
    }
}
