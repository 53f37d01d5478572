package dev.rooksight.check.rook.mistakes;

import dev.rooksight.Direction;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.rook.boards.Boards;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A right solution, in parts that can be replaced. It knows no mistake: a model of one replaces a part or wraps
 * it, and so two models combine.
 */
final class ModelWalk {
    /** The answer of a walk that fails on an index outside the board. */
    static final int OFF_BOARD = -1;

    /** The answer of a walk that fails because it has found no rook. */
    static final int NO_ROOK = -2;

    /** A step; a diagonal one has no direction. */
    record Heading(int rowStep, int columnStep, @Nullable Direction direction) {
        static Heading of(Direction direction) {
            return new Heading(direction.rowStep(), direction.columnStep(), direction);
        }

        boolean isIn(Set<Direction> directions) {
            return direction != null && directions.contains(direction);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Ray(char[][] board, Square start, Heading heading) {
        /** It may be off the board. */
        Square at(int steps) {
            return new Square(start.row() + steps * heading.rowStep, start.column() + steps * heading.columnStep);
        }

        boolean isOnBoard(int steps) {
            return Boards.contains(board, at(steps));
        }

        boolean goes(Set<Direction> directions) {
            return heading.isIn(directions);
        }
    }

    /** A square that was counted. */
    record Hit(Ray ray, Square square) {}

    interface Start {
        /** Where a rook's next ray begins, after one that ended at that step. */
        Square after(Ray last, int steps, Square rook, Heading next);
    }

    interface Path {
        /** The square to look at, or null to end the ray. */
        @Nullable
        Square at(Ray ray, int steps);
    }

    /** From the board and its rooks to the squares that are walked from, or null for {@link #NO_ROOK}. */
    BiFunction<char[][], List<Square>, @Nullable List<Square>> search = (board, rooks) -> rooks;

    List<Heading> headings =
            new ArrayList<>(Stream.of(Direction.values()).map(Heading::of).toList());
    Start start = (last, steps, rook, next) -> rook;
    int firstStep = 1;
    Path path = (ray, steps) -> ray.isOnBoard(steps) ? ray.at(steps) : null;
    Predicate<Ray> countsStart = ray -> false;
    BiPredicate<Ray, Character> counts;
    BiPredicate<Ray, Character> stops = (ray, cell) -> cell != '.';
    ToIntFunction<List<Hit>> total;

    ModelWalk(Rules rules) {
        counts = (ray, cell) -> cell == 'p' || (cell == '.' && rules.countsMoves());
        total = hits -> rules.isDistinct()
                ? (int) hits.stream().map(Hit::square).distinct().count()
                : hits.size();
    }

    /** Ends a ray early, at any square that the test holds for. */
    void endAt(BiPredicate<Ray, Square> test) {
        Path before = path;
        path = (ray, steps) -> {
            Square square = before.at(ray, steps);
            return square == null || test.test(ray, square) ? null : square;
        };
    }

    /** Lets rays in these directions go on past the edge, by another path. */
    void pastTheEdge(Set<Direction> directions, Path beyond) {
        Path before = path;
        path = (ray, steps) -> (ray.goes(directions) && !ray.isOnBoard(steps) ? beyond : before).at(ray, steps);
    }

    void slideThrough(char piece, Set<Direction> directions) {
        stops = stops.and((ray, cell) -> cell != piece || !ray.goes(directions));
    }

    int answer(char[][] board, List<Square> rooks) {
        List<Square> found = search.apply(board, rooks);
        if (found == null) {
            return NO_ROOK;
        }
        List<Hit> hits = new ArrayList<>();
        for (Square rook : found) {
            Ray ray = null;
            int steps = 0;
            for (Heading heading : headings) {
                ray = new Ray(board, ray == null ? rook : start.after(ray, steps, rook, heading), heading);
                steps = follow(ray, hits);
                if (steps == OFF_BOARD) {
                    return OFF_BOARD;
                }
            }
        }
        return total.applyAsInt(hits);
    }

    /** The step at which the ray ends, or {@link #OFF_BOARD}. */
    private int follow(Ray ray, List<Hit> hits) {
        if (countsStart.test(ray)) {
            hits.add(new Hit(ray, ray.start()));
        }
        for (int steps = firstStep; ; steps++) {
            Square square = path.at(ray, steps);
            if (square == null || !Boards.contains(ray.board(), square)) {
                return square == null ? steps : OFF_BOARD;
            }
            char cell = Boards.get(ray.board(), square);
            if (counts.test(ray, cell)) {
                hits.add(new Hit(ray, square));
            }
            if (stops.test(ray, cell)) {
                return steps;
            }
        }
    }
}
