package dev.rooksight.check.described;

import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.text.PlainText;
import java.util.Collections;
import java.util.List;

/**
 * How many items an array has.
 *
 * @param widths that of each row; none if its items are no rows
 */
record Shape(int length, List<Integer> widths) {
    static Shape of(Value.Array array) {
        return new Shape(
                array.items().size(),
                array.items().stream()
                        .filter(Value.Array.class::isInstance)
                        .map(row -> ((Value.Array) row).items().size())
                        .toList());
    }

    boolean isSquare() {
        return widths.stream().allMatch(width -> width == length);
    }

    /** Such as "3 items", "2 rows of 1" or "2 rows of 1 to 3". */
    @Override
    public String toString() {
        String count = PlainText.count(length, widths.isEmpty() ? "item" : "row");
        if (widths.isEmpty()) {
            return count;
        }
        int narrowest = Collections.min(widths);
        int widest = Collections.max(widths);
        return count + " of " + narrowest + (narrowest == widest ? "" : " to " + widest);
    }
}
