package dev.rooksight.web.rook;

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
            text("index top", -1, index, index < width ? "[" + index + "]" : "");
            text("index left", index, -1, index < height ? "[" + index + "]" : "");
        }
    }

    /** Each square of the board, and each beyond it that is read, for the script to colour. */
    static String trace(Board board, List<Trace.Read> reads, @Nullable Square deciding) {
        List<Square> beyond = reads.stream()
                .filter(read -> read.square() == null)
                .map(read -> drawn(read, board))
                .distinct()
                .toList();
        ReportPicture picture =
                new ReportPicture(board.width(), board.height(), !beyond.isEmpty(), "The squares that your code read");
        for (int index = 0; index < board.width() * board.height(); index++) {
            Square square = new Square(index / board.width(), index % board.width());
            picture.square("square", square, " data-square=\"" + square + "\"");
        }
        beyond.forEach(square -> picture.square("square off", square, " data-square=\"" + square + "\""));
        if (deciding != null) {
            picture.square("deciding", deciding, "");
        }
        return picture.withPieces(Stream.of(board.toArray()).map(String::new).toList());
    }

    /** How a step names the square of a read. */
    static String id(Trace.Read read, Board board) {
        return drawn(read, board).toString();
    }

    /** A read that is further off the board than the margin is drawn in the margin. */
    private static Square drawn(Trace.Read read, Board board) {
        int column = Objects.requireNonNullElse(read.column(), -1);
        return Objects.requireNonNullElse(
                read.square(),
                new Square(
                        Math.max(-1, Math.min(board.height(), read.row())),
                        Math.max(-1, Math.min(board.width(), column))));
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

    private void square(String classes, Square square, String attributes) {
        int x = square.column() * SIZE;
        int y = square.row() * SIZE;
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
