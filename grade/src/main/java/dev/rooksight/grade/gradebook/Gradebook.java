package dev.rooksight.grade.gradebook;

import dev.rooksight.grade.download.Student;
import dev.rooksight.grade.gradebook.Layout.Row;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A teacher's gradebook, into which marks are entered by the students' numbers. Nothing else in it changes. */
public final class Gradebook {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** What became of a mark's cell. */
    public enum Entered {
        FILLED,
        REPLACED,
        /** It held something other than a number, such as Canvas's EX for a student who is excused. */
        KEPT
    }

    private final Sheet sheet;
    private final Layout layout;
    private final Matching matching;

    /**
     * Reads the file, and matches its rows with the students. It throws a {@link GradebookException} if it would have to guess.
     *
     * @param column the heading of the one to fill, if that is not obvious
     */
    public Gradebook(byte[] file, @Nullable String column, List<Student> students) {
        sheet = new Sheet(file);
        layout = CanvasExport.fits(sheet) ? CanvasExport.layout(sheet, column) : MoodleWorksheet.layout(sheet, column);
        if (layout.rows().stream()
                .anyMatch(row -> row.maximum() != null && row.maximum().signum() <= 0)) {
            throw new GradebookException(
                    "'" + heading() + "' is worth no points. Give the assignment some, and download the file again");
        }
        matching = new Matching(sheet, layout, students);
    }

    public Matching matching() {
        return matching;
    }

    /** Of the column that is filled. */
    public String heading() {
        return sheet.heading(layout.column());
    }

    /** None if the file does not say, and then the marks are out of 100. */
    public Optional<BigDecimal> maximum() {
        return layout.rows().stream().map(Row::maximum).filter(Objects::nonNull).findFirst();
    }

    /** Nothing is entered for a student who has no row. */
    public Optional<Entered> enter(Student student, int score) {
        return matching.rowsOf(student).stream().map(row -> enter(row, score)).max(Comparator.naturalOrder());
    }

    private Entered enter(Row row, int score) {
        Optional<BigDecimal> before = sheet.number(row.index(), layout.column());
        if (before.isEmpty() && !sheet.cell(row.index(), layout.column()).matches("-?")) {
            return Entered.KEPT;
        }
        BigDecimal maximum = Objects.requireNonNullElse(row.maximum(), maximum().orElse(HUNDRED));
        // Moodle skips a mark that rounding has put above the maximum.
        BigDecimal mark = maximum.multiply(BigDecimal.valueOf(score))
                .divide(HUNDRED, 2, RoundingMode.HALF_UP)
                .min(maximum.setScale(2, RoundingMode.DOWN));
        sheet.set(row.index(), layout.column(), mark.toPlainString().replace('.', layout.decimalComma() ? ',' : '.'));
        return before.filter(old -> old.compareTo(mark) != 0).isPresent() ? Entered.REPLACED : Entered.FILLED;
    }

    /** The file with the marks so far. */
    public byte[] bytes() {
        return sheet.bytes();
    }
}
