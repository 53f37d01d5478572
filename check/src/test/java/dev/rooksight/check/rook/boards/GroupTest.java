package dev.rooksight.check.rook.boards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.Direction;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.Task;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GroupTest {
    static Stream<Task> roomy() {
        return Stream.of(
                Task.PUZZLE,
                new Task(8, 8, 3, Rules.PUZZLE),
                new Task(5, 5, 25, Rules.PUZZLE),
                new Task(12, 10, 5, Rules.PUZZLE.withDistinct(true)),
                new Task(200, 100, 1, Rules.PUZZLE.withMoves(true)));
    }

    static Stream<Task> cramped() {
        return Stream.of(
                new Task(2, 1, 1, Rules.PUZZLE), new Task(3, 3, 2, Rules.PUZZLE), new Task(1, 40, 1, Rules.PUZZLE));
    }

    @ParameterizedTest
    @MethodSource({"roomy", "cramped"})
    void noConstantPassesAGroupAndItsBoardsAreFixed(Task task) {
        for (BoardGroup group :
                List.of(BoardGroup.EXAMPLES, BoardGroup.DIRECTIONS, BoardGroup.BLOCKERS, BoardGroup.EDGES)) {
            List<Board> boards =
                    group.boards(Variant.of(task)).stream().map(Board::of).toList();
            assertThat(boards.stream().map(task.rules()::count).distinct())
                    .as("%s", group)
                    .hasSizeGreaterThan(1);
            assertThat(group.boards(Variant.of(task)).stream().map(Board::of)).isEqualTo(boards);
            assertThat(group.boards(Variant.of(task)))
                    .allSatisfy(board -> assertThat(Boards.find(board, "R")).hasSizeBetween(1, task.rooks()));
        }
    }

    @ParameterizedTest
    @MethodSource("roomy")
    void eachGroupTestsOneSkill(Task task) {
        assertThat(BoardGroup.DIRECTIONS.boards(Variant.of(task)))
                .noneMatch(GroupTest::usesAnEdge)
                .noneMatch(GroupTest::hasABlocker);
        assertThat(BoardGroup.BLOCKERS.boards(Variant.of(task)))
                .noneMatch(GroupTest::usesAnEdge)
                .anyMatch(GroupTest::hasABlocker);
        assertThat(BoardGroup.EDGES.boards(Variant.of(task)))
                .allMatch(GroupTest::usesAnEdge)
                .noneMatch(GroupTest::hasABlocker);
    }

    private static boolean usesAnEdge(char[][] board) {
        return Boards.pieces(board).stream()
                .anyMatch(at -> at.row() % (board.length - 1) == 0 || at.column() % (board[0].length - 1) == 0);
    }

    private static boolean hasABlocker(char[][] board) {
        for (Square rook : Boards.find(board, "R")) {
            for (Direction way : Direction.values()) {
                StringBuilder ray = new StringBuilder();
                for (int distance = 1; Boards.contains(board, rook.step(way, distance)); distance++) {
                    ray.append(Boards.get(board, rook.step(way, distance)));
                }
                if (!ray.toString().replace(".", "").matches("p?")) {
                    return true;
                }
            }
        }
        return false;
    }
}
