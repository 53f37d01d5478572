package dev.rooksight.check.rook.trace;

import dev.rooksight.Square;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trace.Read;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Sets the search for the rook apart from the walk. A line is part of the search only if both its text and its reads say
 * so: it tests for the rook and for no other piece, and it scans the board. Any doubt leaves it in the walk.
 */
public final class RookSearch {
    private static final String THE_ROOK = "(['\"]R['\"]|\\bROOK\\b|\\.Rook\\b)";

    /** The rook is compared with something, or looked up in it. A line that only cuts a string at the rook is no search. */
    private static final Pattern ROOK = Pattern.compile("[=!]= *(" + THE_ROOK + "|(?i:rook)\\b)|" + THE_ROOK
            + " *([=!]=|(not )?in\\b)" + "|(?i:index|find|includes|contains|count|chr)\\w{0,80}\\(.{0,400}" + THE_ROOK);

    private static final String OTHER_CELL = "['\"][pB.]";
    private static final Pattern VARIABLE_TEST = Pattern.compile("if\\W+(\\w+) *==.*");

    /** So many reads are shown at each end of a stretch of the search, and around a rook. */
    private static final int MARGIN = 2;

    private RookSearch() {}

    public static Trace mark(Trace trace, char[][] board, SourceCode code) {
        Map<Location, List<Read>> byLine = new LinkedHashMap<>();
        trace.reads()
                .forEach(read -> byLine.computeIfAbsent(read.at(), unused -> new ArrayList<>())
                        .add(read));
        Set<Location> beforeRook = linesUpToRook(trace, board);
        // A line that begins later may only ask the rook's row for its column.
        byLine.entrySet().removeIf(line -> {
            List<Read> reads = line.getValue();
            boolean asksRow = reads.stream().anyMatch(read -> isRook(read, board))
                    && reads.stream().allMatch(read -> read.kind() == Trace.Kind.BULK);
            boolean inTime = beforeRook.contains(line.getKey()) || asksRow;
            return !(inTime && isScan(reads) && testsOnlyForRook(line.getKey(), code));
        });
        List<Read> marked = trace.reads().stream()
                .map(read -> byLine.containsKey(read.at())
                        ? new Read(read.at(), read.row(), read.column(), read.square(), Trace.Kind.SEARCH)
                        : read)
                .toList();
        return new Trace(marked, trace.writes(), trace.complete(), trace.oddIndex());
    }

    /** Those that read anything up to and including the first rook. Whatever they do, they cannot be walking from it. */
    static Set<Location> linesUpToRook(Trace trace, char[][] board) {
        Set<Location> lines = new HashSet<>();
        for (Read read : trace.reads()) {
            lines.add(read.at());
            if (isRook(read, board)) {
                break;
            }
        }
        return lines;
    }

    /** The stretches of a marked trace in which the search only goes from one square to the next. */
    public static List<Steps.Fold> folds(Trace trace, char[][] board) {
        List<Steps.Fold> folds = new ArrayList<>();
        List<Read> reads = trace.reads();
        for (int from = 0, to = 0; to <= reads.size(); to++) {
            if (to == reads.size() || !reads.get(to).isSearch() || isRook(reads.get(to), board)) {
                if (to - from > 3 * MARGIN) {
                    folds.add(new Steps.Fold(from + MARGIN, to - MARGIN + 1));
                }
                from = to + 1;
            }
        }
        return folds;
    }

    private static boolean isRook(Read read, char[][] board) {
        Square square = read.square();
        return square != null && Boards.get(board, square) == 'R';
    }

    /** A scan never comes back to a square, though it may look at one twice before it goes on. */
    private static boolean isScan(List<Read> reads) {
        Set<String> seen = new HashSet<>();
        String previous = "";
        for (Read read : reads) {
            if (!seen.add(read.indexes()) && !read.indexes().equals(previous)) {
                return false;
            }
            previous = read.indexes();
        }
        return true;
    }

    /** The test may be on the line below, if nothing tests the same variable for another piece. */
    private static boolean testsOnlyForRook(Location at, SourceCode code) {
        String line = code.line(at);
        if (ROOK.matcher(line).find()) {
            return !Pattern.compile(OTHER_CELL).matcher(line).find();
        }
        String below = code.line(new Location(at.file(), at.line() + 1)).strip();
        Matcher test = VARIABLE_TEST.matcher(below);
        return test.matches()
                && ROOK.matcher(below).find()
                && code.lines(at.file()).stream()
                        .noneMatch(Pattern.compile("\\b" + test.group(1) + "\\b[^(\\[]{0,8}" + OTHER_CELL)
                                .asPredicate());
    }
}
