package dev.rooksight.web;

import dev.rooksight.Board;
import dev.rooksight.Square;
import dev.rooksight.check.solution.Trace;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The report's two boards as SVG, with a margin of one square for reads that leave the board. The pieces' outlines
 * are those of the right walk's picture, on the same page.
 */
final class ReportPicture {
    private static final int SIZE = 48;

    private final StringBuilder svg = new StringBuilder();
    private final int width;
    private final int height;

    private ReportPicture(int width, int height, boolean margin, String label) {
        this.width = width;
        this.height = height;
        int extra = margin ? 2 * SIZE : SIZE + 4;
        add(
                "<svg role='img' aria-label='%s' viewBox='-48 -48 %d %d'>",
                label, width * SIZE + extra, height * SIZE + extra);
        add("<rect class='light' width='%d' height='%d'/><path class='dark' d='", width * SIZE, height * SIZE);
        for (int row = 0; row < height; row++) {
            for (int column = (height - 1 - row) % 2; column < width; column += 2) {
                add("M%d %dh48v48h-48z", column * SIZE, row * SIZE);
            }
        }
        add("'/>\n");
        for (int index = 0; index < Math.max(width, height); index++) {
            text("index", -1, index, index < width ? "[" + index + "]" : "");
            text("index", index, -1, index < height ? "[" + index + "]" : "");
        }
    }

    /** A square for each read, in order. The script shows them one by one. */
    static String trace(Board board, Trace trace, @Nullable Square deciding) {
        boolean leaves = trace.reads().stream().anyMatch(read -> read.square() == null);
        ReportPicture picture =
                new ReportPicture(board.width(), board.height(), leaves, "The squares that your code read");
        for (Trace.Read read : trace.reads()) {
            Square square = read.square();
            String found = square == null
                    ? "off the board"
                    : board.pieceAt(square).map(piece -> "the " + piece).orElse("empty");
            String words = switch (read.kind()) {
                case SEARCH -> "looks for the rook on ";
                case BULK -> "reads a row as a whole, with ";
                case INDEXED -> "reads ";
            };
            picture.square(
                    (square == null ? "off " : "") + "read "
                            + read.kind().name().toLowerCase(Locale.ROOT),
                    square != null ? square : new Square(read.row(), Objects.requireNonNullElse(read.column(), -1)),
                    " data-line=\"" + read.line() + "\" data-words=\"" + words + read.indexes() + ": " + found + "\"");
        }

        if (deciding != null) {
            picture.square("deciding", deciding, "");
        }
        picture.square("cursor", new Square(0, 0), "");
        return picture.withPieces(Stream.of(board.toArray()).map(String::new).toList());
    }

    static String map(List<String> rows) {
        ReportPicture picture =
                new ReportPicture(rows.get(0).length(), rows.size(), false, "The pawn map: " + String.join(" ", rows));
        for (int row = 0; row < picture.height; row++) {
            for (int column = 0; column < picture.width; column++) {
                int mark = "+-!".indexOf(rows.get(row).charAt(column));
                if (mark >= 0) {
                    picture.square(List.of("high", "low", "none").get(mark), new Square(row, column), "");
                    picture.text(
                            "mark", row, column, List.of("+", "&minus;", "!").get(mark));
                }
            }
        }
        return picture.withPieces(rows);
    }

    private String withPieces(List<String> rows) {
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                char cell = rows.get(row).charAt(column);
                if (Character.isLetter(cell)) {
                    String id = (Character.isUpperCase(cell) ? "white-" : "black-") + Character.toLowerCase(cell);
                    add("<use href='#%s' x='%d' y='%d'/>\n", id, column * SIZE + SIZE / 2, row * SIZE + SIZE / 2);
                }
            }
        }
        return svg + "</svg>";
    }

    /** One that is further off the board than the margin is drawn in the margin. */
    private void square(String classes, Square square, String attributes) {
        int x = Math.max(-1, Math.min(width, square.column())) * SIZE;
        int y = Math.max(-1, Math.min(height, square.row())) * SIZE;
        add("<rect class='%s' x='%d' y='%d' width='44' height='44' rx='5'%s/>\n", classes, x + 2, y + 2, attributes);
    }

    private void text(String classes, int row, int column, String text) {
        add(
                "<text class='%s' x='%d' y='%d'>%s</text>\n",
                classes, column * SIZE + SIZE / 2, row * SIZE + SIZE / 2, text);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format.replace('\'', '"'), values));
    }
}
