package dev.rooksight;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * The puzzle, solved plainly: find each rook, and step away from it in four directions until
 * something is in the way. Every explanation comes from this walk, and every faster count is tested
 * against it.
 *
 * <p>Rooks block one another, so no square is crossed twice in the same direction. However many
 * rooks there are, the work is at most five looks a square.
 */
final class Walk {
    private Walk() {}

    static Ray ray(Board board, Square rook, Direction direction, Rules rules) {
        int empty = 0;
        Square next = rook.step(direction, 1);
        while (board.contains(next) && board.pieceAt(next).isEmpty()) {
            empty++;
            next = next.step(direction, 1);
        }
        Piece piece = board.contains(next) ? board.pieceAt(next).orElseThrow() : null;
        return new Ray(rook, direction, empty, piece, rules);
    }

    static Rook rook(Board board, Square square, Rules rules) {
        List<Ray> rays = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            rays.add(ray(board, square, direction, rules));
        }
        return new Rook(square, rays);
    }

    static int count(Board board, Rules rules) {
        int total = 0;
        BitSet counted = new BitSet();
        for (Rook rook : rules.rooks(board)) {
            for (Ray ray : rook.rays()) {
                // A ray's moves are its first squares; its capture, if it has one, is the last of them.
                int first = rules.countsMoves() ? 1 : ray.empty() + 1;
                int last = rules.countsMoves() || ray.isCapture() ? ray.moves() : 0;
                for (int distance = first; distance <= last; distance++) {
                    Square square = rook.square().step(ray.direction(), distance);
                    counted.set(square.row() * board.width() + square.column());
                    total++;
                }
            }
        }
        return rules.isDistinct() ? counted.cardinality() : total;
    }

    /** The rooks in reading order, each walked only when asked for: a board may hold millions. */
    static Iterator<Rook> rooks(Board board, Rules rules) {
        char letter = rules.side() == Side.WHITE ? 'R' : 'r';
        int width = board.width();
        int squares = width * board.height();
        return new Iterator<>() {
            private int index;

            @Override
            public boolean hasNext() {
                while (index < squares && board.squares().row(index / width)[index % width] != letter) {
                    index++;
                }
                return index < squares;
            }

            @Override
            public Rook next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                Square square = new Square(index / width, index % width);
                index++;
                return rook(board, square, rules);
            }
        };
    }
}
