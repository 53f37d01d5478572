package dev.rooksight.grade.gradebook;

import dev.rooksight.grade.download.Label;
import dev.rooksight.grade.download.Student;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A teacher's gradebook, into which marks are entered by the students' numbers. Nothing else in it changes. */
public final class Gradebook {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** Why a student of the download has no row. */
    public enum Unmatched {
        NO_NUMBER,
        OTHER_SITE,
        /** Moodle numbers groups apart from students, so a row with that number is someone else's. */
        GROUP,
        SHARED_NUMBER,
        NO_ROW
    }

    /** What became of a mark's cell. */
    public enum Entered {
        FILLED,
        REPLACED,
        /** It held words, such as Canvas's EX for a student who is excused. */
        KEPT
    }

    private final Sheet sheet;
    private final Layout layout;
    private final Map<Student, List<Row>> matched = new HashMap<>();
    private final Map<Unmatched, List<Student>> unmatched = new EnumMap<>(Unmatched.class);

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
        Map<String, List<Row>> rowsById = layout.rows().stream().collect(Collectors.groupingBy(Row::id));
        Set<String> groups = groupNames(students, rowsById);
        for (Student student : students) {
            List<Row> rows = rowsById.getOrDefault(student.id().orElse(""), List.of());
            whyUnmatched(student, rows, groups, students)
                    .ifPresentOrElse(
                            why -> unmatched
                                    .computeIfAbsent(why, unused -> new ArrayList<>())
                                    .add(student),
                            () -> matched.put(student, rows));
        }
    }

    private Optional<Unmatched> whyUnmatched(Student student, List<Row> rows, Set<String> groups, List<Student> all) {
        Label label = student.label().orElse(null);
        if (label == null || label.id() == null) {
            return Optional.of(Unmatched.NO_NUMBER);
        } else if (label.site() != layout.site()) {
            return Optional.of(Unmatched.OTHER_SITE);
        } else if (groups.contains(label.name())) {
            return Optional.of(Unmatched.GROUP);
        } else if (all.stream().filter(other -> other.id().equals(student.id())).count() > 1) {
            return Optional.of(Unmatched.SHARED_NUMBER);
        }
        return rows.isEmpty() ? Optional.of(Unmatched.NO_ROW) : Optional.empty();
    }

    /** Outside English, the column of groups is known by a submission's name that several rows have, but not the row of its number. */
    private Set<String> groupNames(List<Student> students, Map<String, List<Row>> rowsById) {
        List<Label> labels =
                students.stream().flatMap(student -> student.label().stream()).toList();
        List<Integer> columns = sheet.columns(column -> {
            List<String> cells = cells(layout.rows(), column);
            return sheet.heading(column).equalsIgnoreCase("Group")
                    || labels.stream()
                            .anyMatch(label -> Collections.frequency(cells, label.name()) > 1
                                    && !cells(rowsById.getOrDefault(label.id(), List.of()), column)
                                            .contains(label.name()));
        });
        return columns.stream()
                .flatMap(column -> cells(layout.rows(), column).stream())
                .collect(Collectors.toSet());
    }

    /** As Moodle would spell them in a file's name. */
    private List<String> cells(List<Row> rows, int column) {
        return rows.stream()
                .map(row -> sheet.cell(row.index(), column).replace('_', ' ').replaceAll("[&<>\"`|':\\\\/]", ""))
                .toList();
    }

    /** Of the column that is filled. */
    public String heading() {
        return sheet.heading(layout.column());
    }

    /** None if the file does not say, and then the marks are out of 100. */
    public Optional<BigDecimal> maximum() {
        return layout.rows().stream().map(Row::maximum).filter(Objects::nonNull).findFirst();
    }

    public boolean matchesAnyone() {
        return !matched.isEmpty();
    }

    public Map<Unmatched, List<Student>> onlyInDownload() {
        return unmatched;
    }

    public List<Row> onlyInGradebook() {
        Set<Row> taken = matched.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        return layout.rows().stream().filter(row -> !taken.contains(row)).toList();
    }

    /** Nothing is entered for a student who has no row. */
    public Optional<Entered> enter(Student student, int score) {
        return matched.getOrDefault(student, List.of()).stream()
                .map(row -> enter(row, score))
                .max(Comparator.naturalOrder());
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
