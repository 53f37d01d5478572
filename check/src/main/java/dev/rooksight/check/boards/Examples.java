package dev.rooksight.check.boards;

import dev.rooksight.check.Task;
import java.util.List;
import java.util.stream.Stream;

/** The puzzle's three examples. */
public final class Examples {
    private Examples() {}

    /** None for a task whose boards are of another size, or have no rook. */
    public static List<char[][]> of(Task task) {
        if (task.width() != 8 || task.height() != 8 || task.rooks() == 0) {
            return List.of();
        }
        return Stream.of(
                        "......../...p..../...R...p/......../......../...p..../......../........",
                        "......../.ppppp../.ppBpp../.pBRBp../.ppBpp../.ppppp../......../........",
                        "......../...p..../...p..../pp.R.pB./......../...B..../...p..../........")
                .map(rows -> Stream.of(rows.split("/")).map(String::toCharArray).toArray(char[][]::new))
                .toList();
    }
}
