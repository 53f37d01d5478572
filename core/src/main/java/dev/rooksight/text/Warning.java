package dev.rooksight.text;

/** Something odd about an input that was read all the same. */
public final class Warning {
    /** The kinds, so that repeats can be summed up. A later release may add more. */
    public enum Kind {
        /** An all-empty row had the wrong length, and was given the right one. */
        MENDED_ROW,
        /** The board looks as if it was written without regard to case, which is colour. */
        LETTER_CASE,
        /** Lines of blank fields were read as rows, and may have been meant as margin. */
        BLANK_ROWS,
        /** A list of FENs held text that was not read. */
        SKIPPED_TEXT,
        /** Two FENs may be the halves of one that was wrapped. */
        WRAPPED_FEN,
        /** What follows a FEN's eighth rank was taken for pieces in hand. */
        POCKET,
        /** A board was passed over, since the input is read in another notation. */
        OTHER_NOTATION,
        /** A board is not 8×8, and text on or next to its rows was skipped, so a row or a column may be missing. */
        UNUSUAL_SIZE
    }

    private final Kind kind;
    private final long line;
    private final String reason;
    private final String source;

    Warning(Kind kind, String source, long line, String reason) {
        this.kind = kind;
        this.source = source;
        this.line = line;
        this.reason = reason;
    }

    public Kind kind() {
        return kind;
    }

    /** The line that it is about, counted from 1. */
    public long line() {
        return line;
    }

    /** Where and what, as one sentence. */
    public String message() {
        return BoardFormatException.place(source, line) + reason;
    }

    @Override
    public String toString() {
        return message();
    }
}
