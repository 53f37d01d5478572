package dev.rooksight.text;

import dev.rooksight.Board;
import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Row;
import java.util.List;

/** What a {@link Scanner} hands to the reader, in the order of the input. */
sealed interface Finding {
    /** An array's or a grid's rows as they were drawn, and how its labels say to turn them. */
    record Rows(List<Row> rows, boolean upsideDown, boolean mirrored) implements Finding {}

    /** A FEN's ranks as text. A few digits can stand for megabytes, so they are expanded last. */
    record Ranks(List<String> ranks, long line) implements Finding {}

    /** A board that needs no judging. */
    record Ready(Board board, long line) implements Finding {}

    record Refusal(Fault fault) implements Finding {}

    record Note(Warning.Kind kind, long line, String reason) implements Finding {}
}
