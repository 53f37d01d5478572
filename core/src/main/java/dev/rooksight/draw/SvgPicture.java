package dev.rooksight.draw;

import dev.rooksight.Board;
import dev.rooksight.Direction;
import dev.rooksight.Ray;
import dev.rooksight.Rook;
import dev.rooksight.Rules;
import dev.rooksight.Side;
import dev.rooksight.Square;
import dev.rooksight.internal.Cells;
import java.util.List;

/**
 * The board as SVG. It uses attributes and no style sheet, filter or marker, because slide programs
 * drop those. The top left corner of square [0][0] is the origin.
 */
final class SvgPicture {
    private static final int SIZE = 48;
    private static final int HALF = SIZE / 2;
    private static final int MARGIN = 40;
    private static final int ROOKS_DESCRIBED = 12;

    private static final String INK = "#1f2937";
    private static final String GREEN = "#047a4b";
    private static final String RED = "#c2331f";
    private static final String BLUE = "#2b62b8";

    private final StringBuilder svg = new StringBuilder();
    private final Board board;
    private final Rules rules;
    private final Words words;
    private final List<Step> steps;
    private final boolean whole;
    private final Sight sight;
    private final char[][] cells;
    private final char rook;

    /** Draws the walk as far as the steps go; {@code whole} says that it is over, and not paused. */
    SvgPicture(Board board, Rules rules, List<Step> steps, boolean whole) {
        this.board = board;
        this.rules = rules;
        this.steps = steps;
        this.whole = whole;
        words = new Words(board, rules);
        sight = new Sight(board, rules, steps);
        cells = board.toArray();
        rook = rules.side() == Side.WHITE ? 'R' : 'r';
    }

    String draw() {
        int width = board.width() * SIZE;
        int height = board.height() * SIZE;
        // The caption and the key grow with the board, to stay readable when all is shrunk to a slide.
        int percent =
                Math.max(100, 100 * Math.max(board.width() * 2 / 3, Math.min(board.width(), board.height())) / 11);
        int band = 44 * percent / 100;
        int outerWidth = Math.max(width + 2 * MARGIN, 420 * percent / 100);
        int outerHeight = height + 2 * MARGIN + 2 * band - 16;
        int shrink = Math.max(100, outerWidth / 14);
        open("svg", "xmlns", "http://www.w3.org/2000/svg", "xmlns:xlink", "http://www.w3.org/1999/xlink");
        attributes(
                "viewBox", (width - outerWidth) / 2 + " " + (8 - MARGIN - band) + " " + outerWidth + " " + outerHeight);
        attributes("width", 100 * outerWidth / shrink, "height", 100 * outerHeight / shrink, "role", "img");
        attributes("font-family", "Helvetica, Arial, sans-serif", "text-anchor", "middle", "fill", INK);
        svg.append(">\n<title>")
                .append(title())
                .append("</title>\n<desc>")
                .append(description())
                .append("</desc>\n");
        definitions();
        leaf(
                "rect",
                "x",
                (width - outerWidth) / 2,
                "y",
                8 - MARGIN - band,
                "width",
                outerWidth,
                "height",
                outerHeight,
                "rx",
                10,
                "fill",
                "#fff");
        squares();
        labels();
        marks();
        sight.tips.forEach(this::arrow);
        pieces();
        cursor();
        band(width / 2, -MARGIN - band / 2 + 12, percent);
        text(0, 8, caption(), "font-size", 22, "font-weight", "bold");
        svg.append("</g>\n");
        band(width / 2, height + MARGIN + band / 2 - 12, percent);
        key();
        return svg.append("</g>\n</svg>\n").toString();
    }

    private String caption() {
        int count = steps.isEmpty() ? 0 : steps.get(steps.size() - 1).count();
        return whole ? words.answer() : Words.amount(count, words.unit()) + " so far";
    }

    private String title() {
        return caption() + " on a board of " + board.width() + " by " + board.height() + " squares";
    }

