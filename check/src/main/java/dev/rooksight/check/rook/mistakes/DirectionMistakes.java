package dev.rooksight.check.rook.mistakes;

import dev.rooksight.Direction;
import dev.rooksight.check.Task;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.mistakes.ModelWalk.Heading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Mistakes in which rays are walked, and from where. */
final class DirectionMistakes {
    private static final String FOUR_STEPS = "Check the row step and the column step of each of the four directions.";

    private DirectionMistakes() {}

    static List<Mistake> all(Task task) {
        return List.of(missesDirection(), repeatsDirection(), walksDiagonally(), keepsPosition(task));
    }

    private static Mistake missesDirection() {
        Mistake mistake =
                new Mistake("misses-direction", "Check the start, the test and the step of the walk that way.");
        for (Set<Direction> rays : Boards.DIRECTION_SETS) {
            mistake.variant(
                    rays,
                    "finds nothing " + Mistake.going(rays),
                    walk -> walk.headings.removeIf(each -> each.isIn(rays)));
        }
        return mistake;
    }

    private static Mistake repeatsDirection() {
        Mistake mistake = new Mistake("repeats-direction", FOUR_STEPS);
        List<Set<Direction>> omissions = new ArrayList<>(List.of(Set.of()));
        omissions.addAll(Boards.DIRECTION_SETS);
        for (Set<Direction> twice : Boards.DIRECTION_SETS) {
            for (Set<Direction> never : omissions) {
                Set<Direction> touched = EnumSet.copyOf(twice);
                touched.addAll(never);
                // More omissions than repeats would be a second mistake.
                if (touched.size() == twice.size() + never.size() && never.size() <= twice.size()) {
                    String words = "walks twice " + Mistake.going(twice)
                            + (never.isEmpty() ? "" : ", and never " + Mistake.going(never));
                    mistake.variant(touched, words, walk -> {
                        walk.headings.removeIf(each -> each.isIn(never));
                        twice.forEach(direction -> walk.headings.add(Heading.of(direction)));
                    });
                }
            }
        }
        return mistake;
    }

    private static Mistake walksDiagonally() {
        List<Heading> diagonals = List.of(
                new Heading(-1, -1, null), new Heading(-1, 1, null), new Heading(1, -1, null), new Heading(1, 1, null));
        return new Mistake("walks-diagonally", "A rook's step changes the row or the column, never both.")
                .variant(
                        Set.of(),
                        "moves as a bishop does, along the diagonals",
                        walk -> walk.headings = new ArrayList<>(diagonals))
                .variant(
                        Set.of(),
                        "moves as a queen does, along the diagonals too",
                        walk -> walk.headings.addAll(diagonals));
    }

    private static Mistake keepsPosition(Task task) {
        // A ray may be left where it failed, one step before that, or on its last square of the board.
        List<ModelWalk.Start> ends = List.of(
                (last, steps, rook, next) -> last.at(steps),
                (last, steps, rook, next) -> last.at(Math.max(0, steps - 1)),
                (last, steps, rook, next) -> last.at(last.isOnBoard(steps) ? steps : Math.max(0, steps - 1)));
        String words = "starts a ray where the last one ended";
        Mistake mistake = new Mistake("keeps-position", "Go back to the rook's square before each direction.");
        for (List<Heading> order : orders(new ModelWalk(task.rules()).headings)) {
            for (ModelWalk.Start end : ends) {
                Consumer<ModelWalk> ordered = walk -> walk.headings.sort(Comparator.comparing(order::indexOf));
                mistake.variant(Set.of(), words, ordered.andThen(walk -> walk.start = end));
                // With a variable for the row and one for the column, it loses only the one that it moves.
                ModelWalk.Start sameAxis = (last, steps, rook, next) ->
                        isAlongRow(last.heading()) == isAlongRow(next) ? end.after(last, steps, rook, next) : rook;
                if (isAlongRow(order.get(0)) && isAlongRow(order.get(1))) {
                    mistake.variant(Set.of(), words, ordered.andThen(walk -> walk.start = sameAxis));
                }
            }
        }
        // Some of these only miss two directions, or repeat two, and then that is all that can be said.
        return mistake.inEveryStyle(task).asLastResort();
    }

    private static boolean isAlongRow(Heading heading) {
        return heading.rowStep() == 0;
    }

    private static List<List<Heading>> orders(List<Heading> headings) {
        if (headings.isEmpty()) {
            return List.of(List.of());
        }
        List<List<Heading>> orders = new ArrayList<>();
        for (List<Heading> rest : orders(headings.subList(1, headings.size()))) {
            for (int place = 0; place <= rest.size(); place++) {
                List<Heading> order = new ArrayList<>(rest);
                order.add(place, headings.get(0));
                orders.add(order);
            }
        }
        return orders;
    }
}
