package dev.rooksight.text;

import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Rows that stand together, and what only the whole shows: which blanks are margin, and which way is up. */
final class Grid {
    final List<GridLine> lines = new ArrayList<>();

    /** What its line of file labels says, as {@link GridWords#files} gives it. */
    int files;

    /** How many lines of prose or of blank fields part this from the grid before. */
    int interruptions;

    /** How many rules have stood between its rows. */
    int rules;

    private boolean dotted;
    private boolean innerBlanks;
    private boolean content;

    void add(GridLine line) {
        Row row = line.row();
        if (!content && !lines.isEmpty() && last().separator() != line.separator()) {
            lines.clear();
            rules = 0;
        }
        if (!lines.isEmpty() && last().marked() != line.marked()) {
            // A mark on one row alone may be a bad cell.
            (line.marked() ? row : last().row()).forbidMending();
        }
        lines.add(line);
        content |= !row.isAllBlank();
        dotted |= row.dots() > 0;
        innerBlanks |= !row.isAllBlank() && row.blanks() > row.leadingBlanks() + row.trailingBlanks();
    }

    /** Whether a line of blank fields is a gap after this grid, as in a spreadsheet, and not its next row. */
    boolean endsAt(GridLine blank) {
        return content
                && (blank.separator() != last().separator() || (dotted && !innerBlanks && last().separator() != '|'));
    }

    /** Whether there is more here than stray tabs, or a few empty rows of a spreadsheet. */
    boolean isSomething() {
        return content
                || (lines.size() > 1 && last().separator() == '|')
                || (lines.size() > 3 && lines.size() == width() && last().separator() != '\t');
    }

    GridLine last() {
        return lines.get(lines.size() - 1);
    }

    int width() {
        return last().row().size();
    }

    long line() {
        return lines.get(0).row().line();
    }

    /** Removes the blanks that are not squares: those outside a frame, and those around a grid of dots. */
    void trimMargins() {
        boolean leading = true;
        boolean trailing = true;
        boolean padded = true;
        for (GridLine line : lines) {
            leading &= line.row().size() > 2 && line.row().leadingBlanks() > 0;
            trailing &= line.row().size() > 2 && line.row().trailingBlanks() > 0;
            padded &= line.padded();
        }
        boolean barred = last().separator() == '|';
        boolean framed = barred && leading && trailing;
        int spare = 0;
        if (namesColumns()) {
            spare = width() - Math.abs(files);
        } else if (barred && last().label() != GridWords.NO_LABEL) {
            spare = width() == lines.size() + 1 ? 1 : 2;
        } else if (framed && (padded || width() != lines.size())) {
            spare = 2;
        }
        int left = leading && spare > 0 ? 1 : 0;
        int right = trailing && spare > left ? 1 : 0;
        lines.forEach(line -> line.row().trim(left, right));
        boolean blankHeader = rules == 1 && lines.get(0).row().isAllBlank() && lines.size() == width() + 1;
        if (framed && blankHeader) {
            lines.remove(0);
        }
        if (dotted && !innerBlanks) {
            trimAroundDots();
        }
    }

    /** A stray "a" or "a b" says too little to hold a grid to. */
    private boolean namesColumns() {
        return Math.abs(files) > 2;
    }

    private void trimAroundDots() {
        int top = 0;
        while (lines.get(top).row().isAllBlank()) {
            top++;
        }
        List<GridLine> body = lines.subList(top, lines.size());
        Row first = body.get(0).row();
        for (GridLine line : body) {
            Row row = line.row();
            if (row.leadingBlanks() != first.leadingBlanks()
                    || row.size() - row.blanks() != first.size() - first.blanks()) {
                return;
            }
        }
        body.forEach(
                line -> line.row().trim(line.row().leadingBlanks(), line.row().trailingBlanks()));
        lines.subList(0, top).clear();
    }

    void report(Collection<Finding> findings) {
        List<Row> rows = new ArrayList<>();
        int first = lines.get(0).label();
        int step = lines.get(1).label() > first ? 1 : -1;
        for (GridLine line : lines) {
            int expected = first == GridWords.NO_LABEL ? first : first + step * rows.size();
            if (line.label() != expected || (first != GridWords.NO_LABEL && expected < 0)) {
                findings.add(new Finding.Refusal(mislabelled(line, rows.size(), expected)));
                return;
            }
            if (line.twice() != lines.get(0).twice()) {
                String reason = "row " + rows.size()
                        + " and row 0: found a number at the end of only one, expected a cell or labels on both";
                findings.add(new Finding.Refusal(new Fault(line.row().line(), reason)));
                return;
            }
            rows.add(line.row());
        }
        if (namesColumns() && rows.get(0).size() == width() && width() != Math.abs(files)) {
            String reason =
                    "row 0 has " + width() + " cells, expected " + Math.abs(files) + ", one for each file label";
            findings.add(new Finding.Refusal(new Fault(line(), reason)));
            return;
        }
        Row edge = last().row().isAllBlank() ? last().row() : rows.get(0);
        if (edge.isAllBlank() && rows.size() > width() && first == GridWords.NO_LABEL && last().separator() != '|') {
            String reason = "this line of blank fields was read as a row of empty squares; remove it if it is not one";
            findings.add(new Finding.Note(Warning.Kind.BLANK_ROWS, edge.line(), reason));
        }
        // Numbers that count up from the top are ranks only in the company of file letters.
        boolean ranked = first != GridWords.NO_LABEL && Math.min(first, last().label()) == 1;
        boolean upsideDown = ranked ? step > 0 && files != 0 : files < 0;
        findings.add(new Finding.Rows(rows, upsideDown, files < 0));
    }

    private Fault mislabelled(GridLine line, int index, int expected) {
        if (index == 1 && line.label() == GridWords.NO_LABEL) {
            return mislabelled(lines.get(0), 0, GridWords.NO_LABEL);
        }
        String found = line.label() == GridWords.NO_LABEL ? "no label" : "the number " + line.label();
        String wanted = expected < 0 ? "only cells, as in the other rows" : "the label " + expected;
        return new Fault(line.row().line(), "row " + index + ": found " + found + ", expected " + wanted);
    }
}
