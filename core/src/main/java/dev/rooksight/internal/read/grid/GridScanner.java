package dev.rooksight.internal.read.grid;

import static dev.rooksight.internal.RowValidator.MAX_SIDE;
import static dev.rooksight.internal.RowValidator.tooTall;
import static dev.rooksight.internal.RowValidator.tooWide;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Row;
import dev.rooksight.internal.read.Bytes;
import dev.rooksight.internal.read.Confidence;
import dev.rooksight.internal.read.Line;
import dev.rooksight.internal.read.Scanner;
import dev.rooksight.internal.read.Text;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Sorts lines into rows, file letters, rules, blank lines and text, and so finds where each grid ends. */
public final class GridScanner extends Scanner {
    private static final int MAX_LINE = 1 << 18;

    /** A spreadsheet of boards may be taller than any one board, so it is cut after a multiple of 8 and 9 rows. */
    private static final int SHEET_ROWS = MAX_SIDE / 72 * 72;

    /** The pieces so far of a long line, until they pass the limit. */
    private String pieces = "";

    private Grid grid = new Grid();

    /** Short grids that may yet turn out to be the parts of one 8×8 board. */
    private final List<Grid> parts = new ArrayList<>();

    /** Whether the grid takes no more rows, though file letters may still follow. */
    private boolean complete;

    /** Whether the grid was refused for its size, so that the rest of its rows are dropped. */
    private boolean refused;

    @Override
    protected boolean scanPlain(Bytes bytes, long line) {
        Row row = new Row(line, bytes.buffer, bytes.position, bytes.linesEnd);
        boolean taken = row.size() > 0 && row.hasOnlyChessPieces() && bytes.endLine(bytes.position + row.size());
        if (taken) {
            addRow(new GridLine(row), false);
        }
        return taken;
    }

    @Override
    protected void scan(Line piece) {
        if (piece.first() || pieces.length() <= MAX_LINE) {
            pieces = piece.first() ? piece.text() : pieces + piece.text();
            if (piece.last() || pieces.length() > MAX_LINE) {
                scanWhole(new Line(pieces, piece.number(), true, pieces.length() <= MAX_LINE));
            }
        }
    }

    @Override
    protected void skip(long line) {
        addGap(0, true);
    }

    private void scanWhole(Line line) {
        Row plain = new Row(line.number(), line.text().getBytes(StandardCharsets.ISO_8859_1), 0, line.length());
        if (line.length() == 0) {
            addGap(0, false);
        } else if (plain.size() == line.length() && plain.hasOnlyChessPieces()) {
            addRow(new GridLine(plain), false);
        } else {
            scanMixed(line);
        }
    }

    private void scanMixed(Line line) {
        // A semicolon opens a comment unless it separates cells. A question mark may be what is left of a figure.
        int semicolons = line.skip(0, ";");
        boolean comment = line.has(semicolons - 1, "; ") && line.find(semicolons, ";") == line.length();
        int start = comment ? semicolons : Math.min(line.afterMarks(), line.find(0, "?"));
        String text = line.text().substring(start);
        boolean wordless = Text.count(text, c -> Text.isWordPart(c) || Cells.isCell(c)) == 0;
        Header header = Header.of(text);
        GridLine found = new GridLine(line.text().substring(0, start), new Line(text, line.number(), true, true));
        if (header != null && header.files() != 0) {
            addFiles(header.files());
        } else if (header != null) {
            addGap(line.number(), true);
            grid.columns = header.columns();
        } else if (wordless && (Text.count(text, "-=") > 1 || Text.count(line.text(), "-=#+") > 2)) {
            // A rule below each row, or below a header, is inside the grid.
            complete |= grid.height() > 0 && grid.height() != grid.aboveRule + 1;
            grid.aboveRule = grid.height();
        } else if (found.prose || grid.isEndedBy(found)) {
            boolean damaged = found.prose && Text.count(text, "|,;\t") > 2;
            addGap(wordless ? 0 : line.number(), damaged || (!wordless && !line.isFence()));
        } else {
            addRow(found, !line.last());
        }
    }

