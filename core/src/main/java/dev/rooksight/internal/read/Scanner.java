package dev.rooksight.internal.read;

import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Row;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Finds one notation's rows among the lines. Whether they make a valid board is decided later. */
public abstract class Scanner {
    /** More 8×8 boards than the text that decides the notation can hold as arrays or grids. */
    private static final int MAX_WHOLE_BOARDS = 1024;

    final ArrayDeque<Finding> findings = new ArrayDeque<>();

    /** The first line of each whole 8×8 board, for the warning that one was passed over. */
    final List<Long> wholeBoards = new ArrayList<>();

    private Confidence confidence = Confidence.UNLIKELY;
    private long rowsFound;

    protected abstract void scan(Line line);

    /** Passes over a line that another notation has taken. */
    protected void skip(long line) {
        scan(new Line("", line, true, true));
    }

    /** The fast path: takes a line in the notation's plainest spelling, or declines it and changes nothing. */
    protected abstract boolean scanPlain(Bytes bytes, long line);

    protected abstract boolean isInsideBoard();

    protected abstract void finish();

    /** Whether anything that it found so far, valid or not, has at least this confidence. */
    public final boolean hasFound(Confidence least) {
        return confidence.isAtLeast(least);
    }

    /** Whether all its rows so far are strings with no bracket around them, and so could be the lines of a grid. */
    protected boolean hasOnlyLooseStrings() {
        return false;
    }

    /** How many rows with no bad cell its likely boards have, the one that it is still reading included. */
    protected long rowsFound() {
        return rowsFound;
    }

    protected final void report(Finding finding, Confidence level) {
        confidence = hasFound(level) ? confidence : level;
        findings.add(finding);
    }

    public final void report(List<Row> rows, Confidence level, Finding.Layout layout) {
        long line = rows.get(0).line();
        boolean whole = rows.size() == 8 && Text.count(rows, row -> row.size() == 8 && row.unknowns() == 0) == 8;
        if (whole && wholeBoards.size() < MAX_WHOLE_BOARDS) {
            wholeBoards.add(line);
        }
        Confidence raised = whole ? Confidence.CERTAIN : level;
        rowsFound += raised.isAtLeast(Confidence.LIKELY) ? Text.count(rows, row -> row.unknowns() == 0) : 0;
        report(new Finding.Rows(line, () -> rows, raised, layout), raised);
    }

    public final void warn(long line, Finding.Note.Kind kind, String reason) {
        findings.add(new Finding.Note(line, kind, reason));
    }

    public final void refuse(long line, String reason) {
        refuse(line, reason, Confidence.LIKELY);
    }

    public final void refuse(long line, String reason, Confidence level) {
        report(new Finding.Refusal(line, reason), level);
    }

    public final void refuse(Fault fault) {
        refuse(fault.line(), fault.reason());
    }
}
