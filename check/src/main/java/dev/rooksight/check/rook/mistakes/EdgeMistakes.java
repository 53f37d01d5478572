package dev.rooksight.check.rook.mistakes;

import dev.rooksight.Direction;
import dev.rooksight.Square;
import dev.rooksight.check.Task;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.finding.RookCause;
import dev.rooksight.check.rook.mistakes.ModelWalk.Ray;
import dev.rooksight.check.text.PlainText;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Mistakes in which squares a ray visits. */
final class EdgeMistakes {
    private EdgeMistakes() {}

    static List<Mistake> all(Task task) {
        return List.of(stopsShort(task), adjacentOnly(), wrapsAround(), readsOffBoard(task), scansFromEdge());
    }

    /** A bounds test that is too strict. It may be shared by rows and columns, and be put to the rook's own square. */
    private record Guard(boolean shared, boolean onRook, String blindness) {
        boolean stops(Ray ray, Square square, Direction side) {
            boolean ahead = shared || side == ray.heading().direction();
            boolean sameAxis = shared || (side.rowStep() == 0) == (ray.heading().rowStep() == 0);
            return (ahead && Boards.room(ray.board(), square, side) == 0)
                    || (onRook && sameAxis && Boards.room(ray.board(), ray.start(), side) == 0);
        }
    }

    private static Mistake stopsShort(Task task) {
        Mistake mistake = new Mistake("stops-short-of-edge", "Look for a bounds test that is off by one.");
        for (Guard guard : List.of(
                new Guard(false, false, ""),
                new Guard(true, false, "along that edge"),
                new Guard(false, true, "across the board"),
                new Guard(true, true, "at all"))) {
            String blind =
                    guard.blindness.isEmpty() ? "" : ". A rook that stands there sees nothing " + guard.blindness;
            for (Set<Direction> sides : Boards.DIRECTION_SETS) {
                String words = "stops one square short " + Mistake.going(sides) + ", so it misses "
                        + PlainText.list(Mistake.edges(sides, task)) + blind;
                mistake.variant(
                        sides,
                        words,
                        walk -> sides.forEach(side -> walk.endAt((ray, at) -> guard.stops(ray, at, side))));
            }
        }
        return mistake;
    }

    private static Mistake adjacentOnly() {
        return new Mistake("adjacent-only", "Look for a step that is not in a loop, or a break that always runs.")
                .onRays(
                        "looks one square away and no further",
                        (walk, rays) -> walk.endAt((ray, square) ->
                                ray.goes(rays) && !square.equals(ray.start()) && !square.equals(ray.at(1))));
    }

    private static Mistake wrapsAround() {
        String words = "leaves one edge and comes back at the other";
        return new Mistake("wraps-around", "Look for an index that can go below 0, or past the end of its row.")
                .onRays(words, (walk, rays) -> walk.pastTheEdge(rays, EdgeMistakes::wrapped))
                .onRays(
                        words + " when the rook stands on that edge",
                        (walk, rays) ->
                                walk.pastTheEdge(rays, (ray, steps) -> ray.isOnBoard(1) ? null : wrapped(ray, steps)))
                .onRays(
                        words + " for one square",
                        (walk, rays) -> walk.pastTheEdge(
                                rays, (ray, steps) -> ray.isOnBoard(steps - 1) ? wrapped(ray, steps) : null))
                .onRays(
                        "runs on from the end of a row into the next",
                        (walk, rays) -> walk.pastTheEdge(rays, (ray, steps) -> {
                            int width = ray.board()[0].length;
                            Square at = ray.at(steps);
                            int index = at.row() * width + at.column();
                            return index >= 0 && index < width * ray.board().length
                                    ? new Square(index / width, index % width)
                                    : null;
                        }));
    }

    /** Null once the ray has come all the way round. */
    private static @Nullable Square wrapped(Ray ray, int steps) {
        Square at = ray.at(steps);
        int height = ray.board().length;
        int width = ray.board()[0].length;
        return steps >= (ray.heading().rowStep() == 0 ? width : height)
                ? null
                : new Square(Math.floorMod(at.row(), height), Math.floorMod(at.column(), width));
    }

    private static Mistake readsOffBoard(Task task) {
        String words = "fails on an index outside the board";
        return new Mistake(RookCause.ReadsOffBoard.NAME, RookCause.ReadsOffBoard.HINT)
                .onRays(words, (walk, rays) -> walk.pastTheEdge(rays, Ray::at))
                .onRays(
                        words + " when the rook stands on that edge",
                        (walk, rays) -> walk.pastTheEdge(rays, (ray, steps) -> steps == 1 ? ray.at(1) : null))
                .onRays(
                        "lets an index go below 0, which comes back at the far edge and in the end fails",
                        (walk, rays) -> {
                            walk.slideThrough('R', rays);
                            walk.pastTheEdge(rays, (ray, steps) -> {
                                Square at = ray.at(steps);
                                return new Square(
                                        at.row() + (at.row() < 0 ? ray.board().length : 0),
                                        at.column() + (at.column() < 0 ? ray.board()[0].length : 0));
                            });
                        })
                .inEveryStyle(task);
    }

    private static Mistake scansFromEdge() {
        return new Mistake("scans-from-edge", "The piece nearest to the rook decides a ray, so the order matters.")
                .onRays("takes a ray from its far end", (walk, rays) -> {
                    ModelWalk.Path outwards = walk.path;
                    walk.path = (ray, steps) -> {
                        Direction way = ray.heading().direction();
                        if (way == null || !rays.contains(way) || steps == 0) {
                            return outwards.at(ray, steps);
                        }
                        int back = Boards.room(ray.board(), ray.start(), way) + 1 - steps;
                        return back > 0 ? outwards.at(ray, back) : null;
                    };
                });
    }
}
