package dev.rooksight.check.rook.mistakes;

import dev.rooksight.Direction;
import dev.rooksight.Square;
import dev.rooksight.check.Task;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Mistakes that come of solving the puzzle where a follow-up was asked. */
final class FollowUpMistakes {
    private static final Comparator<Square> BY_ROW =
            Comparator.comparingInt(Square::row).thenComparingInt(Square::column);
    private static final Comparator<Square> BY_COLUMN =
            Comparator.comparingInt(Square::column).thenComparingInt(Square::row);

    private FollowUpMistakes() {}

    static List<Mistake> all(Task task) {
        boolean many = task.rooks() > 1;
        boolean moves = task.rules().countsMoves();
        return List.of(
                oneRookOnly().onlyIf(many),
                countsTwice().onlyIf(many && task.rules().isDistinct()),
                countsCaptures().onlyIf(moves),
                countsOwnSquare().onlyIf(moves),
                countsBlockers().onlyIf(moves && many));
    }

    private static Mistake oneRookOnly() {
        Mistake mistake = new Mistake("one-rook-only", "Every rook needs its walk, and all must add to one total.");
        for (Comparator<Square> order : List.of(BY_ROW, BY_COLUMN)) {
            walkFromOne(mistake, "the first rook", order);
            walkFromOne(mistake, "the last rook", order.reversed());
        }
        // A break that leaves only the inner loop of the search.
        walkFromOne(
                mistake,
                "one rook",
                Comparator.comparingInt(Square::row).reversed().thenComparingInt(Square::column));
        return mistake;
    }

    private static void walkFromOne(Mistake mistake, String which, Comparator<Square> order) {
        mistake.variant(Set.of(), "walks from " + which + " alone", walk -> {
            var before = walk.search;
            walk.search = (board, rooks) ->
                    before.apply(board, rooks.stream().min(order).stream().toList());
        });
    }

    private static Mistake countsTwice() {
        return new Mistake(
                        "counts-twice",
                        "All the rooks must share one set of counted squares, in which equal squares have equal keys.")
                .variant(
                        Set.of(),
                        "counts a square once for each rook that reaches it",
                        walk -> walk.total = List::size);
    }

    private static Mistake countsCaptures() {
        return new Mistake("counts-captures", "Each empty square on a ray is a move too.")
                .variant(
                        Set.of(),
                        "still answers with the number of captures",
                        walk -> walk.counts = walk.counts.and((ray, cell) -> cell != '.'));
    }

    private static Mistake countsOwnSquare() {
        Mistake mistake = new Mistake("counts-own-square", "A ray starts on the square next to the rook.");
        // Once for the rook, once for its row and once for its column, or once for each ray.
        for (Set<Direction> rays :
                List.of(Set.of(Direction.UP), Set.of(Direction.UP, Direction.LEFT), Mistake.EVERY_WAY)) {
            mistake.variant(
                    Set.of(),
                    "counts the square that the rook stands on",
                    walk -> walk.countsStart = ray -> ray.goes(rays));
        }
        return mistake;
    }

    private static Mistake countsBlockers() {
        return new Mistake("counts-blockers", "A rook cannot move onto a bishop or another rook.")
                .variant(
                        Set.of(),
                        "counts the square of any white piece that ends a ray",
                        walk -> walk.counts = walk.counts.or((ray, cell) -> cell == 'B' || cell == 'R'));
    }
}
