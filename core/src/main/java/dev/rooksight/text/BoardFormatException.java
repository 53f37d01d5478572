package dev.rooksight.text;

/** Text that is not a board, though it nearly is or should be. The message says where and why. */
public final class BoardFormatException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final long line;

    BoardFormatException(String source, long line, String reason) {
        super(place(source, line) + reason);
        this.line = line;
    }

    /** The line at fault, counted from 1; 0 if the fault is the whole input's. */
    public long line() {
        return line;
    }

    static String place(String source, long line) {
        String place = line == 0 ? source : (source.isEmpty() ? "" : source + ", ") + "line " + line;
        return place.isEmpty() ? "" : place + ": ";
    }
}
