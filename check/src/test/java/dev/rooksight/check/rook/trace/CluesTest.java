package dev.rooksight.check.rook.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.rooksight.Board;
import dev.rooksight.Direction;
import dev.rooksight.Piece;
import dev.rooksight.Ray;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.Traces;
import dev.rooksight.check.rook.boards.BoardTrial;
import dev.rooksight.check.rook.finding.Clue;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.text.BoardReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case is a board, what the solution replied and read, and the clues that follow. */
class CluesTest {
    private static final Piece PAWN = new Piece('p');
    private static final Reply BAD_INDEX = Reply.of(Reply.Kind.BAD_INDEX, "", Location.of(5));
    private static final Reply HANG = Reply.of(Reply.Kind.TIMEOUT, "", null);

    private static Square at(int row, int column) {
        return new Square(row, column);
    }

    private static Trace.Read read(int row, int column, Square square) {
        return new Trace.Read(Location.of(5), row, column, square, Trace.Kind.INDEXED);
    }

    private static Ray right(String fen) {
        return Rules.PUZZLE
                .rooks(BoardReader.parse(fen))
                .iterator()
                .next()
                .rays()
                .get(3);
    }

    static Stream<Arguments> cases() {
        Ray blocked = right("RBp/3");
        return Stream.of(
                arguments("R1p/3", Reply.of(1), "2s[0][0]", List.of()),
                arguments("R1p/3", Reply.of(0), "", List.of(new Clue.NeverReadBoard())),
                arguments("R1p/3", Reply.of(0), "...", List.of()),
                arguments("p1R/3", Reply.of(0), "2s[0][0] 2s[0][1]", List.of(new Clue.MissedRook(at(0, 2)))),
                arguments(
                        "R1p/3",
                        Reply.of(0),
                        "2s[0][0] 5[0][1]",
                        List.of(new Clue.MissedSquare(at(0, 2), right("R1p/3"), PAWN, null))),
                arguments("R1p/3", Reply.of(0), "2s[0][0] 5[0][1] ...", List.of()),
                arguments(
                        "R1p/3",
                        Reply.of(0),
                        "2s[0][0] 2s[0][2] 5[1][1]",
                        List.of(
                                new Clue.MissedSquare(at(0, 2), right("R1p/3"), PAWN, Location.of(2)),
                                new Clue.StartedElsewhere(at(1, 1)))),
                arguments(
                        "R1p/3",
                        Reply.of(0),
                        "2s[0][0] 5[0][2]",
                        List.of(new Clue.NotCounted(at(0, 2), Direction.RIGHT, PAWN))),
                arguments("R1p/3", Reply.of(0), "2s[0][0] 5b[0][2]", List.of()),
                arguments(
                        "RBp/3",
                        Reply.of(1),
                        "2s[0][0] 5[0][2]",
                        List.of(new Clue.ReadUnreachable(read(0, 2, at(0, 2)), at(0, 2), true, blocked))),
                arguments(
                        "R2/2p",
                        Reply.of(1),
                        "2s[0][0] 5[-1][2]",
                        List.of(new Clue.ReadUnreachable(read(-1, 2, at(1, 2)), at(1, 2), true, null))),
                arguments(
                        "Rp1/3",
                        Reply.of(2),
                        "2s[0][0] 5[0][1] 5[1][0] 5[0][1]",
                        List.of(new Clue.ReadTwice(List.of(Location.of(5)), at(0, 1)))),
                arguments(
                        "Rp1/3",
                        Reply.of(2),
                        "2s[0][0] 5[0][1] 9[0][1]",
                        List.of(new Clue.ReadTwice(List.of(Location.of(5), Location.of(9)), at(0, 1)))),
                // Line 2 reads the pawn on its way to the rook, so it is not the walk that does.
                arguments("pR1/3", Reply.of(0), "2[0][0] 2[0][1]", List.of()),
                arguments("Rp1/3", Reply.of(2), "2s[0][0] 5[0][1] 5[0][1]", List.of()),
                arguments(
                        "RB1/3",
                        Reply.of(1),
                        "2s[0][0]",
                        List.of(new Clue.MissedBlocker(at(0, 1), right("RB1/3"), null))),
                arguments("R2/3", BAD_INDEX, "2s[0][0] 5[2][0]", List.of(new Clue.ReadOffBoard(read(2, 0, null)))),
                arguments("R2/3", BAD_INDEX, "2s[0][0] 7[2][0]", List.of()),
                arguments(
                        "R2/3",
                        HANG,
                        "5[0][1] ".repeat(21) + "...",
                        List.of(new Clue.ReadEndlessly(read(0, 1, at(0, 1))))),
                arguments("R2/3", HANG, "5[0][1] ".repeat(20) + "...", List.of()));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void findsWhatTheTraceProves(String fen, Reply reply, String reads, List<Clue> expected) {
        Board board = BoardReader.parse(fen);
        BoardTrial trial = new BoardTrial(board.toArray(), Math.toIntExact(Rules.PUZZLE.count(board)), reply);
        assertThat(new Clues(trial, true, Rules.PUZZLE, Traces.of(board, reads)).best())
                .usingRecursiveComparison()
                .withStrictTypeChecking()
                .isEqualTo(new ArrayList<>(expected));
    }
}
