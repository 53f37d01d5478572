package dev.rooksight.grade.gradebook;

import dev.rooksight.grade.download.Label;
import dev.rooksight.grade.download.Student;
import dev.rooksight.grade.gradebook.Layout.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Which rows of a gradebook are whose. Only numbers match; names are used to notice that a match may be wrong. */
public final class Matching {
    /** Why a student of the download has no row. */
    public enum Unmatched {
        NO_NUMBER,
        OTHER_SITE,
        /** Moodle numbers groups apart from students, so a row with that number is someone else's. */
        GROUP,
        SHARED_NUMBER,
        NO_ROW
    }

    private final Gradebook gradebook;
    private final Sheet sheet;
    private final Layout layout;
    private final Map<Student, List<Row>> matched = new LinkedHashMap<>();
    private final Map<Unmatched, List<Student>> unmatched = new EnumMap<>(Unmatched.class);

    public Matching(Gradebook gradebook, List<Student> students) {
        this.gradebook = gradebook;
        sheet = gradebook.sheet;
        layout = gradebook.layout;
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

    /**
     * Outside English, the column of groups is known by a submission's name that is in it, but not in the row of its number.
     * In the column of names, that happens only if several rows have it.
     */
    private Set<String> groupNames(List<Student> students, Map<String, List<Row>> rowsById) {
        List<Label> labels =
                students.stream().flatMap(student -> student.label().stream()).toList();
        List<Integer> columns = sheet.columns(column -> {
            List<String> cells = cells(layout.rows(), column);
            return sheet.heading(column).equalsIgnoreCase("Group")
                    || labels.stream()
                            .anyMatch(label -> Collections.frequency(cells, label.name())
                                            > (layout.nameColumns().contains(column) ? 1 : 0)
                                    && !cells(rowsById.getOrDefault(label.id(), List.of()), column)
                                            .contains(label.name()));
        });
        return columns.stream()
                .flatMap(column -> cells(layout.rows(), column).stream())
                .collect(Collectors.toSet());
    }

    /** Whether their row has their name there. If the file's encoding is not known, only a to z can be compared. */
    private boolean hasName(Student student, int column) {
        String notLetter = sheet.isUnicode() ? "\\P{L}" : "[^A-Za-z]";
        String name = student.label().orElseThrow().name().replaceAll(notLetter, "");
        String cell = sheet.cell(rowsOf(student).get(0).index(), column).replaceAll(notLetter, "");
        // Before 4.1, Moodle put a group's name in front.
        return name.isEmpty() || (!cell.isEmpty() && name.endsWith(cell));
    }

    /** Whether a matched student's name is not in their row. One file may be another assignment's, or the student a team. */
    public boolean hasOtherName(Student student) {
        return layout.site() == Label.Site.MOODLE
                ? sheet.columns(column -> hasName(student, column)).isEmpty()
                : !student.isOnePerson();
    }

    /** As Moodle would spell them in a file's name. */
    private List<String> cells(List<Row> rows, int column) {
        return rows.stream()
                .map(row -> sheet.cell(row.index(), column).replace('_', ' ').replaceAll("[&<>\"`|':\\\\/]", ""))
                .toList();
    }

    List<Row> rowsOf(Student student) {
        return matched.getOrDefault(student, List.of());
    }

    /** Whether Moodle's status says so. */
    public boolean isLate(Student student) {
        return has(student, Layout.Flag.LATE);
    }

    /** Whether Moodle may skip their row in silence, since it takes the row's date for earlier than that of its own record. */
    public boolean mayBeSkipped(Student student) {
        return has(student, Layout.Flag.DATED);
    }

    private boolean has(Student student, Layout.Flag flag) {
        return rowsOf(student).stream().anyMatch(row -> row.flags().contains(flag));
    }

    public boolean matchesAnyone() {
        return !matched.isEmpty();
    }

    public Map<Unmatched, List<Student>> onlyInDownload() {
        return unmatched;
    }

    /** Each as a name and a number. */
    public List<String> onlyInGradebook() {
        Set<Row> taken = matched.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        // The names are where most of those in the download are found.
        int names = Collections.max(
                sheet.columns(column -> true),
                Comparator.<Integer>comparingLong(column -> matched.keySet().stream()
                                .filter(student -> hasName(student, column))
                                .count())
                        .thenComparing(layout.nameColumns()::contains));
        return layout.rows().stream()
                .filter(row -> !taken.contains(row))
                .map(row ->
                        (layout.site() == Label.Site.MOODLE ? sheet.cell(row.index(), names) : gradebook.nameIn(row))
                                + " (" + row.id() + ")")
                .toList();
    }
}
