package dev.rooksight.check;

import dev.rooksight.Board;
import dev.rooksight.Square;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Trace;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Traces that are written out by hand. */
public final class Traces {
    private static final Pattern READ = Pattern.compile("(\\d+)([sb]?)\\[(-?\\d+)]\\[(-?\\d+)]");

    private Traces() {}

    /**
     * From reads such as {@code 5[0][1]}: the line, {@code s} for the search or {@code b} for a read in bulk, and the
     * indexes. A negative index counts from the far edge. If the text ends in an ellipsis, the trace is not complete.
     */
    public static Trace of(Board board, String reads) {
        return new Trace(
                READ.matcher(reads).results().map(read -> read(board, read)).toList(),
                List.of(),
                !reads.endsWith("..."),
                null);
    }

    private static Trace.Read read(Board board, MatchResult read) {
        int row = Integer.parseInt(read.group(3));
        int column = Integer.parseInt(read.group(4));
        Square square = new Square(Math.floorMod(row, board.height()), Math.floorMod(column, board.width()));
        Trace.Kind kind = switch (read.group(2)) {
            case "s" -> Trace.Kind.SEARCH;
            case "b" -> Trace.Kind.BULK;
            default -> Trace.Kind.INDEXED;
        };
        boolean onBoard = row < board.height() && column < board.width();
        return new Trace.Read(Location.of(Integer.parseInt(read.group(1))), row, column, onBoard ? square : null, kind);
    }

    public static SourceCode code(String... lines) {
        return SourceCode.of(List.of(lines), Map.of());
    }
}
