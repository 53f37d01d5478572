package dev.rooksight.check;

import dev.rooksight.Board;
import dev.rooksight.RookCaptures;
import dev.rooksight.Rules;
import java.util.Arrays;

/** What a solution is asked: the puzzle, or one of its follow-ups. */
public record Task(int width, int height, int rooks, Rules rules) {
    public static final Task PUZZLE = new Task(8, 8, 1, Rules.PUZZLE);

    int squares() {
        return width * height;
    }

    /** The right answer, which is always the library's. */
    int answer(char[][] board) {
        return rules.equals(Rules.PUZZLE) ? RookCaptures.numRookCaptures(board) : rules.count(Board.of(board));
    }

    char[][] emptyBoard() {
        char[][] board = new char[height][width];
        for (char[] row : board) {
            Arrays.fill(row, '.');
        }
        return board;
    }
}