    private String description() {
        StringBuilder text = new StringBuilder();
        int count = 0;
        for (Rook each : rules.rooks(board)) {
            if (count++ < ROOKS_DESCRIBED) {
                text.append(words.rook(each)).append(". ");
                for (Ray ray : each.rays()) {
                    text.append("Going ")
                            .append(ray.direction())
                            .append(", ")
                            .append(words.ray(ray))
                            .append(". ");
                }
            }
        }
        text.append(count == 0 ? words.noRook() + " " : "");
        text.append(count > ROOKS_DESCRIBED ? "And " + Words.amount(count - ROOKS_DESCRIBED, "more rook") + ". " : "");
        return text.append("FEN: ").append(board.toFen()).toString();
    }

    private void definitions() {
        svg.append("<defs>\n");
        String fen = board.toFen();
        for (char letter = 'A'; letter <= 'z'; letter++) {
            if (Cells.isLetter(letter) && fen.indexOf(letter) >= 0) {
                boolean white = letter < 'a';
                open("g", "id", id(letter));
                svg.append('>');
                String outline = Figures.path(Cells.lowerCase(letter));
                leaf(
                        "path",
                        "d",
                        outline,
                        "fill",
                        white ? "#fff" : INK,
                        "stroke",
                        white ? INK : "#0b1018",
                        "stroke-width",
                        "1.6",
                        "stroke-linejoin",
                        "round");
                if (!Figures.has(Cells.lowerCase(letter))) {
                    text(0, 6, String.valueOf(letter), "font-size", 18, "fill", white ? INK : "#fff");
                }
                svg.append("</g>\n");
            }
        }
        leaf("circle", "id", "capture", "r", 22, "fill", "#b9ebcd", "stroke", GREEN, "stroke-width", 3);
        leaf(
                "rect",
                "id",
                "blocker",
                "x",
                -21,
                "y",
                -21,
                "width",
                42,
                "height",
                42,
                "fill",
                "#fbd5cd",
                "stroke",
                RED,
                "stroke-width",
                3);
        leaf("circle", "id", "reachable", "r", 5, "fill", "#fff", "stroke", BLUE, "stroke-width", "2.5");
        leaf("rect", "id", "origin", "x", -HALF, "y", -HALF, "width", SIZE, "height", SIZE, "fill", "#ffd75e");
        svg.append("</defs>\n");
    }

    /** Ids differ in more than case, for readers that ignore it. */
    private static String id(char letter) {
        return (letter < 'a' ? "white-" : "black-") + Cells.lowerCase(letter);
    }

    private void squares() {
        leaf(
                "rect",
                "class",
                "board",
                "width",
                board.width() * SIZE,
                "height",
                board.height() * SIZE,
                "fill",
                "#f6f2e8",
                "stroke",
                "#b8ad93");
        StringBuilder dark = new StringBuilder();
        for (int row = 0; row < board.height(); row++) {
            for (int column = (board.height() - 1 - row) % 2; column < board.width(); column += 2) {
                dark.append('M')
                        .append(column * SIZE)
                        .append(' ')
                        .append(row * SIZE)
                        .append("h48v48h-48z");
            }
        }
        leaf("path", "d", dark, "fill", "#e0d7c0");
    }

    private void labels() {
        int size = Math.min(24, 13 + Math.max(board.width(), board.height()) / 5);
        int small = Math.min(19, size - 2);
        for (int column = 0; column < board.width(); column++) {
            int x = column * SIZE + HALF;
            text(x, board.height() * SIZE + 6 + size, Cells.fileName(column), "font-size", size);
            text(x, -9, "[" + column + "]", "font-size", small, "fill", "#5b6472");
        }
        for (int row = 0; row < board.height(); row++) {
            int y = row * SIZE + HALF + size / 3;
            text(-MARGIN / 2 + 3, y, String.valueOf(board.height() - row), "font-size", size);
            text(board.width() * SIZE + MARGIN / 2, y, "[" + row + "]", "font-size", small, "fill", "#5b6472");
        }
    }

    private void marks() {
        for (int row = 0; row < board.height(); row++) {
            for (int column = 0; column < board.width(); column++) {
                if (cells[row][column] == rook) {
                    use("origin", row, column);
                } else if (sight.at(row, column) >= Sight.TAKEN) {
                    use(sight.at(row, column) == Sight.TAKEN ? "capture" : "blocker", row, column);
                }
            }
        }
    }

