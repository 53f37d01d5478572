package dev.rooksight.check.rook.boards;

import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Sample;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses the boards on which edits are screened. */
public final class Samples {
    /** On larger boards each edit takes too long, so smaller ones are tried first. */
    private static final int MAX_QUICK_SQUARES = 400;

    private static final int MAX_OTHER_SQUARES = 600;
    private static final int SQUARES = 20_000;
    private static final int MIN_BOARDS = 6;

    private Samples() {}

    /** With any size, half are small boards of many shapes. */
    public static Sample of(Variant variant) {
        Task task = variant.typical();
        List<char[][]> boards = boards(task);
        if (variant.anySize()) {
            List<char[][]> small = Coverage.of(variant).boards().stream()
                    .filter(board -> Boards.squares(board) <= task.squares())
                    .toList();
            boards = Lists.join(Lists.spread(small, boards.size() / 2), Lists.spread(boards, boards.size() / 2));
        }
        List<Case> cases = List.copyOf(Boards.cases(boards, task.rules()));
        return new Sample(cases, task.squares(), input -> {
            char[][] board = input.grid().rows();
            boolean fits = board.length == task.height() && board[0].length == task.width();
            return fits || (variant.anySize() && Boards.squares(board) <= MAX_OTHER_SQUARES);
        });
    }

    /** Of the same shape, and with sides past 8 and 10. */
    public static Optional<Sample> quick(Variant variant) {
        Task task = variant.typical();
        if (task.squares() <= MAX_QUICK_SQUARES) {
            return Optional.empty();
        }
        int width = Math.min(task.width(), task.width() > task.height() ? 16 : 12);
        int height = Math.min(task.height(), task.height() > task.width() ? 16 : 12);
        return Optional.of(
                of(Variant.of(new Task(width, height, Math.min(task.rooks(), width * height / 4), task.rules()))));
    }

    /** Those with the fewest pieces come first. */
    private static List<char[][]> boards(Task task) {
        int count = Math.max(MIN_BOARDS, SQUARES / Math.max(64, task.squares()));
        Coverage coverage = Coverage.of(task);
        List<char[][]> all = coverage.boards();
        int few = coverage.parts().singles() + coverage.parts().pairs();
        List<char[][]> boards = new ArrayList<>(Lists.spread(EdgeCases.all(task), count / 2));
        boards.addAll(Lists.spread(Generator.samples(task, count), count / 2));
        boards.addAll(Lists.spread(all.subList(few, all.size()), count / 2));
        // A board of two pieces shows one fault at a time, so that fixing one of two faults is seen to help.
        boards.addAll(Lists.spread(all.subList(0, few), 4 * count).stream()
                .filter(board -> Boards.answer(board, task.rules()) > 0)
                .limit(count)
                .toList());
        boards.sort(Comparator.comparingInt(board -> Boards.pieces(board).size()));
        return boards;
    }
}
