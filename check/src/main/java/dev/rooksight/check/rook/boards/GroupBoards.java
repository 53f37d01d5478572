package dev.rooksight.check.rook.boards;

import dev.rooksight.Direction;
import dev.rooksight.Square;
import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** Seeded boards that each test one skill, so that a mistake in another costs no points there. */
final class GroupBoards {
    private static final int MAX_ROOKS = 12;

    /** A shorter side has no room for a rook, a blocker and a pawn behind it, unless its edges are used. */
    private static final int SHORTEST_WITH_MARGIN = 5;

    private record Ray(Square rook, Direction direction) {}

    private final Task task;
    private final BoardGroup group;
    private final SplittableRandom random;
    private final char[][] board;
    private final List<Square> rooks = new ArrayList<>();
    private final Set<Ray> occupied = new HashSet<>();

    private GroupBoards(Task task, BoardGroup group, int seed) {
        this.task = task;
        this.group = group;
        random = new SplittableRandom(seed);
        board = Boards.empty(task);
    }

    static List<char[][]> of(Task task, BoardGroup group) {
        int count = Math.max(30, Math.min(600, 600_000 / task.squares()));
        return Lists.lazy(count, index -> new GroupBoards(task, group, index).fill());
    }

    private char[][] fill() {
        int wanted = Math.min(task.rooks(), 1 + random.nextInt(Math.min(MAX_ROOKS, task.rooks()) + 1));
        for (int tries = 0; tries < wanted; tries++) {
            addRook(anySquare());
        }
        int perRook = group == BoardGroup.BLOCKERS ? 12 : 7;
        for (int count = random.nextInt(1 + perRook * rooks.size()); count > 0; count--) {
            add(onRay(), group == BoardGroup.BLOCKERS && random.nextInt(5) < 2 ? 'B' : 'p');
        }
        for (int count = random.nextInt(6); count > 0; count--) {
            add(anySquare(), 'p');
        }
        if (group == BoardGroup.EDGES && Boards.pieces(board).stream().noneMatch(this::isOnEdge)) {
            return new GroupBoards(task, group, random.nextInt()).fill();
        }
        return board;
    }

    /** Only among the blockers does one rook meet another. */
    private void addRook(Square square) {
        if (Boards.get(board, square) == '.'
                && (group == BoardGroup.BLOCKERS || raysThrough(square).isEmpty())) {
            Boards.set(board, square, 'R');
            rooks.add(square);
        }
    }

    private void add(Square square, char piece) {
        List<Ray> rays = raysThrough(square);
        if (Boards.get(board, square) == '.'
                && (group == BoardGroup.BLOCKERS || rays.stream().noneMatch(occupied::contains))) {
            Boards.set(board, square, piece);
            occupied.addAll(rays);
        }
    }

    private List<Ray> raysThrough(Square square) {
        List<Ray> rays = new ArrayList<>();
        for (Square rook : rooks) {
            if (rook.row() == square.row()) {
                rays.add(new Ray(rook, square.column() < rook.column() ? Direction.LEFT : Direction.RIGHT));
            } else if (rook.column() == square.column()) {
                rays.add(new Ray(rook, square.row() < rook.row() ? Direction.UP : Direction.DOWN));
            }
        }
        return rays;
    }

    private Square onRay() {
        Square rook = rooks.get(random.nextInt(rooks.size()));
        Square any = anySquare();
        return random.nextBoolean() ? new Square(rook.row(), any.column()) : new Square(any.row(), rook.column());
    }

    private Square anySquare() {
        return new Square(anyIndex(task.height()), anyIndex(task.width()));
    }

    private int anyIndex(int side) {
        if (group == BoardGroup.EDGES) {
            return random.nextInt(3) == 0 ? random.nextInt(2) * (side - 1) : random.nextInt(side);
        }
        return side < SHORTEST_WITH_MARGIN ? random.nextInt(side) : random.nextInt(1, side - 1);
    }

    private boolean isOnEdge(Square square) {
        return List.of(Direction.values()).stream().anyMatch(way -> Boards.room(board, square, way) == 0);
    }
}
