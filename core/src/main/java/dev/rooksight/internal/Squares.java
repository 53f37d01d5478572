package dev.rooksight.internal;

import java.util.Arrays;
import java.util.Collections;

/**
 * A board's bytes: a letter or a dot for each square. They are kept in one array, or in an array a
 * row. The first is cheap to make by the million; the second lets a huge board be read row by row
 * and never copied.
 */
public final class Squares {
    private final int width;
    private final int height;
    private final byte[][] arrays;

    /** Takes the arrays over: either one for all squares in reading order, or one for each row. */
    public Squares(int width, int height, byte[]... arrays) {
        this.width = width;
        this.height = height;
        this.arrays = arrays;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public byte at(int row, int column) {
        return arrayOf(row)[offsetOf(row) + column];
    }

    /** The array that holds a row, for loops that only read it. */
    public byte[] arrayOf(int row) {
        return arrays[arrays.length == 1 ? 0 : row];
    }

    /** Where the row starts in that array. */
    public int offsetOf(int row) {
        return arrays.length == 1 ? row * width : 0;
    }

    /** A changed copy, which shares the arrays that it leaves alone. */
    public Squares with(int row, int column, byte cell) {
        byte[] changed = arrayOf(row).clone();
        changed[offsetOf(row) + column] = cell;
        byte[][] copy = arrays.clone();
        copy[arrays.length == 1 ? 0 : row] = changed;
        return new Squares(width, height, copy);
    }

    /** Turns squares that no board has adopted yet, in place. They must be in an array a row. */
    public Squares turned(boolean upsideDown, boolean mirrored) {
        if (upsideDown) {
            Collections.reverse(Arrays.asList(arrays));
        }
        for (int row = 0; mirrored && row < height; row++) {
            byte[] cells = arrays[row];
            for (int left = 0, right = width - 1; left < right; left++, right--) {
                byte cell = cells[left];
                cells[left] = cells[right];
                cells[right] = cell;
            }
        }
        return this;
    }
}
