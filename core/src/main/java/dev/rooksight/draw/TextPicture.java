package dev.rooksight.draw;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.Side;
import dev.rooksight.internal.Cells;

/** The board in ASCII: chess names on the left and below, array indexes above and on the right. */
final class TextPicture {
    private TextPicture() {}

    static String draw(Board board, Rules rules, Sight sight, boolean colour) {
        char[][] cells = board.toArray();
        int size = board.width() > 10 ? 4 : 3;
        int margin = String.valueOf(board.height()).length() + 1;
        StringBuilder text = new StringBuilder(pad("", margin + 1));
        for (int column = 0; column < board.width(); column++) {
            text.append(pad("[" + column + "]", size));
        }
        int seen = 0;
        for (int row = 0; row < board.height(); row++) {
            text.append('\n')
                    .append(pad(String.valueOf(board.height() - row), margin))
                    .append(' ');
            for (int column = 0; column < board.width(); column++) {
                int mark = sight.at(row, column);
                char cell = cells[row][column];
                boolean isRook = cell == (rules.side() == Side.WHITE ? 'R' : 'r');
                seen |= isRook ? 0 : mark;
                text.append(pad("", size - 3))
                        .append(isRook ? paint(" " + cell + " ", "1;36", colour) : square(cell, mark, colour));
            }
            text.append(" [").append(row).append(']');
        }
        text.append('\n').append(pad("", margin));
        for (int column = 0; column < board.width(); column++) {
            text.append(pad(Cells.fileName(column), size));
        }
        text.append('\n');
        if (seen != 0) {
            text.append('\n')
                    .append((seen & Sight.TAKEN) == 0 ? "" : "  (x) can be captured")
                    .append((seen & Sight.BLOCKER) == 0 ? "" : "  #x# blocks")
                    .append((seen & (Sight.ALONG | Sight.ACROSS)) == 0 ? "" : "  - | reachable")
                    .append('\n');
        }
        return text.toString();
    }

    private static String square(char cell, int mark, boolean colour) {
        return switch (mark) {
            case Sight.TAKEN -> paint("(" + cell + ")", "1;32", colour);
            case Sight.BLOCKER -> paint("#" + cell + "#", "1;31", colour);
            case Sight.ALONG -> paint(" - ", "36", colour);
            case Sight.ACROSS -> paint(" | ", "36", colour);
            case Sight.ALONG | Sight.ACROSS -> paint(" + ", "36", colour);
            default -> " " + cell + " ";
        };
    }

    private static String paint(String text, String code, boolean colour) {
        return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
    }

    private static String pad(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }
}
