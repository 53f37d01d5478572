package dev.rooksight.check.trace;

import dev.rooksight.Square;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trace.Read;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Sets the search for the rook apart from the walk. A search line names the rook and no other piece, there or in a
 * test on the line below, and begins to read before the walk does. It looks at each square once, and may go on between
 * the rays.
 */
public final class RookSearch {
    private static final Pattern ROOK = Pattern.compile("['\"]R['\"]|\\bROOK\\b|[=!]= *(?i:rook)\\b");
    private static final Pattern OTHER_PIECE = Pattern.compile("['\"][pB]['\"]");

    private RookSearch() {}

    public static Trace mark(Trace trace, char[][] board, SourceCode code) {
        Set<Integer> lines = new HashSet<>();
        Set<String> searched = new HashSet<>();
        boolean walking = false;
        boolean found = false;
        List<Read> reads = new ArrayList<>();
        for (Read read : trace.reads()) {
            // Once the rook is found, a test for one is part of the walk. Asking its row for the column is not.
            if (!walking && (!found || read.kind() == Trace.Kind.BULK) && seeksRook(read.line(), code)) {
                lines.add(read.line());
            }
            boolean search = lines.contains(read.line())
                    && (searched.add(read.line() + read.indexes()) || read.kind() == Trace.Kind.BULK);
            Square square = read.square();
            found |= search && square != null && Boards.get(board, square) == 'R';
            walking |= !search && read.kind() == Trace.Kind.INDEXED;
            reads.add(
                    search ? new Read(read.line(), read.row(), read.column(), read.square(), Trace.Kind.SEARCH) : read);
        }
        return new Trace(reads, trace.complete(), trace.oddIndex());
    }

    private static boolean seeksRook(int line, SourceCode code) {
        String below = code.line(line + 1).strip();
        boolean testsBelow = !ROOK.matcher(code.line(line)).find() && below.matches("(if|case)\\b.*");
        String text = code.line(line) + (testsBelow ? below : "");
        return ROOK.matcher(text).find() && !OTHER_PIECE.matcher(text).find();
    }
}
