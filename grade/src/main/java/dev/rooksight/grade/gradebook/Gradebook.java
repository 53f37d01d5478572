package dev.rooksight.grade.gradebook;

import dev.rooksight.grade.download.Label.Site;
import dev.rooksight.grade.gradebook.Layout.Row;
import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A teacher's gradebook, which is only read. */
public final class Gradebook {
    final Sheet sheet;
    final Layout layout;

    /**
     * It throws a {@link GradebookException} if it would have to guess.
     *
     * @param column the heading of the one to fill, if that is not obvious
     */
    public Gradebook(byte[] file, @Nullable String column) {
        sheet = new Sheet(file);
        layout = CanvasExport.fits(sheet) ? CanvasExport.layout(sheet, column) : MoodleWorksheet.layout(sheet, column);
        if (maximum().signum() <= 0) {
            throw new GradebookException(
                    "'" + heading() + "' is worth no points. Give the assignment some, and download the file again");
        }
    }

    public Site site() {
        return layout.site();
    }

    /** Of the column that is filled. */
    public String heading() {
        return sheet.heading(layout.column());
    }

    public BigDecimal maximum() {
        return layout.maximum();
    }

    /** Canvas's students by their numbers. Moodle's names for files leave no doubt, so it needs none. */
    public Map<String, String> roster() {
        return site() == Site.MOODLE
                ? Map.of()
                : layout.rows().stream().collect(Collectors.toMap(Row::id, this::nameIn, (first, again) -> first));
    }

    String nameIn(Row row) {
        return layout.nameColumns().stream()
                .map(column -> sheet.cell(row.index(), column))
                .collect(Collectors.joining(", "));
    }
}
