package dev.rooksight.text;

import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Judge;
import dev.rooksight.internal.Row;
import dev.rooksight.text.GridLine.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers lines into grids. What stands between two rows decides whether they belong to one. */
final class GridScanner extends Scanner {
    private Grid grid = new Grid();

    /** Finished grids that may yet prove to be parts of one 8×8 board. */
    private final List<Grid> parts = new ArrayList<>();

    /** The width of the last grid reported, if only blank lines have followed it. */
    private int widthBefore;

    /** Set while the rest of a grid that broke a limit goes by. */
    private boolean skipping;

    // What has stood between the last row and here.
    private int rules;
    private int interruptions;
    private boolean gap;
    private final List<GridLine> doubts = new ArrayList<>();
    private int header;
    private int footer;

    @Override
    void scan(Line line) {
        if (!line.first) {
            return;
        }
        GridLine read = GridLine.of(line);
        skipping &= read.kind() != Kind.BLANK;
        if (skipping) {
            return;
        }
        boolean touchesGrid = !grid.lines.isEmpty() && !gap && footer == 0;
        switch (read.kind()) {
            case BLANK -> gap(null);
            case RULE -> rules++;
            case FILES -> files(read.label());
            case ROW -> {
                if (read.row().size() > Judge.MAX_SIDE || !line.last) {
                    abandon(Judge.tooWide(line.number, "row " + (touchesGrid ? grid.lines.size() : 0)));
                } else if (read.row().isAllBlank() && !grid.lines.isEmpty() && grid.endsAt(read) && !gap) {
                    interruptions += read.separator() == grid.last().separator() ? 1 : 0;
                    gap(null);
                } else {
                    row(read);
                }
            }
            case NOTED, DOUBT -> {
                if (touchesGrid && read.fits(grid.last())) {
                    row(read);
                } else {
                    interruptions++;
                    gap(read);
                }
            }
        }
    }

    private void gap(@Nullable GridLine prose) {
        gap = true;
        if (prose == null
                || doubts.size() > Judge.MAX_SIDE
                || (!doubts.isEmpty() && !doubts.get(0).fits(prose))) {
            doubts.clear();
        }
        if (prose != null) {
            doubts.add(prose);
        }
        // File labels below a blank line or two are still the grid's, unless rows follow them at once.
        footer = footer == 0 && interruptions == 0 ? header : footer;
        header = 0;
    }

    private void files(int files) {
        if (!gap && !grid.lines.isEmpty() && grid.isSomething() && footer == 0) {
            footer = files;
            header = grid.files == 0 ? 0 : files;
        } else {
            header = files;
        }
    }

    private void row(GridLine line) {
        // One rule after the first row is a table's; after that, rules come between all rows or end the grid.
        boolean ruled = rules == 1 && grid.rules == grid.lines.size() - 1 && line.separator() == '|';
        boolean starts =
                grid.lines.isEmpty() || (line.assigned() && !grid.last().assigned());
        if (gap || footer != 0 || header != 0 || (rules > 0 && !ruled) || starts) {
            doubts.removeIf(doubt -> !doubt.fits(line));
            close();
            grid.files = header;
            grid.interruptions = interruptions;
            doubts.forEach(grid::add);
        } else {
            grid.rules += rules;
        }
        grid.add(line);
        rules = 0;
        interruptions = 0;
        gap = false;
        doubts.clear();
        header = 0;
        if (grid.lines.size() > Judge.MAX_SIDE) {
            abandon(Judge.tooTall(line.row().line()));
        }
    }

    private void abandon(Fault fault) {
        if (!gap) {
            grid = new Grid();
        }
        finish();
        refuse(fault);
        skipping = true;
    }

    private void close() {
        if (!grid.lines.isEmpty() && grid.isSomething()) {
            grid.files = grid.files == 0 ? footer : grid.files;
            grid.trimMargins();
            parts.add(grid);
            settle(false);
        }
        grid = new Grid();
        footer = 0;
    }

    /** Reports the parts whose fate is known: those that make one 8×8 board as one, the others each alone. */
    private void settle(boolean atEnd) {
        while (!parts.isEmpty()) {
            int rows = 0;
            int between = 0;
            int rooks = 0;
            int count = 0;
            while (count < parts.size() && rows + between < 8 && isEightWide(parts.get(count))) {
                Grid part = parts.get(count++);
                rows += part.lines.size();
                between += count == 1 ? 0 : part.interruptions;
                for (GridLine line : part.lines) {
                    rooks += line.row().count('R');
                }
            }
            boolean mayGrow = count == parts.size() && rows + between < 8;
            if (count > 1 && rooks == 1 && (rows == 8 || rows + between == 8)) {
                join(parts.subList(0, count), between > 0);
            } else if (!atEnd
                    && (mayGrow || (parts.size() == 1 && parts.get(0).lines.size() == 1))) {
                return;
            } else {
                report(parts.remove(0));
            }
        }
    }

    private static boolean isEightWide(Grid part) {
        for (GridLine line : part.lines) {
            if (Math.abs(line.row().size() - 8) > (line.row().hasPiece() ? 0 : 1)) {
                return false;
            }
        }
        return true;
    }

    private void join(List<Grid> halves, boolean interrupted) {
        Grid whole = new Grid();
        long lastLine = 0;
        for (Grid half : halves) {
            if (half.interruptions > 0 && lastLine == 0 && !whole.lines.isEmpty()) {
                lastLine = whole.last().row().line();
            }
            whole.lines.addAll(half.lines);
            whole.files = whole.files == 0 ? half.files : whole.files;
        }
        halves.clear();
        if (interrupted) {
            refuse(new Fault(lastLine + 1, "found text in the middle of an 8 x 8 board, expected a row of 8 cells"));
        } else {
            report(whole);
        }
    }

    private void report(Grid part) {
        Row row = part.last().row();
        int width = row.size();
        boolean besideGrid = (width == widthBefore && part.interruptions == 0)
                || (!parts.isEmpty() && parts.get(0).width() == width && parts.get(0).interruptions == 0);
        if (part.lines.size() > 1) {
            part.report(findings);
        } else if (width > 3 && (besideGrid || (row.hasPiece() && row.dots() > 1 && row.unknowns() == 0))) {
            refuse(new Fault(
                    row.line(),
                    "found a row of " + width + " cells alone, expected a grid of two rows or more"
                            + " with no blank line or text between them"));
        }
        widthBefore = width;
    }

    @Override
    void finish() {
        gap(null);
        close();
        settle(true);
    }

    @Override
    boolean showsNotation() {
        return !findings.isEmpty() || (grid.lines.size() > 1 && grid.isSomething());
    }
}
