package dev.rooksight.grade.gradebook;

import dev.rooksight.grade.download.Label.Site;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Where things are in one site's gradebook.
 *
 * @param column the one to fill
 * @param nameColumns where the students' names usually are
 * @param maximum what a score of 100 comes to
 * @param needed the columns that the site's import needs, in order
 */
record Layout(
        Site site,
        int column,
        List<Integer> nameColumns,
        BigDecimal maximum,
        boolean decimalComma,
        List<Needed> needed,
        List<Row> rows) {
    /** A column of the file to import. If the gradebook lacks it, each row gets the filler. */
    record Needed(String heading, Optional<Integer> column, String filler) {
        static Needed of(Sheet sheet, int column) {
            return new Needed(sheet.heading(column), Optional.of(column), "");
        }
    }

    enum Flag {
        LOCKED,
        DRAFT,
        LATE,
        /** Moodle has a record of grading for it, such as a comment, and the date of that. */
        DATED
    }

    /**
     * A student's.
     *
     * @param index its place in the file
     */
    record Row(int index, String id, Set<Flag> flags) {}

    /** The column that the teacher asked for, if there is just one. */
    static int chosen(Sheet sheet, String name, List<Integer> matching, List<Integer> possible) {
        if (matching.size() == 1) {
            return matching.get(0);
        }
        throw new GradebookException(
                matching.isEmpty()
                        ? "--column: there is no column '" + name + "' for marks. Those that can be filled are "
                                + sheet.headings(possible)
                        : "--column: '" + name + "' fits " + sheet.headings(matching)
                                + ". Give one whole heading that no other column has");
    }
}
