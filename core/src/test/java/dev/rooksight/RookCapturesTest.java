package dev.rooksight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rooksight.text.BoardReader;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RookCapturesTest {
    private static char[][] cells(String... rows) {
        return Arrays.stream(rows).map(String::toCharArray).toArray(char[][]::new);
    }

    @ParameterizedTest
    @CsvSource({
        "8/3p4/3R3p/8/8/3p4/8/8, 3, 11",
        "8/1ppppp2/1ppBpp2/1pBRBp2/1ppBpp2/1ppppp2/8/8, 0, 0",
        "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8, 3, 6"
    })
    void answersThePuzzlesExamples(String fen, int captures, int moves) {
        Board board = BoardReader.parse(fen);
        assertThat(RookCaptures.numRookCaptures(board.toArray())).isEqualTo(captures);
        assertThat(RookCaptures.countPlainly(board.toArray())).isEqualTo(captures);
        assertThat(Rules.PUZZLE.withMoves(true).count(board)).isEqualTo(moves);
    }

    @Test
    void takesAnyRectangleAndLeavesItAlone() {
        char[][] board = cells("pR·Rp", "..", "_p.♟.");
        assertThat(RookCaptures.numRookCaptures(board)).isEqualTo(4);
        assertThat(board).isDeepEqualTo(cells("pR·Rp", "..", "_p.♟."));
    }

    @Test
    void namesTheRowAndColumnOfABadCell() {
        // U+0152 has the low byte of 'R'.
        for (char bad : new char[] {'x', '\0', '1', '\u0152'}) {
            char[][] board = BoardReader.parse("8/3p4/3R3p/8/8/3p4/8/8").toArray();
            board[6][2] = bad;
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> RookCaptures.numRookCaptures(board))
                    .withMessageContaining("row 6, column 2");
        }
    }

    @Test
    void refusesWhatIsNoRectangle() {
        char[][][] bad = {null, {}, {{}}, {{'R'}, null}, cells("R..", "p.", "...")};
        for (char[][] board : bad) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> RookCaptures.numRookCaptures(board))
                    .withMessageContainingAll("row", "column");
        }
    }

    @Test
    void aRayKnowsWhatItMeets() {
        Board board = Board.of(
                "..n..", //
                "B.R.p", //
                ".....");
        Rook rook = Rules.PUZZLE.rooks(board).iterator().next();
        assertThat(board.nameOf(rook.square())).isEqualTo("c2");
        assertThat(rook.rays())
                .extracting(ray -> ray.direction() + " " + ray.empty() + " " + ray.end() + " " + ray.isCapture())
                .containsExactly("up 0 ENEMY false", "down 1 EDGE false", "left 1 FRIEND false", "right 1 ENEMY true");
        assertThat(rook.captures()).containsExactly(new Square(1, 4));
        assertThat(rook.moves()).isEqualTo(5);
        assertThat(Rules.PUZZLE.withTarget(Target.ANY).count(board)).isEqualTo(2);
    }

    @Test
    void rooksAndRaysAreValues() {
        Rook rook = first(Rules.PUZZLE, "R.n", "p.B");
        assertThat(rook.ray(Direction.DOWN).square()).contains(new Square(1, 0));
        Rook same = first(Rules.PUZZLE.withMoves(true), "R.n", "p..");
        assertThat(rook).isEqualTo(same).hasSameHashCodeAs(same).isNotEqualTo(first(Rules.PUZZLE, "Rn.", "p.."));
        Rook greedy = first(Rules.PUZZLE.withTarget(Target.ANY), "R.n", "p..");
        assertThat(greedy.ray(Direction.DOWN)).isEqualTo(rook.ray(Direction.DOWN));
        assertThat(greedy.ray(Direction.RIGHT)).isNotEqualTo(rook.ray(Direction.RIGHT));
    }

    private static Rook first(Rules rules, String... rows) {
        return rules.rooks(Board.of(rows)).iterator().next();
    }

    @Test
    void aReaderGivesItsBoardsOneAtATime() {
        Iterator<Board> boards = BoardReader.of("Rp/2\nRp/1\npR/2\n").iterator();
        assertThat(boards.next()).hasToString("Rp/2");
        assertThatThrownBy(boards::hasNext).hasMessageContaining("line 2");
        assertThat(boards).toIterable().containsExactly(Board.of("pR", ".."));
        assertThatThrownBy(boards::next).isInstanceOf(NoSuchElementException.class);
    }

    @Test
    void distinctCountsASharedSquareOnce() {
        Board board = Board.of("R.p.R", "..R..");
        assertThat(Rules.PUZZLE.count(board)).isEqualTo(3);
        assertThat(Rules.PUZZLE.withDistinct(true).count(board)).isEqualTo(1);
        assertThat(Rules.PUZZLE.withMoves(true).count(board)).isEqualTo(11);
        assertThat(Rules.PUZZLE.withMoves(true).withDistinct(true).count(board)).isEqualTo(7);
    }

    @Test
    void aBoardIsAnImmutableValue() {
        char[][] cells = cells("R.", ".p");
        Board board = Board.of(cells);
        cells[0][0] = '.';
        board.toArray()[1][1] = '.';
        assertThat(board.with(new Square(0, 1), new Piece('B')).without(new Square(1, 1)))
                .hasToString("RB/2");
        assertThat(board).isEqualTo(BoardReader.parse("R1/1p")).hasSameHashCodeAs(Board.of("R.", ".p"));
    }

    @ParameterizedTest
    @CsvSource({"0, a1", "25, z1", "26, aa1", "27, ab1", "701, zz1", "702, aaa1"})
    void filesGoOnPastZ(int column, String name) {
        assertThat(Board.of(".".repeat(703)).nameOf(new Square(0, column))).isEqualTo(name);
    }
}
