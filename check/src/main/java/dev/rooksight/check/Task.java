package dev.rooksight.check;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.Side;

/**
 * What a solution is asked: the puzzle, or one of its follow-ups. Its boards hold only {@code R}, {@code B},
 * {@code p} and dots.
 *
 * @param rooks the most rooks on a board
 * @param rules whether the answer is captures or moves, and whether a square counts once
 */
public record Task(int width, int height, int rooks, Rules rules) {
    /** 8×8, one rook, and its captures. */
    public static final Task PUZZLE = new Task(8, 8, 1, Rules.PUZZLE);

    /** @throws IllegalArgumentException if there is no such board, or the rules are for black's rooks */
    public Task {
        if (Math.min(width, height) < 1 || Math.max(width, height) > Board.MAX_SIDE) {
            throw new IllegalArgumentException("found " + width + "x" + height + ", expected sides of 1 to 16,384");
        }
        if (rooks < 0 || rooks > width * height) {
            throw new IllegalArgumentException("found " + rooks + " rooks, expected 0 to " + width * height);
        }
        if (rules.side() != Side.WHITE) {
            throw new IllegalArgumentException("found rules for black, but a task's rooks are white");
        }
    }

    /** Width times height. */
    public int squares() {
        return width * height;
    }
}
