package dev.rooksight.run;

import dev.rooksight.Square;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the lines that a driver writes while it traces. {@link Driver} has their form. */
final class TraceLines {
    private static final Pattern READ = Pattern.compile("@(\\d{1,9}) (-?\\d{1,9})(?: (-?\\d{1,9})( bulk)?)?");
    private static final Pattern ODD_INDEX = Pattern.compile("@(\\d+) odd (.*)");

    private TraceLines() {}

    /** @param negative whether a negative index counts from the far edge */
    static Trace parse(List<String> lines, char[][] board, Reply reply, boolean negative) {
        List<Trace.Read> reads = new ArrayList<>();
        boolean complete = reply.kind() != Reply.Kind.TIMEOUT;
        String oddIndex = "";
        for (int index = 0; index < lines.size(); index++) {
            Matcher read = READ.matcher(lines.get(index));
            Matcher odd = ODD_INDEX.matcher(lines.get(index));
            if (oddIndex.isEmpty() && odd.matches()) {
                oddIndex = "Line " + odd.group(1) + " used " + odd.group(2) + " as an index of the board.";
            }
            complete &= read.matches() && index < Trace.MAX_READS;
            if (!read.matches()) {
                continue;
            }
            int line = Integer.parseInt(read.group(1));
            int row = Integer.parseInt(read.group(2));
            if (read.group(3) != null) {
                int column = Integer.parseInt(read.group(3));
                Square square = new Square(
                        row + (negative && row < 0 ? board.length : 0),
                        column + (negative && column < 0 ? board[0].length : 0));
                Trace.Kind kind = read.group(4) == null ? Trace.Kind.INDEXED : Trace.Kind.BULK;
                reads.add(new Trace.Read(line, row, column, Boards.contains(board, square) ? square : null, kind));
            } else if (reply.isCrash() && index == lines.size() - 1) {
                // Anywhere else a missing row was only a bounds test.
                reads.add(new Trace.Read(line, row, null, null, Trace.Kind.INDEXED));
            }
        }
        if (reads.size() > Trace.MAX_READS) {
            // The read that crashed it is worth more than the thousandth.
            int fatal = reply.isCrash() && reads.get(reads.size() - 1).square() == null ? 1 : 0;
            reads.subList(Trace.MAX_READS - fatal, reads.size() - fatal).clear();
        }
        return new Trace(reads, complete, oddIndex);
    }
}
