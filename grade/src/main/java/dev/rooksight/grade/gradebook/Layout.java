package dev.rooksight.grade.gradebook;

import dev.rooksight.grade.download.Label.Site;
import java.util.List;

/**
 * Where things are in one site's gradebook.
 *
 * @param column the one to fill
 */
record Layout(Site site, int column, boolean decimalComma, List<Row> rows) {
    /** The column that the teacher asked for, if there is just one. */
    static int chosen(Sheet sheet, String name, List<Integer> matching, List<Integer> possible) {
        if (matching.size() == 1) {
            return matching.get(0);
        }
        throw new GradebookException(
                matching.isEmpty()
                        ? "--column: found '" + name + "', but the columns that can be filled are "
                                + sheet.headings(possible)
                        : "--column: '" + name + "' fits " + sheet.headings(matching)
                                + ". Give one whole heading that no other column has");
    }
}
