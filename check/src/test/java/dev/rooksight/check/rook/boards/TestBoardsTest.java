package dev.rooksight.check.rook.boards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.Task;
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
    void boardsOfThreePiecesInLineAreAllThere() {
        Set<Board> boards = new HashSet<>();
        FewPieces.all(new Task(4, 3, 1, Rules.PUZZLE), 3).forEach(board -> {
            assertThat(Boards.pieces(board)).hasSize(3);
            var rook = Boards.find(board, "R").get(0);
            assertThat(Boards.pieces(board)).allMatch(at -> at.row() == rook.row() || at.column() == rook.column());
            boards.add(Board.of(board));
        });
        assertThat(boards).hasSize(12 * (5 * 4 / 2) * 4);
    }

    @Test
    void theExamplesAreThePuzzles() {
        assertThat(Examples.of(Task.PUZZLE))
                .extracting(board -> Board.of(board).toFen())
                .containsExactly(
                        "8/3p4/3R3p/8/8/3p4/8/8",
                        "8/1ppppp2/1ppBpp2/1pBRBp2/1ppBpp2/1ppppp2/8/8",
                        "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8");
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, -7, 999})
    void fiveBoardsHaveAllFiveAnswers(long seed) {
        assertThat(LongStream.range(0, 5).map(n -> Rules.PUZZLE.count(Generator.board(Task.PUZZLE, seed, n))))
                .containsExactlyInAnyOrder(0L, 1L, 2L, 3L, 4L);
    }
}
