package dev.rooksight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.text.BoardReader;
import io.github.wolfraam.chessgame.move.TargetHelper;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountPropertiesTest {
    private final Random random = new Random(999);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 7, 8, 9, 31, 63, 64, 65, 130})
    void theFastCountsAgreeWithThePlainWalk(int width) {
        for (int round = 0; round < (width == 8 ? 2000 : 100); round++) {
            Board board = RandomBoards.any(random, width, round % 2 == 0 ? 8 : 1 + random.nextInt(20));
            for (Rules rules : RandomBoards.allRules()) {
                int walked = countRays(board, rules);
                assertThat(rules.count(board)).as("%s on %s", rules, board).isEqualTo(walked);
                assertThat(Sweep.count(board.squares(), rules)).isEqualTo(walked);
            }
            assertThat(RookCaptures.countPlainly(board.toArray()))
                    .isEqualTo(RookCaptures.numRookCaptures(board.toArray()))
                    .isEqualTo(Rules.PUZZLE.count(board))
                    .isEqualTo(Sweep.count(board.squares(), Rules.PUZZLE));
        }
    }

    private static int countRays(Board board, Rules rules) {
        List<Square> counted = new ArrayList<>();
        for (Rook rook : rules.rooks(board)) {
            counted.addAll(rules.countsMoves() ? List.of() : rook.captures());
            for (Ray ray : rook.rays()) {
                for (int distance = 1; rules.countsMoves() && distance <= ray.moves(); distance++) {
                    counted.add(ray.from().step(ray.direction(), distance));
                }
            }
        }
        return rules.isDistinct() ? new HashSet<>(counted).size() : counted.size();
    }

    @Test
    void everyBoardThatIsReadCanBeRebuiltFromItsArray() {
        for (int round = 0; round < 500; round++) {
            char[][] cells = RandomBoards.cells(random, round % 2 == 0 ? 8 : 1 + random.nextInt(9), 8, "RpBAxZs");
            Board read = BoardReader.parse("[FEN \"" + Board.of(cells) + " w - - 0 1\"]");
            assertThat(read.toArray()).isDeepEqualTo(cells);
            assertThat(Board.of(read.toArray())).isEqualTo(read).hasSameHashCodeAs(read);
        }
    }

    @Test
    void turningOrMirroringABoardKeepsItsCounts() {
        for (int round = 0; round < 300; round++) {
            Board board = RandomBoards.any(random, 1 + random.nextInt(12), 1 + random.nextInt(12));
            char[][] cells = board.toArray();
            char[][] turned = new char[board.width()][board.height()];
            char[][] mirrored = new char[board.height()][board.width()];
            for (int row = 0; row < board.height(); row++) {
                for (int column = 0; column < board.width(); column++) {
                    turned[column][board.height() - 1 - row] = cells[row][column];
                    mirrored[row][board.width() - 1 - column] = cells[row][column];
                }
            }
            for (Rules rules : RandomBoards.allRules()) {
                assertThat(rules.count(Board.of(turned))).isEqualTo(rules.count(board));
                assertThat(rules.count(Board.of(mirrored))).isEqualTo(rules.count(board));
            }
        }
    }

    @Test
    void agreesWithTheChessgameLibrary() {
        for (int round = 0; round < 3000; round++) {
            String fen = Board.of(RandomBoards.cells(random, 8, 8, "KQRRBNPPkqrrbnpp")) + " w - - 0 1";
            var peer = io.github.wolfraam.chessgame.board.Board.fromFen(fen);
            Board board = BoardReader.parse(fen);
            for (Rules rules : RandomBoards.allRules()) {
                var rook = io.github.wolfraam.chessgame.board.Piece.valueOf(rules.side() + "_ROOK");
                List<Object> counted = new ArrayList<>();
                for (var from : peer.getSquares(rook)) {
                    for (var to : new TargetHelper(peer).getTargets(from)) {
                        var piece = peer.getPiece(to);
                        boolean target = piece != null
                                && (rules.target() == Target.ANY || piece.name().endsWith("PAWN"));
                        if (rules.countsMoves() || target) {
                            counted.add(to);
                        }
                    }
                }
                int expected = rules.isDistinct() ? new HashSet<>(counted).size() : counted.size();
                assertThat(rules.count(board)).as("%s on %s", rules, fen).isEqualTo(expected);
            }
        }
    }
}
