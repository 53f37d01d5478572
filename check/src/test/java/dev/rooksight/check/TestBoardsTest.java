package dev.rooksight.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TestBoardsTest {
    @Test
    void everySightComesOnce() {
        Set<String> sights = new HashSet<>();
        Coverage.sights()
                .forEach(board -> sights.add(
                        Rules.PUZZLE.rooks(Board.of(board)).iterator().next().toString()));
        assertThat(sights).hasSize(118_336);
        assertThat(Coverage.sights()).hasSize(118_336);
    }

    @Test
    void everyRowAndEveryColumnComes() {
        Set<String> rows = new HashSet<>();
        Set<String> columns = new HashSet<>();
        for (char[][] board : Coverage.lines()) {
            var rook = Boards.find(board, "R").get(0);
            StringBuilder column = new StringBuilder();
            List.of(board).forEach(row -> column.append(row[rook.column()]));
            rows.add(rook.row() + new String(board[rook.row()]));
            columns.add(rook.column() + column.toString());
        }
        assertThat(rows).hasSize(64 * 2187);
        assertThat(columns).hasSize(64 * 2187);
    }

    @Test
    void boardsOfThreePiecesAreAllThere() {
        Set<Board> boards = new HashSet<>();
        FewPieces.all(new Task(4, 3, 1, Rules.PUZZLE), 3).forEach(board -> {
            assertThat(Boards.pieces(board)).hasSize(3);
            boards.add(Board.of(board));
        });
        assertThat(boards).hasSize(12 * (11 * 10 / 2) * 4);
    }

    @Test
    void aWalkWithNoFlawIsRight() {
        for (int bits = 0; bits < 4; bits++) {
            Task task = new Task(9, 6, 4, Rules.PUZZLE.withMoves(bits % 2 == 0).withDistinct(bits > 1));
            for (char[][] board : Generator.samples(task, 500)) {
                assertThat(Boards.find(board, "R")).hasSize(4);
                assertThat(FaultyWalk.answer(board, task.rules(), List.of())).isEqualTo(task.answer(board));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, -7, 999})
    void fiveBoardsHaveAllFiveAnswers(long seed) {
        assertThat(LongStream.range(0, 5).map(n -> Rules.PUZZLE.count(Generator.board(Task.PUZZLE, seed, n))))
                .containsExactlyInAnyOrder(0L, 1L, 2L, 3L, 4L);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, -7, 999})
    void theTrickyBoardsExposeEveryMistake(long seed) {
        List<Board> boards = Generator.tricky(Task.PUZZLE, seed);
        assertThat(boards).hasSizeBetween(2, 20);
        assertThat(Flaw.ALL.stream().map(Flaw::mistake).distinct()).hasSize(Mistake.values().length - 1);
        for (Flaw flaw : Flaw.ALL) {
            assertThat(boards)
                    .as("%s", flaw)
                    .anyMatch(board -> FaultyWalk.answer(board.toArray(), Rules.PUZZLE, List.of(flaw))
                            != Rules.PUZZLE.count(board));
        }
        // A count that is kept between calls shows once a capture has gone before.
        assertThat(boards.subList(0, boards.size() - 1)).anyMatch(board -> Rules.PUZZLE.count(board) > 0);
    }
}
