package dev.rooksight.check.rook.mistakes;

import dev.rooksight.Direction;
import dev.rooksight.check.Task;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.text.PlainText;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A mistake that has a name, and the variants in which real solutions make it. The plainest comes first. */
final class Mistake {
    static final Set<Direction> EVERY_WAY = EnumSet.allOf(Direction.class);

    private final String name;
    private final String hint;
    private final List<MistakeVariant> variants = new ArrayList<>();
    private boolean lastResort;

    /** @param hint where to look for it, without giving the solution away */
    Mistake(String name, String hint) {
        this.name = name;
        this.hint = hint;
    }

    /** Those that can be made on a task's boards. */
    static List<Mistake> all(Task task) {
        return Stream.concat(inTheWalk(task).stream(), possible(Stream.of(FollowUpMistakes.all(task))).stream())
                .toList();
    }

    /** Those that only some boards expose. The seeded tricky boards are picked by these, so the list is fixed. */
    static List<Mistake> inTheWalk(Task task) {
        return possible(Stream.of(
                EdgeMistakes.all(task),
                DirectionMistakes.all(task),
                CountingMistakes.all(task),
                SearchMistakes.all(task)));
    }

    private static List<Mistake> possible(Stream<List<Mistake>> kinds) {
        return kinds.flatMap(List::stream)
                .filter(mistake -> !mistake.variants.isEmpty())
                .toList();
    }

    List<MistakeVariant> variants() {
        return variants;
    }

    /**
     * @param directions the rays that it touches; none if it is not about rays
     * @param words completes "It ..."
     */
    Mistake variant(Set<Direction> directions, String words, Consumer<ModelWalk> model) {
        variants.add(new MistakeVariant(name, directions, words, hint, model));
        return this;
    }

    /** A variant for each set of directions, since a solution with four loops can make it in any of them. */
    Mistake onRays(String words, BiConsumer<ModelWalk, Set<Direction>> model) {
        for (Set<Direction> directions : Boards.DIRECTION_SETS) {
            variant(directions, words + ", " + going(directions), walk -> model.accept(walk, directions));
        }
        return this;
    }

    /**
     * With one rook, a right solution may leave out the test for rooks, and may then begin each ray on the
     * rook's own square. Neither shows until a mistake puts a ray in the wrong place.
     */
    Mistake inEveryStyle(Task task) {
        for (MistakeVariant plain : task.rooks() == 1 ? List.copyOf(variants) : List.<MistakeVariant>of()) {
            Consumer<ModelWalk> noRookTest = plain.model().andThen(walk -> walk.slideThrough('R', EVERY_WAY));
            variant(plain.directions(), plain.words(), noRookTest);
            variant(plain.directions(), plain.words(), noRookTest.andThen(walk -> walk.firstStep = 0));
        }
        return this;
    }

    /** Makes it give way to any other mistake that fits as well. */
    Mistake asLastResort() {
        lastResort = true;
        return this;
    }

    boolean isLastResort() {
        return lastResort;
    }

    String name() {
        return name;
    }

    /** Leaves it with no variant where the task gives no occasion for it. */
    Mistake onlyIf(boolean possible) {
        variants.removeIf(variant -> !possible);
        return this;
    }

    static String going(Set<Direction> directions) {
        return directions.size() == 4 ? "in every direction" : "going " + PlainText.list(directions);
    }

    /** Such as "row 0" and "column 7". */
    static List<String> edges(Set<Direction> sides, Task task) {
        return sides.stream()
                .map(side -> switch (side) {
                    case UP -> "row 0";
                    case DOWN -> task.height() == 8 ? "row 7" : "the last row";
                    case LEFT -> "column 0";
                    case RIGHT -> task.width() == 8 ? "column 7" : "the last column";
                })
                .toList();
    }
}
