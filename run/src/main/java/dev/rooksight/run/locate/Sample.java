package dev.rooksight.run.locate;

import dev.rooksight.check.Task;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.boards.Coverage;
import dev.rooksight.check.boards.EdgeCases;
import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.boards.Generator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Some hundreds of the check's boards, on which nearly every wrong edit fails. Those with the fewest pieces come first.
 *
 * @param failing the report's failing board, once that is among them
 */
record Sample(Task task, List<char[][]> boards, List<char[][]> failing) {
    private static final int MAX_OTHER_SQUARES = 600;
    private static final int SQUARES = 20_000;
    private static final int MIN_BOARDS = 6;

    static Sample of(Task task) {
        int count = Math.max(MIN_BOARDS, SQUARES / Math.max(64, task.squares()));
        Coverage coverage = Coverage.of(task);
        List<char[][]> all = coverage.boards();
        int few = coverage.parts().singles() + coverage.parts().pairs();
        List<char[][]> boards = new ArrayList<>(spread(EdgeCases.all(task), count / 2));
        boards.addAll(spread(Generator.samples(task, count), count / 2));
        boards.addAll(spread(all.subList(few, all.size()), count / 2));
        // A board of two pieces shows one fault at a time, so that fixing one of two faults is seen to help.
        boards.addAll(spread(all.subList(0, few), 4 * count).stream()
                .filter(board -> Boards.answer(board, task.rules()) > 0)
                .limit(count)
                .toList());
        boards.sort(Comparator.comparingInt(board -> Boards.pieces(board).size()));
        return new Sample(task, boards, List.of());
    }

    /** At most so many items, evenly apart. */
    static <T> List<T> spread(List<T> items, int count) {
        int taken = Math.min(count, items.size());
        return IntStream.range(0, taken)
                .mapToObj(index -> items.get((int) ((long) index * items.size() / taken)))
                .toList();
    }

    /** Half of its boards give way to small ones of many shapes. */
    Sample withOtherShapes(Exercise exercise) {
        List<char[][]> small = Coverage.of(exercise).boards().stream()
                .filter(board -> Boards.squares(board) <= task.squares())
                .toList();
        return new Sample(
                task, Boards.join(spread(small, boards.size() / 2), spread(boards, boards.size() / 2)), failing);
    }

    /** With one more board in front, unless it is of another size and so large that it would take too long. */
    Sample with(char[][] board) {
        boolean fits = board.length == task.height() && board[0].length == task.width();
        return fits || (isMixed() && Boards.squares(board) <= MAX_OTHER_SQUARES)
                ? new Sample(task, Boards.join(List.<char[][]>of(board), boards), failing)
                : this;
    }

    Sample withFailing(char[][] board) {
        return new Sample(task, with(board).boards, List.<char[][]>of(board));
    }

    boolean isFailing(char[][] board) {
        return failing.contains(board);
    }

    private boolean isMixed() {
        return boards.stream().anyMatch(board -> board.length != task.height());
    }

    /** Enough for a solution that compares every pair of squares on a small board. */
    int maxSteps() {
        return 2000 + 150 * task.squares();
    }
}
