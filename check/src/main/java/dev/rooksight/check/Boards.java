package dev.rooksight.check;

import dev.rooksight.Direction;
import dev.rooksight.Square;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Small helpers for boards and lists of them. */
final class Boards {
    private Boards() {}

    /** A list that makes each board when asked, so that it takes no memory and can be split anywhere. */
    static List<char[][]> lazy(int size, IntFunction<char[][]> board) {
        return new AbstractList<>() {
            @Override
            public char[][] get(int index) {
                return board.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    static List<char[][]> join(List<char[][]> first, List<char[][]> second) {
        int split = first.size();
        return lazy(split + second.size(), index -> index < split ? first.get(index) : second.get(index - split));
    }

    static char[][] copy(char[][] board) {
        char[][] copy = new char[board.length][];
        for (int row = 0; row < board.length; row++) {
            copy[row] = board[row].clone();
        }
        return copy;
    }

    /** The squares that hold one of these letters, in reading order. */
    static List<Square> find(char[][] board, String letters) {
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

    static List<Square> pieces(char[][] board) {
        return find(board, "RBp");
    }

    static boolean contains(char[][] board, Square square) {
        return square.row() >= 0
                && square.row() < board.length
                && square.column() >= 0
                && square.column() < board[0].length;
    }

    static char get(char[][] board, Square square) {
        return board[square.row()][square.column()];
    }

    static void set(char[][] board, Square square, char cell) {
        board[square.row()][square.column()] = cell;
    }

    /** How many squares lie between a square and the edge. */
    static int room(char[][] board, Square square, Direction direction) {
        return switch (direction) {
            case UP -> square.row();
            case DOWN -> board.length - 1 - square.row();
            case LEFT -> square.column();
            case RIGHT -> board[0].length - 1 - square.column();
        };
    }
}
