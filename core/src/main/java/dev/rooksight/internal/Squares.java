package dev.rooksight.internal;

import java.util.Arrays;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** A board's bytes: a letter or a dot for each square. An array a row lets a huge board be read and never copied. */
public final class Squares {
    private final byte[][] rows;

    /** Takes the arrays over. */
    public Squares(byte[][] rows) {
        this.rows = rows;
    }

    public int width() {
        return rows[0].length;
    }

    public int height() {
        return rows.length;
    }

    /** The array itself, for loops that only read it. */
    public byte[] row(int row) {
        return rows[row];
    }

    /** A changed copy, which shares the rows that it leaves alone. */
    public Squares with(int row, int column, byte cell) {
        byte[][] copy = rows.clone();
        copy[row] = rows[row].clone();
        copy[row][column] = cell;
        return new Squares(copy);
    }

    /** Turns squares that no board has adopted yet, in place. */
    public Squares turned(boolean upsideDown, boolean mirrored) {
        if (upsideDown) {
            Collections.reverse(Arrays.asList(rows));
        }
        for (int row = 0; mirrored && row < rows.length; row++) {
            byte[] cells = rows[row];
            for (int left = 0, right = cells.length - 1; left < right; left++, right--) {
                byte cell = cells[left];
                cells[left] = cells[right];
                cells[right] = cell;
            }
        }
        return this;
    }

    public char[][] toArray() {
        char[][] cells = new char[height()][width()];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length; column++) {
                cells[row][column] = (char) rows[row][column];
            }
        }
        return cells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Squares that && Arrays.deepEquals(rows, that.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(rows);
    }
}
