package dev.rooksight.check.rook.finding;

import dev.rooksight.Board;
import dev.rooksight.Square;
import dev.rooksight.check.report.Excerpt;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.draw.Explanation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The board with its right walk, and beside it the pawn map or other lines. */
final class BoardPanels {
    private static final int SIDE_COLUMN = 34;
    static final int SIDE_WIDTH = Excerpt.WIDTH - SIDE_COLUMN;

    private static final int MAX_NAMED_PIECES = 8;

    private BoardPanels() {}

    static List<String> withMap(BoardReport shown, boolean colour) {
        Explanation explanation = shown.explanation();
        List<String> lines = new ArrayList<>(List.of(title(shown) + ":"));
        if (!explanation.isDrawable()) {
            lines.add("Too large to draw. Its FEN is " + shown.board());
            return lines;
        }
        explanation.drawing(colour).lines().filter(line -> !line.isEmpty()).forEach(lines::add);
        return beside(lines, 0, shown.map().isWorthShowing() ? map(shown.map(), colour) : List.of(), shown.board());
    }

    /**
     * With its key on the line of its title. None if it is too wide.
     *
     * @param folded whether to leave out each run of rows that have no piece
     */
    static Optional<List<String>> compact(BoardReport shown, boolean folded, List<String> side, boolean colour) {
        Board board = shown.board();
        Explanation explanation = shown.explanation();
        if (!explanation.isDrawable()) {
            return Optional.empty();
        }
        // The indexes, the rows, the files, and any key.
        List<String> drawing = explanation.drawing(colour).lines().toList();
        String key = String.join("", drawing.subList(board.height() + 2, drawing.size()))
                .strip();
        List<String> lines = new ArrayList<>(List.of(padded(title(shown) + ":", key), drawing.get(0)));
        List<String> rows = drawing.subList(1, board.height() + 1);
        lines.addAll(folded ? fold(rows, board.toArray()) : rows);
        lines.add(drawing.get(board.height() + 1));
        return Optional.of(beside(lines, 2, side, board))
                .filter(all -> all.stream().allMatch(line -> width(line) <= Excerpt.WIDTH));
    }

    private static List<String> fold(List<String> rows, char[][] board) {
        Set<Integer> occupied = Boards.pieces(board).stream().map(Square::row).collect(Collectors.toSet());
        List<String> lines = new ArrayList<>();
        for (int row = 0, end; row < rows.size(); row = end) {
            end = row + 1;
            while (end < rows.size() && !occupied.contains(row) && !occupied.contains(end)) {
                end++;
            }
            lines.add(end == row + 1 ? rows.get(row) : "    (rows " + row + " to " + (end - 1) + " are empty)");
        }
        return lines;
    }

    /** For a board that there is no room to draw. */
    static List<String> inWords(BoardReport shown) {
        char[][] board = shown.board().toArray();
        List<Square> pieces = Boards.pieces(board);
        List<String> named = pieces.stream()
                .limit(MAX_NAMED_PIECES)
                .map(square -> Boards.get(board, square) + " on " + square)
                .collect(Collectors.toCollection(ArrayList::new));
        if (pieces.size() > named.size()) {
            named.add(pieces.size() - named.size() + " more, which --verbose shows");
        }
        return PlainText.wrap(
                title(shown) + " is " + board[0].length + " wide and " + board.length + " high, with "
                        + (named.isEmpty() ? "no piece" : PlainText.list(named)) + ".",
                Excerpt.WIDTH);
    }

    private static String title(BoardReport shown) {
        return ReportText.title(shown.shown(), "board");
    }

    /** Puts the side to the right of the lines, from that one on; or under them if the board is too wide. */
    private static List<String> beside(List<String> left, int from, List<String> side, Board board) {
        List<String> lines = new ArrayList<>(left);
        if (board.width() > 8) {
            lines.addAll(ReportText.spaced(side));
            return lines;
        }
        for (int index = from; index < from + side.size(); index++) {
            // The side may run on past the board, or meet the board's own key.
            if (index == lines.size() || width(lines.get(index)) >= SIDE_COLUMN) {
                lines.add(index, "");
            }
            lines.set(index, padded(lines.get(index), side.get(index - from)));
        }
        return lines;
    }

    private static String padded(String left, String right) {
        return right.isEmpty() ? left : left + " ".repeat(SIDE_COLUMN - width(left)) + right;
    }

    private static int width(String line) {
        return line.replaceAll("\033\\[[\\d;]*m", "").length();
    }

    private static List<String> map(PawnMap map, boolean colour) {
        List<String> rows = map.rows();
        int width = rows.get(0).length();
        String margin = width > 10 ? " " : "";
        List<String> lines = new ArrayList<>(List.of("Its answer, as one pawn tries each square:"));
        StringBuilder indexes = new StringBuilder();
        for (int column = 0; column < width; column++) {
            indexes.append(String.format(Locale.ROOT, width > 10 ? "%4s" : "%3s", "[" + column + "]"));
        }
        lines.add(indexes.toString());
        for (int row = 0; row < rows.size(); row++) {
            StringBuilder line = new StringBuilder();
            for (char mark : rows.get(row).toCharArray()) {
                line.append(margin).append(PlainText.paint(" " + mark + " ", 31, colour && "+-!".indexOf(mark) >= 0));
            }
            lines.add(line + " [" + row + "]");
        }
        String line = "";
        for (Map.Entry<Character, String> meaning : MapKey.of(map).entrySet()) {
            String entry = meaning.getKey() + " " + meaning.getValue() + "  ";
            if (line.length() + entry.length() > SIDE_WIDTH) {
                lines.add(line.strip());
                line = "";
            }
            line += entry;
        }
        lines.add(line.strip());
        return lines;
    }
}
