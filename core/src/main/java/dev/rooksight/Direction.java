package dev.rooksight;

/** The four ways a rook slides, as the board is drawn: up is towards row 0. */
public enum Direction {
    UP("up", -1, 0),
    DOWN("down", 1, 0),
    LEFT("left", 0, -1),
    RIGHT("right", 0, 1);

    private final String word;
    private final int rowStep;
    private final int columnStep;

    Direction(String word, int rowStep, int columnStep) {
        this.word = word;
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    /** What one step adds to the row: -1, 0 or 1. */
    public int rowStep() {
        return rowStep;
    }

    /** What one step adds to the column: -1, 0 or 1. */
    public int columnStep() {
        return columnStep;
    }

    /** The name in lower case, as output spells it. */
    @Override
    public String toString() {
        return word;
    }
}
