package dev.rooksight.check.solution;

import dev.rooksight.Board;
import java.util.StringJoiner;

/** How a language spells a board. The opening ends with a bracket, and the closing begins with its partner. */
public record Literal(String opening, char quote, String closing) {
    public static final Literal JAVA = new Literal("char[][] board = {", '\'', "};");

    /** A statement to paste into a test, with two rows a line where they fit in 80 columns. */
    public String of(Board board) {
        StringBuilder text = new StringBuilder(opening);
        char[][] rows = board.toArray();
        for (int row = 0; row < rows.length; row++) {
            StringJoiner cells =
                    new StringJoiner(",", opening.substring(opening.length() - 1), closing.substring(0, 1));
            for (char cell : rows[row]) {
                cells.add("" + quote + cell + quote);
            }
            text.append(row == 0 ? "" : ",").append(row % 2 == 1 && board.width() <= 8 ? " " : "\n    ");
            text.append(cells);
        }
        return text.append(closing).toString();
    }
}
