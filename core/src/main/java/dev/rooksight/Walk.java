package dev.rooksight;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * The plain solution of {@link RookCaptures} under any rules, keeping what each ray meets. Every
 * explanation comes from this walk.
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
