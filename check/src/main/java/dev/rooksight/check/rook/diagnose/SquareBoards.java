package dev.rooksight.check.rook.diagnose;

import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.boards.EdgeCases;
import dev.rooksight.check.rook.boards.Generator;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/** Tells from square boards whether a solution is only wrong about the size. That needs no model of how it fails. */
final class SquareBoards {
    private static final int MAX_SIDE = 500;

    /** For the boards of each side. */
    private static final int SQUARES = 40_000;

    private SquareBoards() {}

    /** Whether it is right on the failing board once that is padded to a square, and on square boards of several sides. */
    static boolean areAllRight(BoardTester tester, char[][] failing) {
        int side = Math.max(failing.length, failing[0].length);
        if (failing.length == failing[0].length || side > MAX_SIDE) {
            return false;
        }
        char[][] padded = new char[side][];
        Arrays.setAll(
                padded,
                row -> (row < failing.length ? new String(failing[row]) : "")
                        .concat(".".repeat(side))
                        .substring(0, side)
                        .toCharArray());
        List<char[][]> boards = List.<char[][]>of(padded);
        for (int each : new TreeSet<>(List.of(failing.length, failing[0].length, 9, 13))) {
            boards = Lists.join(boards, varied(tester.variant().at(each, each)));
        }
        return areRight(tester, boards);
    }

    /** Whether the task has other boards than 8×8, and with one rook that is the only side from 7 to 9 that it gets right. */
    static boolean areRightOnlyOn8x8(BoardTester tester) {
        Task task = tester.task();
        IntPredicate isRight =
                side -> areRight(tester, varied(new Task(side, side, Math.min(1, task.rooks()), task.rules())));
        return (task.width() != 8 || task.height() != 8) && isRight.test(8) && !isRight.test(9) && !isRight.test(7);
    }

    private static List<char[][]> varied(Task square) {
        return Lists.join(
                square.squares() <= PawnMapping.MAX_SQUARES ? EdgeCases.all(square) : List.of(),
                Generator.samples(square, Math.max(4, Math.min(200, SQUARES / square.squares()))));
    }

    private static boolean areRight(BoardTester tester, List<char[][]> boards) {
        return tester.firstFailure(Boards.copying(boards)).isEmpty();
    }
}
