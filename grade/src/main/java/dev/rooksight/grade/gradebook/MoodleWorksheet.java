package dev.rooksight.grade.gradebook;

import dev.rooksight.check.text.PlainText;
import dev.rooksight.grade.download.Label.Site;
import dev.rooksight.grade.gradebook.Layout.Needed;
import dev.rooksight.grade.gradebook.Layout.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Moodle's grading worksheet. Its headings are in the teacher's language, so outside English the cells tell the columns. */
final class MoodleWorksheet {
    /** Such as "Participant 123", or "Teilnehmer/in123". */
    private static final Pattern IDENTIFIER = Pattern.compile("\\D*\\p{L}\\D*(\\d+)");

    private final Sheet sheet;
    private final int identifier;
    private final List<Integer> students;

    private MoodleWorksheet(Sheet sheet) {
        this.sheet = sheet;
        identifier = sheet.column("Identifier").orElseGet(() -> identifierByCells(sheet));
        students = sheet.rows().stream()
                .filter(row -> IDENTIFIER.matcher(sheet.cell(row, identifier)).matches())
                .toList();
    }

    static Layout layout(Sheet sheet, @Nullable String wanted) {
        return new MoodleWorksheet(sheet).layout(wanted);
    }

    private Layout layout(@Nullable String wanted) {
        sheet.column("Scale").or(() -> sheet.column("Maximum Grade")).ifPresent(this::requirePoints);
        int grade = wanted == null ? sheet.column("Grade").orElseGet(this::gradeByCells) : chosen(wanted);
        int maximum = maximumColumn(grade);
        MoodleStatus status = new MoodleStatus(sheet, students, grade, maximum);
        List<Row> rows = students.stream()
                .map(row -> new Row(
                        row, IDENTIFIER.matcher(sheet.cell(row, identifier)).replaceFirst("$1"), status.of(row)))
                .toList();
        List<Needed> needed = new ArrayList<>(List.of(Needed.of(sheet, identifier), Needed.of(sheet, grade)));
        needed.addAll(status.neededDates());
        List<Integer> name = List.of(sheet.column("Full name").orElse(identifier + 1));
        return new Layout(
                Site.MOODLE,
                grade,
                name,
                maximum(maximum),
                sheet.hasDecimalComma(List.of(grade, maximum)),
                needed,
                rows);
    }

    /** An assignment has one. */
    private BigDecimal maximum(int column) {
        Set<BigDecimal> numbers = students.stream()
                .flatMap(row -> sheet.number(row, column).stream())
                .collect(Collectors.toCollection(TreeSet::new));
        if (numbers.size() != 1) {
            throw new GradebookException("it has " + (numbers.isEmpty() ? "no number" : PlainText.list(numbers))
                    + " under '" + sheet.heading(column)
                    + "', expected one maximum for every student. Download the worksheet again");
        }
        return numbers.iterator().next();
    }

    /** A scale has words for every student. Words in only some rows are damage. */
    private void requirePoints(int maximum) {
        List<Integer> rows =
                students.stream().filter(row -> hasWords(row, maximum)).toList();
        if (!rows.isEmpty()) {
            throw new GradebookException(
                    students.stream().allMatch(row -> sheet.number(row, maximum).isEmpty())
                            ? "the assignment is graded on a scale. In Moodle, set its grade's type to points"
                            : "row " + (rows.get(0) + 1) + " has '" + sheet.cell(rows.get(0), maximum) + "' under '"
                                    + sheet.heading(maximum) + "', expected a number such as 10.00");
        }
    }

    /** Moodle puts it first. Elsewhere it must be the only column that looks the part. */
    private static int identifierByCells(Sheet sheet) {
        List<Integer> fitting = sheet.columns(column -> {
            List<String> cells = sheet.rows().stream()
                    .map(row -> sheet.cell(row, column))
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            return cells.stream().allMatch(IDENTIFIER.asMatchPredicate())
                    && cells.stream()
                                    .map(cell -> cell.replaceAll("\\d+$", ""))
                                    .distinct()
                                    .count()
                            == 1;
        });
        if (fitting.contains(0) || fitting.size() == 1) {
            return fitting.get(0);
        }
        throw new GradebookException(
                fitting.isEmpty()
                        ? "it is neither Moodle's grading worksheet, which has a column of cells such as 'Participant 123', "
                                + "nor Canvas's export, which has the columns 'Student' and 'ID'. The headings must be in the first row, and only there"
                        : "Moodle's numbers could be in any of " + sheet.headings(fitting)
                                + ". Make theirs the first column");
    }

    private int chosen(String wanted) {
        List<Integer> possible = sheet.columns(column -> column != identifier
                && mayHoldMarks(column)
                && !sheet.heading(column).equalsIgnoreCase("Maximum Grade"));
        List<Integer> matching = possible.stream()
                .filter(column -> sheet.heading(column).equalsIgnoreCase(wanted.strip()))
                .toList();
        return Layout.chosen(sheet, wanted, matching, possible);
    }

    /** Its heading comes again in another, as in "Last modified (grade)", and Moodle puts it before the maximum. */
    private int gradeByCells() {
        List<Integer> possible = sheet.columns(this::mayHoldMarks);
        List<Integer> repeated =
                possible.stream().filter(this::isRepeatedInAnotherHeading).toList();
        List<Integer> likeliest = repeated.size() == 1
                ? repeated
                : (repeated.isEmpty() && identifier == 0 ? possible : repeated)
                        .stream().filter(column -> isMaximum(column + 1)).toList();
        if (likeliest.size() != 1) {
            throw new GradebookException("no column is headed 'Grade', and the cells do not tell which is meant"
                    + (possible.isEmpty() ? "" : ": it could be " + "any of " + sheet.headings(possible))
                    + ". Name the one to fill with --column");
        }
        return likeliest.get(0);
    }

    private boolean isRepeatedInAnotherHeading(int column) {
        String inBrackets = "(" + sheet.heading(column).toLowerCase(Locale.ROOT) + ")";
        return !sheet.columns(
                        other -> sheet.heading(other).toLowerCase(Locale.ROOT).contains(inBrackets))
                .isEmpty();
    }

    private boolean mayHoldMarks(int column) {
        return !sheet.heading(column).isEmpty() && students.stream().noneMatch(row -> hasWords(row, column));
    }

    private boolean hasWords(int row, int column) {
        return !sheet.cell(row, column).isEmpty() && sheet.number(row, column).isEmpty();
    }

    private int maximumColumn(int grade) {
        Optional<Integer> named = sheet.column("Maximum Grade");
        if (named.isPresent() || isMaximum(grade + 1)) {
            return named.orElse(grade + 1);
        }
        List<Integer> others = sheet.columns(column -> column != grade && isMaximum(column));
        if (others.size() > 1) {
            throw new GradebookException("the maximum could be in any of " + sheet.headings(others)
                    + ". Put it to the right of '" + sheet.heading(grade) + "'");
        }
        return others.stream()
                .findFirst()
                .orElseThrow(() -> new GradebookException(
                        "no column gives the maximum grade. Download the worksheet again, and keep that column"));
    }

    /** It has the same number for every student. */
    private boolean isMaximum(int column) {
        List<Optional<BigDecimal>> numbers = students.stream()
                .map(row -> sheet.number(row, column))
                .distinct()
                .toList();
        return numbers.size() == 1 && numbers.get(0).isPresent();
    }
}
