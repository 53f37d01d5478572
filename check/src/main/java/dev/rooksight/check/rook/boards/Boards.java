package dev.rooksight.check.rook.boards;

import dev.rooksight.Board;
import dev.rooksight.Direction;
import dev.rooksight.Ray;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Small helpers for boards and lists of them. */
public final class Boards {
    /** The fifteen ways to choose one direction or more. */
    public static final List<Set<Direction>> DIRECTION_SETS = directionSets();

    private Boards() {}

    private static List<Set<Direction>> directionSets() {
        List<Set<Direction>> sets = new ArrayList<>(List.of(Set.of()));
        for (Direction direction : Direction.values()) {
            for (Set<Direction> without : List.copyOf(sets)) {
                Set<Direction> with = EnumSet.of(direction);
                with.addAll(without);
                sets.add(with);
            }
        }
        return List.copyOf(sets.subList(1, sets.size()));
    }

    /** The right answer, which is always the library's. */
    public static int answer(char[][] board, Rules rules) {
        return rules.count(Board.of(board));
    }

    /** Each with its right answer, and made when it is asked for. */
    public static List<Case> cases(List<char[][]> boards, Rules rules) {
        return Lists.map(boards, board -> caseOf(board, rules));
    }

    public static Case caseOf(char[][] board, Rules rules) {
        return new Case(Input.of(board), Value.of(answer(board, rules)));
    }

    static char[][] empty(Task task) {
        char[][] board = blank(task);
        for (char[] row : board) {
            Arrays.fill(row, '.');
        }
        return board;
    }

    /** Row by row, which is several times as fast as {@code new char[height][width]}. */
    static char[][] blank(Task task) {
        char[][] board = new char[task.height()][];
        for (int row = 0; row < board.length; row++) {
            board[row] = new char[task.width()];
        }
        return board;
    }

    /** A list that gives a new copy of a board each time. */
    public static List<char[][]> copying(List<char[][]> boards) {
        return Lists.map(boards, Boards::copy);
    }

    public static char[][] copy(char[][] board) {
        return new Value.CharGrid(board).copy().rows();
    }

    /** The squares that hold one of these letters, in reading order. */
    public static List<Square> find(char[][] board, String letters) {
        List<Square> squares = new ArrayList<>();
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                if (letters.indexOf(board[row][column]) >= 0) {
                    squares.add(new Square(row, column));
                }
            }
        }
        return squares;
    }

    public static int squares(char[][] board) {
        return board.length * board[0].length;
    }

    public static List<Square> pieces(char[][] board) {
        return find(board, "RBp");
    }

    public static boolean contains(char[][] board, Square square) {
        return square.row() >= 0
                && square.row() < board.length
                && square.column() >= 0
                && square.column() < board[0].length;
    }

    public static char get(char[][] board, Square square) {
        return board[square.row()][square.column()];
    }

    /** A copy with one square changed. */
    public static char[][] with(char[][] board, Square square, char cell) {
        char[][] copy = copy(board);
        set(copy, square, cell);
        return copy;
    }

    public static void set(char[][] board, Square square, char cell) {
        board[square.row()][square.column()] = cell;
    }

    /** How many squares lie between a square and the edge. */
    public static int room(char[][] board, Square square, Direction direction) {
        return room(board[0].length, board.length, square, direction);
    }

    static int room(int width, int height, Square square, Direction direction) {
        return switch (direction) {
            case UP -> square.row();
            case DOWN -> height - 1 - square.row();
            case LEFT -> square.column();
            case RIGHT -> width - 1 - square.column();
        };
    }

    /** Those of all its rooks. */
    public static List<Ray> rays(char[][] board, Rules rules) {
        List<Ray> rays = new ArrayList<>();
        rules.rooks(Board.of(board)).forEach(rook -> rays.addAll(rook.rays()));
        return rays;
    }

    /** How far along the ray's direction a square lies, blocked or not; 0 if it is the rook's own, or lies elsewhere. */
    public static int distance(Ray ray, Square square) {
        int steps = Math.abs(square.row() - ray.from().row())
                + Math.abs(square.column() - ray.from().column());
        return ray.from().step(ray.direction(), steps).equals(square) ? steps : 0;
    }
}
