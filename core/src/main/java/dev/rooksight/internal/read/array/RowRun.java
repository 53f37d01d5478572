package dev.rooksight.internal.read.array;

import dev.rooksight.internal.CellCounts;
import dev.rooksight.internal.Row;
import dev.rooksight.internal.RowValidator;
import dev.rooksight.internal.read.Confidence;
import dev.rooksight.internal.read.Finding.Layout;
import dev.rooksight.internal.read.Finding.Refusal;
import dev.rooksight.internal.read.Scanner;
import dev.rooksight.internal.read.Text;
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

    /** Whether the rows are strings that mean the same as lines of a grid, where a space is no square. */
    boolean couldBeGrid() {
        return mark == '"' && total.blanks() == 0;
    }

    boolean isLikelyBoard(Bracket list) {
        return confidence(list).isAtLeast(Confidence.LIKELY);
    }

    private Confidence confidence(Bracket list) {
        if (!hasCellsOfBoard(list)) {
            return Confidence.UNLIKELY;
        }
        boolean usual = mark == list.mark && total.dots() > 0;
        if (isTiny() && !list.announced && !usual) {
            return Confidence.POSSIBLE;
        }
        boolean anywhere = list.calledBoard || (total.dots() > 0 && total.has('R')) || !isTiny();
        // Among code a fault needs more evidence than a board: in a list of names, "pt_BR" is nearly a row.
        boolean valid = fault == null && stray == null;
        boolean likePuzzle = valid ? (total.has('R') || mark != '"') : (total.has('R') && total.dots() > 8);
        return anywhere && likePuzzle ? Confidence.CERTAIN : Confidence.LIKELY;
    }

    private boolean hasCellsOfBoard(Bracket list) {
        if (list.isWordless && mark == '[') {
            return true;
        } else if (total.dots() > 0) {
            return total.has('R') || total.has('r') || !isTiny();
        }
        // Without dots, it may be words such as "Brand", or the patterns in count("Rp") + count("pR").
        boolean listed = mark != '"' || list.hasComma || list.isWordless || wrapped;
        boolean large = rows.size() > 3 && total.size() - total.unknowns() >= 16;
        return total.has('R') && 10 * total.unknowns() < total.size() && (listed || large);
    }

    /** Reports the board, or its fault if it is likely meant for a board. True if it was refused. */
    boolean report(Bracket list, boolean textSkipped, Scanner scanner) {
        Confidence confidence = confidence(list);
        if (refused || confidence == Confidence.UNLIKELY) {
            return refused;
        }
        Refusal refusal = fault == null ? stray : fault;
        if (refusal == null) {
            removeSpacing();
            scanner.report(rows, confidence, new Layout(false, false, textSkipped));
            return false;
        } else if (confidence == Confidence.POSSIBLE) {
            return false;
        }
        scanner.refuse(refusal.line(), refusal.reason(), confidence);
        return true;
    }

    /** In {@code "p R p B"} the spaces are empty squares, unless every row has one between each two cells. */
    private void removeSpacing() {
        boolean wide = total.dots() > 0 || rows.get(0).size() > 3;
        if (mark == '"' && wide && Text.count(rows, row -> row.isSpaced() || row.dots() > 0) == rows.size()) {
            rows.replaceAll(row -> row.isSpaced() ? row.withoutSpacing() : row);
        }
    }
}
