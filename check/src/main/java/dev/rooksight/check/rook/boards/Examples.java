package dev.rooksight.check.rook.boards;

import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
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

    /** Boards of any size include the puzzle's. */
    public static List<char[][]> of(Variant variant) {
        return of(variant.anySize() ? variant.at(8, 8) : variant.task());
    }

    /** Three with different answers, and for any size with different shapes. */
    public static List<char[][]> forAny(Variant variant) {
        if (!variant.anySize()) {
            return forAnyTask(variant.task());
        }
        Set<Integer> answers = new HashSet<>();
        return Stream.of(variant.at(9, 5), variant.at(5, 7), variant.at(12, 6))
                .flatMap(shape ->
                        forAnyTask(shape).stream()
                                .filter(board -> answers.add(Boards.answer(board, shape.rules())))
                                .findFirst()
                                .stream())
                .toList();
    }

    /** Those three, or for a follow-up that they do not fit, three of its own with different answers if it has so many. */
    private static List<char[][]> forAnyTask(Task task) {
        if (task.rooks() == 1 && !of(task).isEmpty()) {
            return of(task);
        }
        Rules rules = task.rules();
        // The best examples have something that two rooks reach.
        Map<Boolean, List<char[][]>> bySharing = GroupBoards.of(task, BoardGroup.BLOCKERS).stream()
                .limit(30)
                .collect(Collectors.partitioningBy(board -> Boards.answer(board, rules.withDistinct(true))
                        != Boards.answer(board, rules.withDistinct(false))));
        Set<Integer> answers = new HashSet<>();
        return Stream.of(true, false)
                .map(bySharing::get)
                .flatMap(List::stream)
                .filter(board -> answers.add(Boards.answer(board, rules)))
                .limit(3)
                .toList();
    }
}
