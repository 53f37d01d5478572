package dev.rooksight.check.solution;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Signature;
import java.util.StringJoiner;

/**
 * How a language declares a grid of characters. The opening ends with a bracket, and the closing begins with its partner. In both,
 * {@code %1$s} stands for the name.
 */
public record Literal(String opening, char quote, String closing) {
    public static final Literal JAVA = new Literal("char[][] %1$s = {", '\'', "};");

    /** A statement to paste into a test, with two rows a line where they fit in 80 columns. */
    public String of(Signature signature, Input input) {
        String name = signature.parameters().get(0).name();
        StringBuilder text = new StringBuilder(opening.formatted(name));
        char[][] rows = input.grid().rows();
        for (int row = 0; row < rows.length; row++) {
            StringJoiner cells =
                    new StringJoiner(",", opening.substring(opening.length() - 1), closing.substring(0, 1));
            for (char cell : rows[row]) {
                cells.add(quote + (cell == quote || cell == '\\' ? "\\" : "") + cell + quote);
            }
            text.append(row == 0 ? "" : ",").append(row % 2 == 1 && rows[row].length <= 8 ? " " : "\n    ");
            text.append(cells);
        }
        return text.append(closing.formatted(name)).toString();
    }
}
