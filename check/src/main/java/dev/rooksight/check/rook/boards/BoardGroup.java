package dev.rooksight.check.rook.boards;

import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.exercise.Lists;
import java.util.List;
import java.util.Locale;

/** The parts of a mark, but for the whole check. */
public enum BoardGroup {
    EXAMPLES("The examples"),
    DIRECTIONS("Up to one pawn in each direction, away from the edges"),
    BLOCKERS("Bishops and pawns behind one another, away from the edges"),
    EDGES("A rook or a pawn on an edge");

    private final String description;

    BoardGroup(String description) {
        this.description = description;
    }

    public Group group() {
        return new Group(name().toLowerCase(Locale.ROOT), description);
    }

    /** The same on every run. Each board is made anew when asked for. */
    public List<char[][]> boards(Variant variant) {
        Task task = variant.typical();
        return switch (this) {
            case EXAMPLES -> Boards.copying(Examples.forAny(variant));
            case DIRECTIONS, BLOCKERS, EDGES ->
                variant.anySize()
                        ? Lists.join(
                                GroupBoards.of(task, this),
                                GroupBoards.of(new Task(7, 15, task.rooks(), task.rules()), this))
                        : GroupBoards.of(task, this);
        };
    }
}
