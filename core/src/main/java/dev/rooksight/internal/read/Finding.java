package dev.rooksight.internal.read;

import dev.rooksight.internal.Planes;
import dev.rooksight.internal.Row;
import java.util.List;
import java.util.function.Supplier;

/** What a {@link Scanner} hands to the reader, in the order of the input. */
public sealed interface Finding {
    long line();

    /**
     * A board's rows as they were drawn.
     *
     * @param rows are made when asked for, since a few digits of a FEN can stand for megabytes
     */
    record Rows(long line, Supplier<List<Row>> rows, Confidence confidence, Layout layout) implements Finding {}

    /**
     * What stood around the rows. Labels may show that the board was drawn upside down or mirrored.
     *
     * @param textSkipped whether a label, a remark or prose on or next to the rows was left out
     */
    record Layout(boolean upsideDown, boolean mirrored, boolean textSkipped) {
        public static final Layout PLAIN = new Layout(false, false, false);
    }

    /** A sound 8×8 board from a fast path. */
    record Ready(long line, Planes planes) implements Finding {}

    record Refusal(long line, String reason) implements Finding {}

    /** It becomes a warning of the same kind. */
    record Note(long line, Kind kind, String reason) implements Finding {
        public enum Kind {
            BLANK_ROWS,
            SKIPPED_TEXT,
            WRAPPED_FEN,
            POCKET,
            OTHER_NOTATION
        }
    }
}
