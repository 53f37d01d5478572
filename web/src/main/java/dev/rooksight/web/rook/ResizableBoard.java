package dev.rooksight.web.rook;

import dev.rooksight.Board;
import dev.rooksight.Piece;
import dev.rooksight.Square;
import java.util.Arrays;

/**
 * A board that keeps the pieces which shrinking hides, so that growing brings them back.
 *
 * @param whole at least as large as what is shown, which is its top left corner
 */
record ResizableBoard(Board whole, int width, int height) {
    static ResizableBoard of(Board board) {
        return new ResizableBoard(board, board.width(), board.height());
    }

    Board shown() {
        return corner(whole.toArray(), width, height);
    }

    ResizableBoard resized(int newWidth, int newHeight) {
        Board grown = corner(whole.toArray(), Math.max(newWidth, whole.width()), Math.max(newHeight, whole.height()));
        return new ResizableBoard(grown, newWidth, newHeight);
    }

    int hiddenPieces() {
        int hidden = 0;
        char[][] cells = whole.toArray();
        for (int row = 0; row < cells.length; row++) {
            for (int column = row < height ? width : 0; column < cells[row].length; column++) {
                hidden += cells[row][column] == '.' ? 0 : 1;
            }
        }
        return hidden;
    }

    ResizableBoard cleared() {
        return of(corner(new char[0][], width, height));
    }

    /** A dot, or the letter that stands there already, empties the square. */
    ResizableBoard toggled(Square square, char letter) {
        boolean clears = letter == '.'
                || letter == whole.pieceAt(square).map(Piece::letter).orElse('.');
        return new ResizableBoard(
                clears ? whole.without(square) : whole.with(square, new Piece(letter)), width, height);
    }

    /** The piece replaces whatever stands there. */
    ResizableBoard moved(Square from, Square to) {
        return whole.pieceAt(from)
                .map(piece -> new ResizableBoard(whole.without(from).with(to, piece), width, height))
                .orElse(this);
    }

    private static Board corner(char[][] from, int width, int height) {
        char[][] cells = new char[height][width];
        for (int row = 0; row < height; row++) {
            Arrays.fill(cells[row], '.');
            if (row < from.length) {
                System.arraycopy(from[row], 0, cells[row], 0, Math.min(width, from[row].length));
            }
        }
        return Board.of(cells);
    }
}