    /** File letters belong to the rows above if those have none yet, and else to the rows below. */
    private void addFiles(int files) {
        if (grid.files != 0 || grid.isNoise()) {
            endGrid();
        }
        grid.files = files;
        grid.columns = Math.abs(files);
        if (grid.height() > 0) {
            endGrid();
        }
    }

    /**
     * @param text the number of a line of text, or 0 for a blank line
     * @param skipped whether that text could be what is left of a row
     */
    private void addGap(long text, boolean skipped) {
        grid.touchesText |= skipped && !complete;
        // Rows numbered from 1 are upside down if file letters follow, so they wait to see.
        Grid first = parts.isEmpty() ? grid : parts.get(0);
        complete = text == 0 && grid.height() > 0 && grid.files == 0 && first.lines.get(0).label == 1;
        if (!complete) {
            endGrid();
            grid.textAbove = Math.max(grid.textAbove, text);
            grid.touchesText = skipped;
        }
    }

    private void addRow(GridLine line, boolean tooLong) {
        long number = line.row.line();
        if (grid.height() > 0 && !line.fits(grid.lines.get(0))) {
            addGap(number, true);
        } else if (complete || (grid.height() > 0 && startsAnother(line))) {
            boolean belowText = !complete && !grid.onlyCells;
            endGrid();
            grid.touchesText = belowText;
        }
        if (!refused) {
            grid.add(line);
            boolean tooWide = tooLong || line.row.size() > MAX_SIDE;
            refused = tooWide || grid.height() > MAX_SIDE;
            if (refused && !grid.isNoise()) {
                reportParts();
                refuse(tooWide ? tooWide(number, "row " + (grid.height() - 1)) : tooTall(number));
            }
        }
    }

    private boolean startsAnother(GridLine line) {
        boolean belowTitle = !grid.onlyCells && !grid.lines.get(0).fits(line);
        return belowTitle || line.opensString || (grid.height() == SHEET_ROWS && grid.sheetStride() > 0);
    }

    private void endGrid() {
        Grid ended = refused ? new Grid() : grid;
        grid = new Grid();
        complete = false;
        refused = false;
        ended.trim();
        if (ended.height() < 8 && Math.abs(ended.width() - 8) <= 1) {
            addPart(ended);
        } else if (ended.isNoise()) {
            grid.textAbove = ended.height() > 0 ? ended.rows.get(0).line() : ended.textAbove;
        } else {
            reportParts();
            ended.report(this);
        }
    }

    private void addPart(Grid part) {
        parts.add(part);
        Grid whole = new Grid();
        for (Grid each : parts) {
            whole.textAbove = whole.height() == 0 ? 0 : Math.max(whole.textAbove, each.textAbove);
            whole.files = each.files == 0 ? whole.files : each.files;
            each.lines.forEach(whole::add);
        }
        boolean puzzle = Grid.isPuzzle(whole.rows);
        if (puzzle && whole.textAbove > 0) {
            parts.clear();
            refuse(whole.textAbove, "found text in the middle of an 8 x 8 board, expected a row of 8 cells");
        } else if (puzzle && whole.height() == 8) {
            parts.clear();
            whole.report(this);
        } else if (whole.height() >= 8) {
            // The first part stands alone, but the others may still belong together.
            parts.remove(0).report(this);
            addPart(parts.remove(parts.size() - 1));
        }
    }

    private void reportParts() {
        parts.forEach(part -> part.report(this));
        parts.clear();
    }

    @Override
    protected boolean isInsideBoard() {
        return grid.onlyCells && grid.height() > 1 && grid.confidence().isAtLeast(Confidence.LIKELY);
    }

    @Override
    protected long rowsFound() {
        long rows = super.rowsFound() + (isInsideBoard() ? grid.height() : 0);
        for (Grid part : parts) {
            rows += part.onlyCells ? part.height() : 0;
        }
        return rows;
    }

    @Override
    protected void finish() {
        endGrid();
        reportParts();
    }
}
