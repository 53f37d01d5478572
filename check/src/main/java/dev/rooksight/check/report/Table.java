package dev.rooksight.check.report;

import dev.rooksight.check.exercise.Difference;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.check.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A value as rows of cells, for a terminal or a page.
 *
 * @param title for a value that is no array, this is all of it
 * @param markedRow with the column, the place of the first difference between two answers; -1 if there is none
 */
public record Table(String title, List<List<Value>> rows, int markedRow, int markedColumn) {
    public record Cell(String text, boolean isMarked) {}

    private static final Cell MORE = new Cell("...", false);
    private static final int MAX_CELL_COLUMNS = 24;
    private static final int MAX_TITLE_COLUMNS = 76;

    /** Each argument. Then, where the answers are arrays, the right one and its own. */
    public static List<Table> all(Signature signature, Trial trial) {
        List<Table> tables = new ArrayList<>();
        trial.input().byName(signature).forEach((name, value) -> tables.add(of(name, value, List.of())));
        Value actual = trial.reply().value();
        List<Integer> path = actual == null
                ? List.of()
                : Difference.between(trial.expected(), actual)
                        .map(Difference::path)
                        .orElse(List.of());
        if (signature.result().isArray()) {
            tables.add(of("expected", trial.expected(), path));
            Stream.ofNullable(actual).forEach(answer -> tables.add(of("actual", answer, path)));
        }
        return tables;
    }

    /** @param marked the indexes of a cell, or of a row, whose first cell is then meant */
    private static Table of(String name, Value value, List<Integer> marked) {
        int first = marked.isEmpty() ? -1 : marked.get(0);
        if (!(value instanceof Value.Array array) || array.elements().findAny().isEmpty()) {
            return new Table(PlainText.shorten(name + " = " + value, MAX_TITLE_COLUMNS), List.of(), -1, -1);
        } else if (array.items().get(0) instanceof Value.Array) {
            List<List<Value>> rows = Lists.map(array.items(), row -> ((Value.Array) row).items());
            return new Table(name, rows, first, marked.size() > 1 ? marked.get(1) : 0);
        }
        return new Table(name, List.of(array.items()), 0, first);
    }

    /** At most so many rows and columns, around the mark, with dots for the rest. A single row may be four times as long. */
    public List<List<Cell>> cells(int side) {
        int width = rows.size() == 1 ? 4 * side : side;
        return window(
                rows.size(),
                side,
                markedRow,
                List.of(MORE),
                row -> window(rows.get(row).size(), width, markedColumn, MORE, column -> cell(row, column)));
    }

    private Cell cell(int row, int column) {
        String text = PlainText.shorten(rows.get(row).get(column).toString(), MAX_CELL_COLUMNS);
        return new Cell(text, row == markedRow && column == markedColumn);
    }

    private static <T> List<T> window(int size, int room, int centre, T dots, IntFunction<T> item) {
        int from = centre < room ? 0 : centre - room / 2;
        List<T> shown = new ArrayList<>(from > 0 ? List.of(dots) : List.of());
        IntStream.range(from, Math.min(size, from + room)).mapToObj(item).forEach(shown::add);
        shown.addAll(from + room < size ? List.of(dots) : List.of());
        return shown;
    }
}
