package dev.rooksight.internal.read.grid;

import static dev.rooksight.internal.read.grid.GridLine.NO_LABEL;

import dev.rooksight.internal.CellCounts;
import dev.rooksight.internal.Row;
import dev.rooksight.internal.read.Confidence;
import dev.rooksight.internal.read.Finding;
import dev.rooksight.internal.read.Finding.Layout;
import dev.rooksight.internal.read.Scanner;
import dev.rooksight.internal.read.Text;
import java.util.ArrayList;
import java.util.List;

/** Rows that stand together, and what they come to: a board, several boards, an error or nothing. */
final class Grid {
    final List<GridLine> lines = new ArrayList<>();
    final List<Row> rows = new ArrayList<>();
    private CellCounts total = new CellCounts();

    /** Whether some line has sound cells and little else. */
    boolean onlyCells;

    /** How many file letters it has; negative if they run backwards. */
    int files;

    /** How many columns its header names, with letters or with numbers; 0 if it has none. */
    int columns;

    /** Whether a line of text touches it, above or below, or a mark stands beside only some of its rows. */
    boolean touchesText;

    /** How many rows are above the last rule, such as {@code +---+}. */
    int aboveRule;

    /** A line of text between this grid and the one before, or 0. */
    long textAbove;

    void add(GridLine line) {
        // What was taken for margin in only one of two rows may have been a cell.
        if (height() > 0 && !lines.get(height() - 1).margin.equals(line.margin)) {
            rows.get(height() - 1).forbidMending();
            line.row.forbidMending();
            touchesText = true;
        }
        lines.add(line);
        rows.add(line.row);
        total = total.plus(line.row);
        onlyCells |= line.onlyCells && line.row.unknowns() == 0;
    }

    int height() {
        return rows.size();
    }

    int width() {
        return rows.isEmpty() ? 0 : rows.get(0).size();
    }

    /** Whether empty squares are written as dots, so that blank fields around them are margin. */
    boolean isDotted() {
        return total.dots() > 1;
    }

    /** Blank fields are no row below dots, nor with no label below a labelled board that is square or down to rank 1. */
    boolean isEndedBy(GridLine line) {
        boolean labelled = height() > 1 && lines.get(0).labelLeft && lines.get(1).labelLeft;
        boolean whole = labelled && (height() == width() || lines.get(height() - 1).label == 1);
        return line.row.isAllBlank() && (isDotted() || (whole && !line.labelLeft));
    }

    Confidence confidence() {
        if (isNoise()) {
            return Confidence.UNLIKELY;
        } else if (columns > 0 && total.has('R')) {
            return Confidence.CERTAIN;
        } else if (couldBeText()) {
            return Confidence.POSSIBLE;
        }
        return isLikePuzzle() ? Confidence.CERTAIN : Confidence.LIKELY;
    }

    /** Code and prose often have a few cells among their words, but seldom pieces with dots, or four in a row. */
    boolean isNoise() {
        boolean even = total.size() == width() * height() && total.unknowns() == 0;
        int fewest = total.has('R') ? 6 : even ? 8 : 32;
        boolean hasEmpty =
                total.hasPiece() ? total.dots() + total.blanks() > 0 : even && total.dots() > 0 && width() > 3;
        boolean full = total.has('R') && Math.min(width(), height()) > 3;
        return onlyCells ? total.isAllBlank() && width() < 4 : !(hasEmpty || full) || total.size() < fewest;
    }

    /** Two lines of "...", of "p, q" or of "p" could as well be code or prose. */
    private boolean couldBeText() {
        boolean small = total.hasPiece()
                ? total.dots() == 0 && (width() < 3 || (total.blanks() == 0 && total.size() < 9))
                : width() < 4;
        return small || (!onlyCells && !total.has('R') && total.size() < 32);
    }

    /** Real boards are mostly empty, or large. Names such as _Rp, and lines that are only indented, are neither. */
    private boolean isLikePuzzle() {
        boolean clean = total.size() >= 16 || Text.count(lines, line -> !line.onlyCells && line.row.hasPiece()) == 0;
        boolean sparse = clean && total.has('R') && 2 * (total.dots() + total.blanks()) >= total.size();
        boolean even = Math.abs(total.size() - width() * height()) <= height() && total.unknowns() < 2;
        // Two squares wide, it may be a list with a letter a line.
        boolean list = width() < 3 && (total.dots() == 0 || height() > 3 || !lines.get(0).onlyCells);
        boolean large = total.dots() > 4 && Math.min(width(), height()) > 4;
        boolean dense = total.has('R') && total.unknowns() == 0 && Math.min(width(), height()) > (onlyCells ? 2 : 3);
        return even && ((sparse && !list) || large || dense);
    }

