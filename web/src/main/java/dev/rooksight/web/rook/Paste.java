package dev.rooksight.web.rook;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.draw.Explanation;
import dev.rooksight.text.BoardFormatException;
import dev.rooksight.text.BoardReader;
import java.util.ArrayList;
import java.util.List;

/** The boards of a text up to a bad one, read as the command reads them, and what to say of that. */
final class Paste {
    private static final int MAX_MESSAGES = 10;

    /** What may stand between two rows: in a grid, in FEN, and in an array. */
    private static final List<String> ROW_ENDS = List.of("\n", "/", "");

    final List<ResizableBoard> boards = new ArrayList<>();

    private final List<String> errors = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    Paste(String text, Rules rules) {
        try {
            for (Board board : BoardReader.of(text)
                    .expecting(rules.side())
                    .onWarning(warning -> add(warnings, "Warning: " + warning.message()))) {
                Explanation read = Explanation.of(board, rules);
                if (read.isDrawable()) {
                    boards.add(ResizableBoard.of(board));
                } else {
                    add(
                            errors,
                            "Error: a board of " + size(board) + " has " + read.answer()
                                    + ", but is not shown: pictures draw up to " + Explanation.MAX_PICTURE_SIDE
                                    + " squares a side");
                }
            }
        } catch (BoardFormatException e) {
            errors.add("Error: " + e.getMessage());
        }
    }

    /** Two of one row make a board of two rows. */
    static boolean isRow(String text, Rules rules) {
        for (String end : ROW_ENDS) {
            if (heightOf(text + end + text, rules) == 2) {
                return true;
            }
        }
        return false;
    }

    /** A pasted row, with whatever it needs to join the most rows around it. If nothing helps, it is left as it is. */
    static String fittedRow(String text, String before, String after, Rules rules) {
        String row = text.strip();
        String best = text;
        int tallest = heightOf(before + text + after, rules);
        for (String end : ROW_ENDS) {
            for (String way : List.of(end + row, row + end)) {
                int height = heightOf(before + way + after, rules);
                if (height > tallest) {
                    best = way;
                    tallest = height;
                }
            }
        }
        return best;
    }

    /** That of the text's board. It is 0 if the text has none, or several, or a mistake. */
    private static int heightOf(String text, Rules rules) {
        Paste paste = new Paste(text, rules);
        return paste.boards.size() == 1 && paste.errors.isEmpty()
                ? paste.boards.get(0).height()
                : 0;
    }

    private static void add(List<String> messages, String message) {
        if (messages.size() < MAX_MESSAGES) {
            messages.add(message);
        }
    }

    /** A line each, the worst first. */
    Notice notice() {
        List<String> lines = new ArrayList<>(errors);
        lines.addAll(warnings);
        lines.add(
                boards.isEmpty()
                        ? "Nothing was read. The board and the answer shown are still the earlier ones."
                        : (boards.size() == 1 ? "Read a board of " : "Read " + boards.size() + " boards. The first is ")
                                + size(boards.get(0).whole()) + ".");
        String text = String.join("\n", lines);
        return !errors.isEmpty() ? Notice.error(text) : warnings.isEmpty() ? Notice.plain(text) : Notice.warning(text);
    }

    private static String size(Board board) {
        return board.width() + " x " + board.height();
    }
}
