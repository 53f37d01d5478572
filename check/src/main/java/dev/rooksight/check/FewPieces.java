package dev.rooksight.check;

import java.util.List;

/** Every board of exactly one, two or three pieces, a rook among them. */
final class FewPieces {
    private FewPieces() {}

    /** As a double, since on a large board it overflows anything else. */
    static double count(Task task, int pieces) {
        double count = task.rooks() == 0 ? 0 : task.squares();
        for (int others = 1; others < pieces; others++) {
            count = count * Math.max(0, task.squares() - others) * kinds(task).length() / others;
        }
        return count;
    }

    /** A board with several rooks comes once for each of them. */
    static List<char[][]> all(Task task, int pieces) {
        int count = (int) count(task, pieces);
        String kinds = kinds(task);
        return Boards.lazy(count, index -> {
            char[][] board = task.emptyBoard();
            int rook = index / (count / task.squares());
            int digits = index % (count / task.squares());
            put(board, rook, 'R');
            char[] letters = new char[pieces - 1];
            for (int i = 0; i < letters.length; i++) {
                letters[i] = kinds.charAt(digits % kinds.length());
                digits /= kinds.length();
            }
            if (pieces == 3) {
                // Pairs are numbered (0,1), (0,2), (1,2), (0,3)...
                int second = (int) ((1 + Math.sqrt(1 + 8.0 * digits)) / 2);
                digits -= second * (second - 1) / 2;
                boolean tooMany = letters[0] == 'R' && letters[1] == 'R' && task.rooks() == 2;
                put(board, second < rook ? second : second + 1, tooMany ? 'p' : letters[1]);
            }
            if (pieces > 1) {
                put(board, digits < rook ? digits : digits + 1, letters[0]);
            }
            return board;
        });
    }

    private static String kinds(Task task) {
        return task.rooks() > 1 ? "pBR" : "pB";
    }

    private static void put(char[][] board, int square, char piece) {
        board[square / board[0].length][square % board[0].length] = piece;
    }
}
