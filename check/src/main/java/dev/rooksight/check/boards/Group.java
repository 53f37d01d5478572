package dev.rooksight.check.boards;

import dev.rooksight.check.Task;
import java.util.List;
import java.util.Locale;

/** The parts of a mark. Each needs every one of its boards right. */
public enum Group {
    EXAMPLES("The examples"),
    DIRECTIONS("Up to one pawn in each direction, away from the edges"),
    BLOCKERS("Bishops and pawns behind one another, away from the edges"),
    EDGES("A rook or a pawn on an edge"),
    ALL("Every board of the whole check");

    private final String description;

    Group(String description) {
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** The same on every run. Each board is made anew when asked for. */
    public List<char[][]> boards(Exercise exercise) {
        Task task = exercise.typical();
        return switch (this) {
            case EXAMPLES -> Boards.copying(Examples.forAny(exercise));
            case DIRECTIONS, BLOCKERS, EDGES ->
                exercise.anySize()
                        ? Boards.join(
                                GroupBoards.of(task, this),
                                GroupBoards.of(new Task(7, 15, task.rooks(), task.rules()), this))
                        : GroupBoards.of(task, this);
            case ALL -> Coverage.of(exercise).boards();
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
