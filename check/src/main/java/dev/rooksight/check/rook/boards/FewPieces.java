package dev.rooksight.check.rook.boards;

import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Lists;
import java.util.List;

/**
 * Every board of a rook alone, of a rook and one other piece, or of a rook and two others in its row or its
 * column. Three pieces anywhere would be twenty times as many boards.
 */
public final class FewPieces {
    private FewPieces() {}

    /** As a double, since on a large board it overflows anything else. */
    public static double count(Task task, int pieces) {
        int places = pieces == 3 ? task.width() + task.height() - 2 : task.squares() - 1;
        double count = task.rooks() == 0 ? 0 : task.squares();
        for (int others = 1; others < pieces; others++) {
            count = count * Math.max(0, places + 1 - others) * kinds(task).length() / others;
        }
        return count;
    }

    /** A board with several rooks may come once for each of them. */
    public static List<char[][]> all(Task task, int pieces) {
        int count = (int) count(task, pieces);
        String kinds = kinds(task);
        return Lists.lazy(count, index -> {
            char[][] board = Boards.empty(task);
            int rook = index / (count / task.squares());
            int digits = index % (count / task.squares());
            put(board, rook, 'R');
            char piece = kinds.charAt(digits % kinds.length());
            digits /= kinds.length();
            if (pieces == 2) {
                put(board, skip(digits, rook), piece);
            } else if (pieces == 3) {
                char other = kinds.charAt(digits % kinds.length());
                digits /= kinds.length();
                // Pairs of places are numbered (0,1), (0,2), (1,2), (0,3)...
                int second = (int) ((1 + Math.sqrt(1 + 8.0 * digits)) / 2);
                boolean tooMany = piece == 'R' && other == 'R' && task.rooks() == 2;
                put(board, inLine(task, rook, digits - second * (second - 1) / 2), piece);
                put(board, inLine(task, rook, second), tooMany ? 'p' : other);
            }
            return board;
        });
    }

    /** The square at that place among the others of the rook's row, and then of its column. */
    private static int inLine(Task task, int rook, int place) {
        int width = task.width();
        return place < width - 1
                ? rook / width * width + skip(place, rook % width)
                : skip(place - (width - 1), rook / width) * width + rook % width;
    }

    private static int skip(int place, int taken) {
        return place < taken ? place : place + 1;
    }

    private static String kinds(Task task) {
        return task.rooks() > 1 ? "pBR" : "pB";
    }

    private static void put(char[][] board, int square, char piece) {
        board[square / board[0].length][square % board[0].length] = piece;
    }
}
