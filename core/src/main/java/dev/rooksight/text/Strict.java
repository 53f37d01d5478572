package dev.rooksight.text;

import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Squares;

/** The puzzle's own constraints. */
final class Strict {
    private Strict() {}

    static void check(Squares squares, long line) {
        if (squares.width() != 8 || squares.height() != 8) {
            throw new Fault(
                    line,
                    "the board is " + squares.width() + " wide and " + squares.height()
                            + " high; the puzzle's board is 8 x 8");
        }
        int rooks = 0;
        for (int square = 0; square < 64; square++) {
            char cell = (char) squares.at(square / 8, square % 8);
            if (!Line.isOneOf(cell, "RBp.")) {
                throw new Fault(
                        line,
                        "row " + square / 8 + ", column " + square % 8 + ": found '" + cell
                                + "'; the puzzle allows only 'R', 'B', 'p' and '.'");
            }
            rooks += cell == 'R' ? 1 : 0;
        }
        if (rooks != 1) {
            throw new Fault(line, "the board has " + rooks + " white rooks; the puzzle has exactly one rook 'R'");
        }
    }
}