    /** Takes off the blank fields at the sides that are no squares: the margin around dots, or a frame's outside. */
    void trim() {
        while (isDotted() && (rows.get(0).isAllBlank() || hasUnderscoresForFrame())) {
            rows.remove(0);
            lines.remove(0);
        }
        int left = isDotted() ? Integer.MAX_VALUE : 1;
        int right = left;
        for (Row row : rows) {
            left = Math.min(left, row.leadingBlanks());
            right = Math.min(right, row.trailingBlanks());
        }
        // If all rows of dots end in one column, a remark further out may have widened the margin of some.
        int end = height() == 0 ? 0 : width() - rows.get(0).trailingBlanks();
        boolean flush = isDotted() && Text.count(rows, row -> row.size() - row.trailingBlanks() == end) == height();
        boolean framed = height() > 0 && left + right == 2 && hasRoomForFrame();
        // On a board with no empty square, the one blank field of each row follows a trailing separator.
        boolean trailing = right == 1 && total.blanks() == height() && width() == height() + 1 && height() > 3;
        CellCounts trimmed = new CellCounts();
        for (GridLine line : lines) {
            if (isDotted() || trailing || (line.barred && framed)) {
                line.row.trim(left, flush ? line.row.size() - end : Math.min(right, line.row.size() - left));
            } else if (line.barred) {
                line.row.trim(line.labelLeft ? left : 0, line.labelRight ? right : 0);
            }
            // With no frame to take it off, a field that a word fills would pass for an empty square.
            line.row.trim(left == 0 && line.wordInFirstField ? 1 : 0, right == 0 && line.wordInLastField ? 1 : 0);
            trimmed = trimmed.plus(line.row);
        }
        total = trimmed;
    }

    /** Whether blank fields at both ends of each row are a frame's outside. In a table with no border they are squares. */
    private boolean hasRoomForFrame() {
        GridLine top = lines.get(0);
        if (columns > 0) {
            return width() - 2 >= columns;
        } else if (top.labelLeft && !top.labelRight && !top.barBeforeLabel && aboveRule == 0) {
            return width() != height() + 1;
        }
        return width() != height() || Text.count(lines, line -> line.tight) == 0;
    }

    private boolean hasUnderscoresForFrame() {
        return height() > 1 && lines.get(0).underscores && lines.get(1).barred;
    }

    void report(Scanner found) {
        int stride = sheetStride();
        if (isNoise() || height() == 1) {
            // A lone line of dots is more likely a divider, unless it is about as long as a row.
            if (onlyCells && width() > 4 && (total.hasPiece() || width() < 10)) {
                String expected = "expected a grid of two rows or more with no blank line or text between them";
                found.refuse(rows.get(0).line(), "found a row of " + width() + " cells alone, " + expected);
            }
        } else if (stride > 0) {
            for (int top = 0; top < height(); top += stride) {
                found.report(rows.subList(top, top + 8), Confidence.CERTAIN, Layout.PLAIN);
            }
        } else if (checkLabels(found)) {
            GridLine top = lines.get(0);
            Row edge = top.row.isAllBlank() ? top.row : rows.get(height() - 1);
            boolean extra = edge.isAllBlank() && height() > width() && top.label == NO_LABEL;
            if (extra && !top.barred) {
                String reason =
                        "this line of blank fields was read as a row of empty squares; remove it if it is not one";
                found.warn(edge.line(), Finding.Note.Kind.BLANK_ROWS, reason);
            } else if (extra && aboveRule == 1 && edge == top.row) {
                // A Markdown table must have a header, even an empty one.
                rows.remove(0);
            }
            // Numbers that start at 0 are no ranks.
            boolean upsideDown = top.label <= 0 ? files < 0 : files != 0 && lines.get(1).label > top.label;
            boolean textSkipped = touchesText || columns > 0 || Text.count(lines, line -> line.textSkipped) > 0;
            found.report(rows, confidence(), new Layout(upsideDown, files < 0, textSkipped));
        }
    }

    /** How many rows apart the boards start, if these are several 8×8 boards of blank cells; else 0. */
    int sheetStride() {
        for (int stride = 8; stride <= 9 && height() >= 16 && !isDotted(); stride++) {
            boolean boards = total.blanks() > 0 && height() % stride % 8 == 0;
            for (int top = 0; boards && top < height(); top += stride) {
                List<Row> between = rows.subList(top + 8, Math.min(top + stride, height()));
                boards = isPuzzle(rows.subList(top, top + 8)) && Text.count(between, Row::hasPiece) == 0;
            }
            if (boards) {
                return stride;
            }
        }
        return 0;
    }

    /** Whether the rows are an 8×8 board with one rook, but for at most one that is missing or of another length. */
    static boolean isPuzzle(List<Row> rows) {
        int rooks = 0;
        for (Row row : rows) {
            rooks += row.count('R');
        }
        return rooks == 1 && rows.size() <= 8 && Text.count(rows, row -> row.size() == 8) >= 7;
    }

    private boolean checkLabels(Scanner found) {
        GridLine top = lines.get(0);
        // A log may put the same number before every row.
        int step = top.label == NO_LABEL ? 0 : Integer.signum(lines.get(1).label - top.label);
        for (int index = 1; index < height(); index++) {
            GridLine line = lines.get(index);
            int expected = top.label + index * step;
            if (line.label != expected) {
                String wanted = expected < 0 ? "only cells, as in the other rows" : "the label " + expected;
                String label = line.label == NO_LABEL ? "no label" : "the number " + line.label;
                found.refuse(line.row.line(), "row " + index + ": found " + label + ", expected " + wanted);
                return false;
            } else if (line.labelRight != top.labelRight) {
                String reason = " and row 0: found a number at the end of only one, expected a cell or labels on both";
                found.refuse(line.row.line(), "row " + index + reason);
                return false;
            }
        }
        if (files != 0 && Text.count(rows, row -> row.size() == Math.abs(files)) == 0) {
            String reason = " cells, expected " + Math.abs(files) + ", one for each file label";
            found.refuse(top.row.line(), "row 0 has " + width() + reason);
            return false;
        }
        return true;
    }
}
