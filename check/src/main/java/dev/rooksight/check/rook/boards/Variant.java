package dev.rooksight.check.rook.boards;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.Task;

/**
 * The puzzle or a follow-up: a task, at its own size or at every size up to that.
 *
 * @param task with any size, its sides and its rooks are the most that a board has
 */
public record Variant(Task task, boolean anySize) {
    public static final Variant PUZZLE = of(Task.PUZZLE);
    public static final int MAX_ANY_SIDE = 300;

    public static Variant of(Task task) {
        return new Variant(task, false);
    }

    public static Variant anySize(int rooks, Rules rules) {
        return new Variant(
                new Task(MAX_ANY_SIDE, MAX_ANY_SIDE, Math.min(rooks, MAX_ANY_SIDE * MAX_ANY_SIDE), rules), true);
    }

    /** The same rules on another board. Rooks that do not fit are left out. */
    public Task at(int width, int height) {
        return new Task(width, height, Math.min(task.rooks(), width * height), task.rules());
    }

    /** Where one size must stand for them all: it is not square, has sides past 8, and leaves room between its rooks. */
    public Task typical() {
        return anySize ? new Task(12, 10, Math.min(task.rooks(), 20), task.rules()) : task;
    }

    /** The seeded board of that number. With any size, one row can be ruled out. */
    public Board board(long seed, long number, boolean twoRows) {
        return Generator.board(anySize ? Shapes.seeded(this, seed, number, twoRows ? 2 : 1) : task, seed, number);
    }
}
