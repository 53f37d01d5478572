package dev.rooksight.check.boards;

import dev.rooksight.Direction;
import dev.rooksight.Square;
import dev.rooksight.check.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** The boards that a solution must get right: the same on every run, and the simplest first. Each is made anew when asked for. */
public record Coverage(List<char[][]> boards, int singles, int pairs, String words) {
    private static final int LINES = 2187;
    private static final int SAMPLED_SQUARES = 2_000_000;

    public static Coverage of(Task task) {
        boolean affordable = FewPieces.count(task, 2) * task.squares() <= 2 * SAMPLED_SQUARES;
        List<char[][]> few = affordable ? Boards.join(FewPieces.all(task, 1), FewPieces.all(task, 2)) : List.of();
        List<char[][]> built = Boards.copying(Boards.join(EdgeCases.all(task), Examples.of(task)));
        List<String> parts = new ArrayList<>();
        if (!few.isEmpty()) {
            parts.add("all " + number(few.size()) + " boards of one or two pieces");
        }
        if (!built.isEmpty()) {
            parts.add(built.size() + " edge cases" + (Examples.of(task).isEmpty() ? "" : " and examples"));
        }
        List<char[][]> rest;
        if (task.equals(Task.PUZZLE)) {
            rest = Boards.join(lines(), sights());
            parts.add("all " + number(sights().size()) + " things that a rook can see");
            parts.add("and " + number(lines().size()) + " boards with every arrangement of its row or its column");
        } else {
            rest = Generator.samples(task, Math.max(20, Math.min(20_000, SAMPLED_SQUARES / task.squares())));
            parts.add((parts.isEmpty() ? "" : "and ") + number(rest.size())
                    + " seeded boards from sparse to dense. Those are a sample, not every case");
        }
        int singles = few.isEmpty() ? 0 : task.squares();
        List<char[][]> boards = Boards.join(few, Boards.join(built, rest));
        String words = "Right on " + number(boards.size()) + " boards: " + String.join(", ", parts) + ".";
        return new Coverage(boards, singles, few.size() - singles, words);
    }

    /** If all boards before an index passed, every board of up to this many pieces did. */
    public int piecesPassedBefore(int index) {
        return singles == 0 || index < singles ? 0 : index < singles + pairs ? 1 : 2;
    }

    private static String number(int count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** The rook's square, and for each ray the edge, or a pawn or a bishop at each distance. */
    static List<char[][]> sights() {
        int[] starts = new int[65];
        for (int square = 0; square < 64; square++) {
            int row = square / 8;
            int column = square % 8;
            starts[square + 1] = starts[square] + (1 + 2 * row) * (15 - 2 * row) * (1 + 2 * column) * (15 - 2 * column);
        }
        return Boards.lazy(starts[64], index -> {
            int found = Arrays.binarySearch(starts, index);
            int square = found >= 0 ? found : -found - 2;
            return sight(new Square(square / 8, square % 8), index - starts[square]);
        });
    }

    private static char[][] sight(Square rook, int digits) {
        char[][] board = Boards.empty(Task.PUZZLE);
        Boards.set(board, rook, 'R');
        for (Direction direction : Direction.values()) {
            int ends = 1 + 2 * Boards.room(board, rook, direction);
            int end = digits % ends;
            digits /= ends;
            if (end > 0) {
                Boards.set(board, rook.step(direction, (end + 1) / 2), end % 2 == 1 ? 'p' : 'B');
            }
        }
        return board;
    }

    /** For each square, the 3^7 arrangements of its row and of its column; all else is random. */
    static List<char[][]> lines() {
        int size = 64 * 2 * LINES;
        return Boards.lazy(size, place -> {
            // A stride that shares no factor with the size visits every board, and every square early on.
            int index = (int) (place * 104_729L % size);
            int row = index / (2 * LINES) / 8;
            int column = index / (2 * LINES) % 8;
            boolean alongRow = index / LINES % 2 == 0;
            char[][] board = Generator.scatter(Task.PUZZLE, new SplittableRandom(index));
            int digits = index % LINES;
            for (int at = 0; at < 8; at++) {
                if (at != (alongRow ? column : row)) {
                    board[alongRow ? row : at][alongRow ? at : column] = ".pB".charAt(digits % 3);
                    digits /= 3;
                }
            }
            board[row][column] = 'R';
            return board;
        });
    }
}
