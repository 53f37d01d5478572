package dev.rooksight.text;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Row;
import dev.rooksight.text.Item.Cluster;
import dev.rooksight.text.Item.Setting;
import dev.rooksight.text.Item.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A bracket's items read as the rows of a board, and the evidence that they are. */
final class Contents {
    final List<Row> rows = new ArrayList<>();

    /** Whether the rows are strings, not brackets of cells. */
    private final boolean strings;

    /** The first item that is no row. */
    private @Nullable Value stranger;

    private int goodRows;
    private int longest;
    private int secondLongest;
    private int dots;
    private int unknowns;
    private boolean firm;
    private boolean rook;
    private boolean piece;
    private boolean listed = true;
    private final boolean likeJson;
    private final boolean statements;
    private final boolean trailed;

    Contents(Bracket bracket) {
        int clusters = 0;
        int rowStrings = 0;
        for (Item item : bracket.items) {
            clusters += item instanceof Cluster cluster && cluster.isMostlyCells() ? 1 : 0;
            rowStrings += item instanceof Value value && value.row() != null ? 1 : 0;
        }
        strings = clusters == 0 && 2 * rowStrings > bracket.items.size();
        statements = bracket.statements;
        trailed = bracket.trailed;
        likeJson = bracket.opener == '[' && !strings;
        for (Item item : bracket.items) {
            if (item instanceof Cluster cluster) {
                add(cluster.row(), cluster.firm());
                listed &= cluster.setting() == Setting.LISTED || cluster.setting() == Setting.BOXED;
            } else if (strings && item instanceof Value value && value.row() != null) {
                add(value.row(), value.firm());
            } else if (item instanceof Value value && stranger == null && !bracket.statements) {
                // A test's helper takes the expected answer before or after the rows.
                boolean outermost = item == bracket.items.get(0) || item == bracket.items.get(bracket.items.size() - 1);
                boolean answer = bracket.opener == '('
                        && outermost
                        && !value.text().isEmpty()
                        && Cells.isDigit(value.text().charAt(0));
                stranger = !value.firm() && (value.text().isEmpty() || answer) ? null : value;
            }
        }
    }

    private void add(Row row, boolean firmRow) {
        rows.add(row);
        unknowns += row.unknowns();
        if (2 * row.unknowns() <= row.size()) {
            goodRows++;
            secondLongest = Math.max(secondLongest, Math.min(longest, row.size()));
            longest = Math.max(longest, row.size());
            dots += row.dots();
            firm |= firmRow;
            rook |= row.has('R');
            piece |= row.hasPiece();
        }
    }

    /** Whether the cells alone show this to be a board, sound or not, wherever it stands. */
    boolean isEvident() {
        boolean full = (firm && unknowns == 0) || (rook && goodRows >= 5 && unknowns <= 1);
        boolean large = longest >= 5 && secondLongest >= 4 && (dots > 0 || full);
        // Pairs with words after them are a program's cases: ('R', _) => ...
        boolean dotted = dots > Math.max(3, goodRows) && (longest > 2 || !trailed);
        return goodRows > 1 && (firm || rook) && (piece || !strings) && (large || dotted);
    }

    /** Whether this is a clean list of rows, however small. Code is full of ('.') and the like, so it takes a rook or more. */
    boolean isTidy() {
        boolean likely = rook || (firm && (likeJson || (piece && dots > 0 && goodRows > 1)));
        boolean clean = likely && (unknowns == 0 || (unknowns == 1 && (rook || dots > 0)));
        return clean && goodRows > 0 && listed && stranger == null && (!strings || piece || dots > 3);
    }

    /** ("Rp", "pR") is a board of 2×2, and also what many solutions search a line for. */
    boolean mayBeCode() {
        return statements
                ? longest <= 2
                : !isEvident() && dots == 0 && (strings || !firm || (longest == 2 && goodRows == 2));
    }

    /** Whether a single row is too much like a board's to be passed over. */
    boolean isLoneRow() {
        return goodRows == 1 && longest >= 5 && dots > 1 && firm && (piece || listed);
    }

    /** The board, or why these rows are not one. */
    Finding finding() {
        if (stranger == null) {
            return new Finding.Rows(rows, false, false);
        }
        String found = "found " + Fault.quote(stranger.text()) + " among an array's rows, expected a row of cells";
        return new Finding.Refusal(new Fault(stranger.line(), found));
    }
}