    /** A ray that counts is bold with an arrowhead, a blocked one ends in a bar, and the rest are thin arrows. */
    private void arrow(Step tip) {
        Ray ray = tip.ray();
        boolean ended = tip.distance() > ray.empty();
        boolean edge = ended && ray.end() == Ray.End.EDGE;
        boolean counts = ended && Sight.counts(ray, tip.distance(), rules);
        boolean blocked = ended && !edge && !counts;
        if (edge && ray.empty() == 0) {
            return;
        }
        int to = tip.distance() * SIZE - (!ended ? 7 : edge ? HALF + 2 : ray.empty() == 0 && counts ? 13 : 22);
        int head = counts ? 13 : 10;
        String colour = counts ? GREEN : blocked ? RED : BLUE;
        Direction way = ray.direction();
        int angle = way.rowStep() != 0 ? 90 * way.rowStep() : 90 - 90 * way.columnStep();
        open(
                "g",
                "transform",
                "translate(" + centre(ray.from().column()) + " "
                        + centre(ray.from().row()) + ")rotate(" + angle + ")");
        svg.append('>');
        String line = "M17 0H" + (blocked ? to : to - head + 1) + (blocked ? "m-1-9v18" : "");
        leaf("path", "d", line, "fill", "none", "stroke", colour, "stroke-width", counts ? "5" : "2.5");
        if (!blocked) {
            leaf("path", "d", "M" + to + " 0l-" + head + "-" + (head - 4) + "v" + 2 * (head - 4) + "z", "fill", colour);
        }
        svg.append("</g>\n");
    }

    private void pieces() {
        for (int row = 0; row < board.height(); row++) {
            for (int column = 0; column < board.width(); column++) {
                if (cells[row][column] != Cells.EMPTY) {
                    use(id(cells[row][column]), row, column);
                } else if (sight.at(row, column) != 0) {
                    use("reachable", row, column);
                }
            }
        }
    }

    /** Frames the square that a paused walk is looking at. */
    private void cursor() {
        if (!whole && !steps.isEmpty()) {
            Square at = steps.get(steps.size() - 1).square();
            int inset = board.contains(at) ? 0 : 14;
            Direction way = steps.get(steps.size() - 1).direction();
            int x = at.column() * SIZE - inset * way.columnStep();
            int y = at.row() * SIZE - inset * way.rowStep();
            leaf(
                    "rect",
                    "x",
                    x,
                    "y",
                    y,
                    "width",
                    SIZE,
                    "height",
                    SIZE,
                    "rx",
                    6,
                    "fill",
                    "none",
                    "stroke",
                    INK,
                    "stroke-width",
                    3,
                    "stroke-dasharray",
                    "7 4");
        }
    }

    private void key() {
        String[] ids = {"capture", "blocker", "reachable"};
        for (int i = 0; i < ids.length; i++) {
            int x = -152 + 110 * i;
            leaf(
                    "use",
                    "xlink:href",
                    "#" + ids[i],
                    "transform",
                    "translate(" + x + " 0)" + (i < 2 ? "scale(.42)" : ""));
            text(x + 16, 5, ids[i], "font-size", 15, "text-anchor", "start");
        }
    }

    private void band(int x, int y, int percent) {
        String scale = percent / 100 + "." + percent / 10 % 10;
        open("g", "transform", "translate(" + x + " " + y + ")scale(" + scale + ")");
        svg.append('>');
    }

    private static int centre(int index) {
        return index * SIZE + HALF;
    }

    private void use(String id, int row, int column) {
        leaf("use", "xlink:href", "#" + id, "x", centre(column), "y", centre(row));
    }

    private void text(int x, int y, String text, Object... attributes) {
        open("text", "x", x, "y", y);
        attributes(attributes);
        svg.append('>').append(text).append("</text>\n");
    }

    private void leaf(String name, Object... attributes) {
        open(name, attributes);
        svg.append("/>\n");
    }

    private void open(String name, Object... attributes) {
        svg.append('<').append(name);
        attributes(attributes);
    }

    /** Names and values in turn. Nothing here needs escaping: a board holds only letters and dots. */
    private void attributes(Object... attributes) {
        for (int i = 0; i < attributes.length; i += 2) {
            svg.append(' ')
                    .append(attributes[i])
                    .append("=\"")
                    .append(attributes[i + 1])
                    .append('"');
        }
    }
}
