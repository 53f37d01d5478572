package dev.rooksight.grade.gradebook;

import dev.rooksight.grade.download.Label.Site;
import dev.rooksight.grade.gradebook.Layout.Needed;
import dev.rooksight.grade.gradebook.Layout.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Canvas's gradebook: a few columns on the student, and then one headed {@code Title (123)} for each assignment. */
final class CanvasExport {
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)(?<title>.*?)\\s*\\((?<number>\\d+)\\)");

    private static final Pattern ON_STUDENT = Pattern.compile(
            "(?i)Student|LastName|FirstName|ID|SIS User ID|SIS Login ID|Integration ID|Root Account|Section|");

    private CanvasExport() {}

    static boolean fits(Sheet sheet) {
        return sheet.column("ID").isPresent()
                && Stream.of("Student", "LastName")
                        .anyMatch(heading -> sheet.column(heading).isPresent());
    }

    static Layout layout(Sheet sheet, @Nullable String wanted) {
        int id = sheet.column("ID").orElseThrow();
        List<Integer> names = Stream.of("Student", "LastName", "FirstName")
                .flatMap(heading -> sheet.column(heading).stream())
                .toList();
        Optional<Integer> points = sheet.rows().stream()
                .filter(row -> !sheet.cellWithoutPointZero(row, id).matches("\\d+"))
                .filter(row -> !sheet.columns(column -> sheet.cell(row, column).equalsIgnoreCase("Points Possible"))
                        .isEmpty())
                .findFirst();
        // Totals are marked "(read only)" in that row.
        List<Integer> possible = sheet.columns(column ->
                !ON_STUDENT.matcher(sheet.heading(column)).matches()
                        && points.stream()
                                .noneMatch(row -> sheet.cell(row, column).startsWith("(")));
        int column = wanted == null
                ? onlyAssignment(sheet, possible)
                : Layout.chosen(sheet, wanted, named(sheet, possible, wanted.strip()), possible);
        BigDecimal maximum = maximum(sheet, points, column);
        List<Row> rows = sheet.rows().stream()
                .filter(row -> sheet.cellWithoutPointZero(row, id).matches("\\d+"))
                .map(row -> new Row(row, sheet.cellWithoutPointZero(row, id), Set.of()))
                .toList();
        List<Needed> needed = new ArrayList<>(
                names.stream().map(name -> Needed.of(sheet, name)).toList());
        needed.addAll(List.of(
                Needed.of(sheet, id), new Needed("Section", sheet.column("Section"), ""), Needed.of(sheet, column)));
        return new Layout(Site.CANVAS, column, names, maximum, sheet.hasDecimalComma(possible), needed, rows);
    }

    private static BigDecimal maximum(Sheet sheet, Optional<Integer> points, int column) {
        int row = points.orElseThrow(() -> new GradebookException(
                "no row 'Points Possible' gives the maximum. Export the gradebook again, and keep that row"));
        return sheet.number(row, column)
                .orElseThrow(() -> new GradebookException("row " + (row + 1) + " has '" + sheet.cell(row, column)
                        + "' under '" + sheet.heading(column) + "', expected the maximum as a number such as 10.00"));
    }

    private static int onlyAssignment(Sheet sheet, List<Integer> possible) {
        List<Integer> assignments = possible.stream()
                .filter(column -> ASSIGNMENT.matcher(sheet.heading(column)).matches())
                .toList();
        if (assignments.size() == 1) {
            return assignments.get(0);
        }
        throw new GradebookException(
                assignments.isEmpty()
                        ? "no column is headed like an assignment, such as 'Rook (123)'. Name the one to fill with --column"
                        : "it has several assignments: " + sheet.headings(assignments)
                                + ". Name the one to fill with --column");
    }

    /** By the whole heading, or by an assignment's title or number. */
    private static List<Integer> named(Sheet sheet, List<Integer> possible, String name) {
        return possible.stream()
                .filter(column -> {
                    Matcher assignment = ASSIGNMENT.matcher(sheet.heading(column));
                    return sheet.heading(column).equalsIgnoreCase(name)
                            || (assignment.matches()
                                    && (assignment.group("title").equalsIgnoreCase(name)
                                            || assignment.group("number").equals(name)));
                })
                .toList();
    }
}
