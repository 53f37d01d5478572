package dev.rooksight;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Squares;
import java.util.Arrays;

/**
 * The fast count for any size. A ray joins two neighbouring pieces of a row or column, so it is
 * enough to meet the pieces in reading order and remember the last one in each column. That reads
 * memory once and in order, where walking down a column of a wide board misses the cache at every
 * step. The extra memory is a few numbers a column.
 */
final class Sweep {
    /** Stands for the piece beyond the edge, which neither looks nor counts. */
    private static final byte EDGE = 0;

    private final Rules rules;
    private final byte rook;
    private final byte[] above;
    private final int[] aboveRow;

    /** For distinct counts: whether the piece above has been counted. */
    private final boolean[] aboveCounted;

    /** For distinct moves: how many empty squares below that piece were counted along their rows. */
    private final int[] crossed;

    private int total;

    private Sweep(int width, Rules rules) {
        this.rules = rules;
        rook = (byte) (rules.side() == Side.WHITE ? 'R' : 'r');
        above = new byte[width];
        aboveRow = new int[width];
        aboveCounted = new boolean[width];
        crossed = new int[width];
        Arrays.fill(aboveRow, -1);
    }

    static int count(Squares squares, Rules rules) {
        Sweep sweep = new Sweep(squares.width(), rules);
        for (int row = 0; row < squares.height(); row++) {
            sweep.row(row, squares.row(row));
        }
        for (int column = 0; column < squares.width(); column++) {
            sweep.descend(squares.height(), column, EDGE);
        }
        return sweep.total;
    }

    private void row(int row, byte[] cells) {
        int width = above.length;
        byte left = EDGE;
        int leftColumn = -1;
        while (true) {
            int column = Cells.nextPiece(cells, leftColumn + 1, width);
            byte piece = column < width ? cells[column] : EDGE;
            if (piece != EDGE) {
                descend(row, column, piece);
            }
            if (left == rook || piece == rook) {
                countEmpty(column - leftColumn - 1, left, piece);
                countPiece(leftColumn, left);
                countPiece(column, piece);
                if (rules.countsMoves() && rules.isDistinct()) {
                    for (int between = leftColumn + 1; between < column; between++) {
                        crossed[between]++;
                    }
                }
            }
            if (piece == EDGE) {
                return;
            }
            left = piece;
            leftColumn = column;
        }
    }

    /** Counts the rays between a piece and the one above it, whose place it then takes. */
    private void descend(int row, int column, byte piece) {
        boolean seen = above[column] == rook || piece == rook;
        if (seen) {
            countEmpty(row - aboveRow[column] - 1 - crossed[column], above[column], piece);
            countPiece(column, above[column]);
        }
        above[column] = piece;
        aboveRow[column] = row;
        aboveCounted[column] = false;
        crossed[column] = 0;
        if (seen) {
            countPiece(column, piece);
        }
    }

    /** Counts the empty squares between two pieces, at least one of them a rook. */
    private void countEmpty(int empty, byte one, byte other) {
        if (rules.countsMoves()) {
            total += one == other && !rules.isDistinct() ? 2 * empty : empty;
        }
    }

    /** Counts a column's latest piece, if it is worth a count to the rook beside it. */
    private void countPiece(int column, byte piece) {
        boolean enemy = piece != EDGE && (piece < 'a') != (rook < 'a');
        boolean target = rules.countsMoves() || rules.target() == Target.ANY || Cells.lowerCase(piece) == 'p';
        if (enemy && target && !aboveCounted[column]) {
            total++;
            aboveCounted[column] = rules.isDistinct();
        }
    }
}
