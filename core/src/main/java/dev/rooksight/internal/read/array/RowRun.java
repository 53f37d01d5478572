package dev.rooksight.internal.read.array;

import dev.rooksight.internal.CellCounts;
import dev.rooksight.internal.Row;
import dev.rooksight.internal.RowValidator;
import dev.rooksight.internal.read.Finding.Refusal;
import dev.rooksight.internal.read.Scanner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows that one bracket holds, and how much they look like a board. */
final class RowRun {
    final List<Row> rows = new ArrayList<>();
    private CellCounts total = new CellCounts();

    /** What opened the last row: a bracket, or {@code "} for any string. */
    char mark;

    /** Whether that row had a second pair of brackets, so that alone it is a board: {@code ["R.p"]}. */
    boolean wrapped;

    /** The first thing among the rows that is no row. */
    @Nullable
    Refusal stray;

    private @Nullable Refusal fault;

    /** Whether they have been refused already, for their size. */
    boolean refused;

    void add(Row row, char opener) {
        if (!refused && rows.size() <= RowValidator.MAX_SIDE) {
            rows.add(row);
            total = total.plus(row);
            mark = opener;
            wrapped = false;
        }
    }

    void spoil(long line, String reason) {
        fault = fault == null ? new Refusal(line, reason) : fault;
    }

    /** Program code is full of things this small, and of lists that have each kind of square once. */
    private boolean isTiny() {
        int cells = total.size() - total.unknowns();
        return cells < (rows.size() == 1 ? 5 : 3 * Math.max(3, rows.size())) || cells == total.kinds();
    }

    private boolean couldBeBoard(Bracket list) {
        if (list.isWordless && mark == '[') {
            return true;
        } else if (total.dots() > 0) {
            return total.has('R') || total.has('r') || !isTiny();
        }
        // Without dots, it may be words such as "Brand", or the patterns in count("Rp") + count("pR").
        boolean listed = mark != '"' || list.hasComma || list.isWordless || wrapped;
        return total.has('R') && 10 * total.unknowns() < total.size() && listed;
    }

    boolean isSurelyBoard(Bracket list) {
        boolean usual = mark == list.mark && total.dots() > 0;
        return couldBeBoard(list) && (list.announced || usual || !isTiny());
    }

    /** Reports the board, or its fault if it is surely meant for a board. True if it was refused. */
    boolean report(Bracket list, Scanner scanner) {
        if (refused || !couldBeBoard(list)) {
            return refused;
        }
        boolean sure = isSurelyBoard(list);
        fault = fault == null ? stray : fault;
        // Among code a fault needs more evidence than a board: in a list of names, "pt_BR" is nearly a row.
        boolean likePuzzle = total.has('R') && total.dots() > 8;
        boolean telling = list.calledBoard || (total.dots() > 0 && total.has('R')) || !isTiny();
        scanner.convincing |= sure && telling && (fault == null ? total.has('R') || mark != '"' : likePuzzle);
        if (fault == null) {
            scanner.report(rows, !sure, false, false);
        } else if (sure) {
            scanner.refuse(fault.line(), fault.reason());
        }
        return fault != null && sure;
    }
}
