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

    final List<ResizableBoard> boards = new ArrayList<>();
    final List<String> errors = new ArrayList<>();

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
