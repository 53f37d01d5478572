package dev.rooksight.check.rook.mistakes;

import dev.rooksight.Direction;
import dev.rooksight.Square;
import dev.rooksight.check.Task;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.finding.RookCause;
import dev.rooksight.check.text.PlainText;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Mistakes in finding the rook. */
final class SearchMistakes {
    /** What a solution does when its search finds nothing: it walks from these squares, or with none fails. */
    private record Fallback(@Nullable List<Square> squares, String words) {}

    private static final List<Fallback> FALLBACKS = List.of(
            new Fallback(List.of(), ""),
            new Fallback(List.of(new Square(0, 0)), ", and then walks from [0][0]"),
            new Fallback(null, ", and then fails"));

    private SearchMistakes() {}

    static List<Mistake> all(Task task) {
        return List.of(swapsRowAndColumn(task), missesRook(task), assumes8x8(task));
    }

    private static Mistake swapsRowAndColumn(Task task) {
        String words = "looks from the mirrored square, [column][row] for [row][column]";
        return new Mistake("swaps-row-and-column", "The first index is the row.")
                .onRays(words, (walk, rays) -> {
                    ModelWalk.Path before = walk.path;
                    walk.path = (ray, steps) -> before.at(
                            ray.goes(rays) ? new ModelWalk.Ray(ray.board(), mirrored(ray.start()), ray.heading()) : ray,
                            steps);
                })
                .inEveryStyle(task);
    }

    private static Square mirrored(Square square) {
        return new Square(square.column(), square.row());
    }

    private static Mistake missesRook(Task task) {
        Mistake mistake = new Mistake("misses-rook", "Check the bounds of the search for the rook.");
        for (Fallback fallback : FALLBACKS) {
            for (Set<Direction> sides : Boards.DIRECTION_SETS) {
                mistake.variant(
                        Set.of(),
                        "does not find a rook in " + PlainText.choice(Mistake.edges(sides, task)) + fallback.words,
                        overlook(
                                (board, rook) -> sides.stream().anyMatch(side -> Boards.room(board, rook, side) == 0),
                                fallback));
            }
        }
        return mistake.inEveryStyle(task);
    }

    private static Mistake assumes8x8(Task task) {
        Mistake mistake = new Mistake(RookCause.MakesMistakes.ASSUMES_8X8, "Take the size from the board.");
        String words = "looks at the first eight rows and columns only";
        // One guard may test row and column alike, or each loop only the index that it raises.
        List<Consumer<ModelWalk>> guards = List.of(
                walk -> walk.endAt((ray, square) -> isBeyond8(square)),
                walk -> walk.endAt((ray, square) -> (ray.heading().rowStep() > 0 && square.row() > 7)
                        || (ray.heading().columnStep() > 0 && square.column() > 7)));
        guards.forEach(guard -> mistake.variant(Set.of(), words + " as it walks", guard));
        for (Fallback fallback : FALLBACKS) {
            Consumer<ModelWalk> search = overlook((board, rook) -> isBeyond8(rook), fallback);
            mistake.variant(Set.of(), words + " to find the rook", search);
            guards.forEach(guard -> mistake.variant(Set.of(), words, search.andThen(guard)));
        }
        return mistake.inEveryStyle(task).onlyIf(Math.max(task.width(), task.height()) > 8);
    }

    private static boolean isBeyond8(Square square) {
        return square.row() > 7 || square.column() > 7;
    }

    private static Consumer<ModelWalk> overlook(BiPredicate<char[][], Square> missed, Fallback fallback) {
        return walk -> {
            var before = walk.search;
            walk.search = (board, rooks) -> {
                List<Square> found =
                        rooks.stream().filter(rook -> !missed.test(board, rook)).toList();
                return found.isEmpty() ? fallback.squares : before.apply(board, found);
            };
        };
    }
}
