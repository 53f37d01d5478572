package dev.rooksight;

/**
 * A place as array indexes: row 0 is the top and column 0 the left. Its chess name depends on the
 * board's height, so that is {@link Board#nameOf}.
 */
public record Square(int row, int column) {
    /** The square that many steps away, which may be off the board. */
    public Square step(Direction direction, int steps) {
        return new Square(row + steps * direction.rowStep(), column + steps * direction.columnStep());
    }

    /** As in code: {@code [3][5]}. */
    @Override
    public String toString() {
        return "[" + row + "][" + column + "]";
    }
}
