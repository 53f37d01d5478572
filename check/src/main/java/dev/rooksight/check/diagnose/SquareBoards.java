package dev.rooksight.check.diagnose;

import dev.rooksight.check.Task;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.boards.EdgeCases;
import dev.rooksight.check.boards.Generator;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;

/** Tells whether a solution that fails on a rectangle has only mixed up its two sides. That needs no model of how it fails. */
final class SquareBoards {
    private static final int MAX_SIDE = 500;

    /** For the boards of each side. */
    private static final int SQUARES = 40_000;

    private SquareBoards() {}

    /** Whether it is right on the failing board once that is padded to a square, and on square boards of several sides. */
    static boolean areAllRight(Tester tester, char[][] failing) {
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
            Task square = tester.exercise().at(each, each);
            boards = Boards.join(
                    boards, square.squares() <= PawnMapping.MAX_SQUARES ? EdgeCases.all(square) : List.of());
            boards = Boards.join(
                    boards, Generator.samples(square, Math.max(4, Math.min(200, SQUARES / square.squares()))));
        }
        return tester.firstFailure(Boards.copying(boards)).isEmpty();
    }
}
