package dev.rooksight.internal;

import java.util.Arrays;

/**
 * A row as it was written, before anyone has judged it: it may have any length, and cells that are
 * not cells. Past the size limit it goes on counting but stores nothing.
 */
public final class Row extends CellCounts {
    private final long line;
    private byte[] cells;
    private String firstUnknown = "";
    private boolean mendable = true;

    public Row(long line) {
        this.line = line;
        this.cells = new byte[8];
    }

    /** The letters and dots that start at an index, up to the limit. If they fill the array, it is taken over. */
    public Row(long line, byte[] bytes, int from, int to) {
        this.line = line;
        int limit = Math.min(to, from + RowValidator.MAX_SIDE);
        int end = Cells.nextPiece(bytes, from, limit);
        for (; end < limit && Cells.isLetter(bytes[end]); end = Cells.nextPiece(bytes, end + 1, limit)) {
            letters |= bit(bytes[end]);
            dots--;
        }
        size = end - from;
        dots += size;
        cells = size == bytes.length ? bytes : Arrays.copyOfRange(bytes, from, end);
    }

    /** Adds a character, whether or not it is a cell. */
    public void add(int c) {
        byte cell = Cells.of(c);
        switch (cell) {
            case Cells.UNKNOWN -> {
                addUnknown(String.valueOf((char) c));
                return;
            }
            case Cells.EMPTY -> dots++;
            case Cells.BLANK -> blanks++;
            default -> letters |= bit(cell);
        }
        store(cell);
    }

    public void addAll(String characters) {
        for (int i = 0; i < characters.length(); i++) {
            add(characters.charAt(i));
        }
    }

    /** Adds a letter, whether or not chess has that piece. */
    public void addPiece(byte letter) {
        letters |= bit(letter);
        store(letter);
    }

    /** Adds something that stands where a cell should. */
    public void addUnknown(String text) {
        if (unknowns++ == 0) {
            firstUnknown = text;
        }
        store(Cells.UNKNOWN);
    }

    private void store(byte cell) {
        if (size < RowValidator.MAX_SIDE) {
            if (size == cells.length) {
                cells = Arrays.copyOf(cells, 2 * size);
            }
            cells[size] = cell;
        }
        size = Math.min(size, Integer.MAX_VALUE - 1) + 1;
    }

    /** Says that some of the line was passed over, so that a wrong length may be no slip of the pen. */
    public void forbidMending() {
        mendable = false;
    }

    /** Drops blanks from both ends; the caller has counted them. */
    public void trim(int leading, int trailing) {
        if (leading + trailing > 0 && size <= RowValidator.MAX_SIDE) {
            cells = Arrays.copyOfRange(cells, leading, size - trailing);
            size = cells.length;
            blanks -= leading + trailing;
        }
    }

    /** Whether every second cell is blank and no other is, as in {@code "p R p"}. */
    public boolean isSpaced() {
        boolean spaced = size % 2 == 1 && blanks == size / 2 && unknowns == 0 && size <= cells.length;
        for (int column = 1; spaced && column < size; column += 2) {
            spaced = cells[column] == Cells.BLANK;
        }
        return spaced;
    }

    /** Every second cell of a row that {@link #isSpaced}. */
    public Row withoutSpacing() {
        Row row = new Row(line);
        for (int column = 0; column < size; column += 2) {
            row.add(cells[column]);
        }
        return row;
    }

    public int leadingBlanks() {
        int count = 0;
        while (count < Math.min(size, cells.length) && cells[count] == Cells.BLANK) {
            count++;
        }
        return count;
    }

    public int trailingBlanks() {
        int count = 0;
        while (size <= cells.length && count < size && cells[size - 1 - count] == Cells.BLANK) {
            count++;
        }
        return count;
    }

    public long line() {
        return line;
    }

    public int count(char letter) {
        int count = 0;
        for (int column = 0; has(letter) && column < Math.min(size, cells.length); column++) {
            count += cells[column] == letter ? 1 : 0;
        }
        return count;
    }

    boolean isMendable() {
        return mendable && !hasPiece();
    }

    String firstUnknown() {
        return firstUnknown;
    }

    int firstUnknownColumn() {
        int column = 0;
        while (cells[column] != Cells.UNKNOWN) {
            column++;
        }
        return column;
    }

    /** The letters and dots, for a board to keep. */
    byte[] finish() {
        for (int column = 0; blanks > 0 && column < size; column++) {
            if (cells[column] == Cells.BLANK) {
                cells[column] = Cells.EMPTY;
            }
        }
        return cells.length == size ? cells : Arrays.copyOf(cells, size);
    }
}
