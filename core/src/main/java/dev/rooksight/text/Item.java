package dev.rooksight.text;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Row;
import org.jspecify.annotations.Nullable;

/** One thing between an array's commas. */
sealed interface Item {
    long line();

    /** Whether it has quotes or a dot, which the variables of a program do not. */
    boolean firm();

    /**
     * A word or a string.
     *
     * @param row its reading as a whole row, if it is long enough and nearly all cells
     */
    record Value(
            String text, boolean firm, long line, @Nullable Row row) implements Item {
        static Value of(String text, boolean quoted, long line) {
            boolean firm = quoted || text.indexOf('.') >= 0;
            if (text.length() <= 1) {
                return new Value(text, firm, line, null);
            }
            // Spaces are empty squares, unless they part cells that include dots.
            boolean spaced = text.indexOf('.') >= 0;
            for (int i = 0; spaced && i < text.length(); i++) {
                spaced = (text.charAt(i) == ' ') == (i % 2 == 1);
            }
            Row row = new Row(line);
            for (int i = 0; i < text.length(); i += spaced ? 2 : 1) {
                row.add(text.charAt(i));
            }
            // Names such as __repr__ and a bare ellipsis are near enough to rows to need ruling out.
            int allowed =
                    text.indexOf('_') >= 0 ? 0 : row.dots() > 0 ? (row.size() + 1) / 4 : Math.min(1, row.size() / 6);
            boolean rowLike = row.unknowns() <= allowed && (quoted || !text.equals("..."));
            return new Value(text.substring(0, Math.min(text.length(), 32)), firm, line, rowLike ? row : null);
        }

        void addTo(Row cells) {
            if (text.length() > 1) {
                cells.addUnknown(text);
            } else {
                cells.add(text.isEmpty() ? Cells.BLANK : text.charAt(0));
            }
        }
    }

    /** A bracket of values, which is a row if its company makes it one. */
    record Cluster(Row row, boolean firm, Setting setting) implements Item {
        @Override
        public long line() {
            return row.line();
        }

        boolean isMostlyCells() {
            return 2 * row.unknowns() <= row.size();
        }
    }

    /** How a cluster stands in the text around it. */
    enum Setting {
        /** As an item of a list. */
        LISTED,
        /** In a second pair of brackets: a board of one row, unless it is one of several. */
        BOXED,
        /** After other words. */
        LOOSE,
        /** Assigned to something, or passed to a function. */
        STATEMENT
    }
}
