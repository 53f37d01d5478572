package dev.rooksight.grade.gradebook;

import dev.rooksight.grade.download.Label.Site;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where things are in one site's gradebook.
 *
 * @param column the one to fill
 * @param nameColumn where the students' names usually are
 */
record Layout(Site site, int column, int nameColumn, boolean decimalComma, List<Row> rows) {
    /**
     * A student's.
     *
     * @param index its place in the file
     * @param maximum what a score of 100 comes to, if the file says
     */
    record Row(int index, String id, @Nullable BigDecimal maximum) {}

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
