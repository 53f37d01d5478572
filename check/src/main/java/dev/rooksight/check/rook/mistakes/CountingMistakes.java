package dev.rooksight.check.rook.mistakes;

import dev.rooksight.Direction;
import dev.rooksight.check.Task;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Mistakes in what stops a ray, and in what counts. */
final class CountingMistakes {
    private CountingMistakes() {}

    static List<Mistake> all(Task task) {
        boolean moves = task.rules().countsMoves();
        return List.of(
                ignoresBishops(moves),
                countsBishops(),
                passesPawns(),
                stopsAtFirstCapture().onlyIf(!moves),
                oneCaptureALine().onlyIf(!moves),
                ignoresRooks(moves).onlyIf(task.rooks() > 1),
                movesWithoutCaptures().onlyIf(moves));
    }

    private static Mistake ignoresBishops(boolean moves) {
        return slidesThrough('B', "bishops", new Mistake("ignores-bishops", "A bishop, 'B', ends a ray."), moves);
    }

    private static Mistake ignoresRooks(boolean moves) {
        return slidesThrough('R', "other rooks", new Mistake("ignores-rooks", "Every piece ends a ray."), moves);
    }

    /** Where moves are counted, the piece's square may be taken for an empty one. */
    private static Mistake slidesThrough(char piece, String pieces, Mistake mistake, boolean moves) {
        mistake.onRays("slides through " + pieces, (walk, rays) -> walk.slideThrough(piece, rays));
        return !moves
                ? mistake
                : mistake.onRays("takes " + pieces + " for empty squares", (walk, rays) -> {
                    walk.slideThrough(piece, rays);
                    count(walk, piece, rays);
                });
    }

    private static Mistake countsBishops() {
        return new Mistake("counts-bishops", "The piece that ends a ray counts only if it is a pawn.")
                .onRays("takes a bishop for a capture", (walk, rays) -> count(walk, 'B', rays));
    }

    private static void count(ModelWalk walk, char piece, Set<Direction> rays) {
        walk.counts = walk.counts.or((ray, cell) -> cell == piece && ray.goes(rays));
    }

    private static Mistake passesPawns() {
        return new Mistake("passes-pawns", "A capture ends its ray.")
                .onRays("keeps counting behind the first pawn", (walk, rays) -> walk.slideThrough('p', rays));
    }

    private static Mistake stopsAtFirstCapture() {
        return new Mistake(
                        "stops-at-first-capture",
                        "Look for a return or a break that skips the other directions, or a count that is set, not added to.")
                .variant(Set.of(), "never answers more than 1", walk -> countOnce(walk, hit -> "any"));
    }

    private static Mistake oneCaptureALine() {
        Mistake mistake = new Mistake("one-capture-a-line", "Each side of the rook is a ray of its own.");
        Set<Direction> row = EnumSet.of(Direction.LEFT, Direction.RIGHT);
        Set<Direction> column = EnumSet.of(Direction.UP, Direction.DOWN);
        for (Set<Direction> rays : List.of(Mistake.EVERY_WAY, row, column)) {
            String line = rays.equals(row) ? "a row" : rays.equals(column) ? "a column" : "a row or a column";
            mistake.variant(
                    rays,
                    "counts " + line + " once when there is a pawn on both sides",
                    walk -> countOnce(
                            walk,
                            hit -> hit.ray().goes(rays)
                                    ? List.of(hit.ray().start(), hit.ray().goes(row))
                                    : null));
        }
        return mistake;
    }

    /** Of the hits in one group only the first counts. A hit with no group always does. */
    private static void countOnce(ModelWalk walk, Function<ModelWalk.Hit, @Nullable Object> group) {
        ToIntFunction<List<ModelWalk.Hit>> total = walk.total;
        walk.total = hits -> {
            Set<Object> seen = new HashSet<>();
            List<ModelWalk.Hit> kept = new ArrayList<>(hits);
            kept.removeIf(hit -> group.apply(hit) != null && !seen.add(group.apply(hit)));
            return total.applyAsInt(kept);
        };
    }

    private static Mistake movesWithoutCaptures() {
        return new Mistake("moves-without-captures", "Taking a pawn is a move too.")
                .onRays(
                        "leaves out the pawn that ends a ray",
                        (walk, rays) -> walk.counts = walk.counts.and((ray, cell) -> cell != 'p' || !ray.goes(rays)));
    }
}
