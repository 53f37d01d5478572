package dev.rooksight.check.rook.boards;

import dev.rooksight.Direction;
import dev.rooksight.Square;
import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Lists;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The boards that a solution must get right: the same on every run, and the simplest first. Each is made anew when asked for. */
public record Coverage(List<char[][]> boards, Parts parts) {
    private static final int LINES = 2187;
    private static final int SAMPLED_SQUARES = 2_000_000;

    /**
     * How many boards there are of each kind. The puzzle has lines and sights, and a follow-up has samples.
     *
     * @param singles boards of one piece
     * @param pairs boards of two pieces
     */
    public record Parts(int singles, int pairs, int edgeCases, int examples, int lines, int sights, int samples) {}

    public static Coverage of(Variant variant) {
        if (!variant.anySize()) {
            return of(variant.task());
        }
        List<char[][]> built = Shapes.built(variant);
        List<char[][]> examples = Examples.of(variant);
        List<char[][]> samples = Shapes.samples(variant);
        List<char[][]> smallestFirst = Stream.of(built, examples, samples)
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(Boards::squares))
                .toList();
        return new Coverage(
                Boards.copying(smallestFirst), new Parts(0, 0, built.size(), examples.size(), 0, 0, samples.size()));
    }

    public static Coverage of(Task task) {
        boolean affordable = FewPieces.count(task, 2) * task.squares() <= 2 * SAMPLED_SQUARES;
        List<char[][]> few = affordable ? Lists.join(FewPieces.all(task, 1), FewPieces.all(task, 2)) : List.of();
        List<char[][]> edgeCases = EdgeCases.all(task);
        List<char[][]> examples = Examples.of(task);
        boolean puzzle = task.equals(Task.PUZZLE);
        List<char[][]> lines = puzzle ? lines() : List.of();
        List<char[][]> sights = puzzle ? sights() : List.of();
        int samples = puzzle ? 0 : Math.max(20, Math.min(20_000, SAMPLED_SQUARES / task.squares()));
        List<char[][]> rest = puzzle ? Lists.join(lines, sights) : Generator.samples(task, samples);
        int singles = few.isEmpty() ? 0 : task.squares();
        return new Coverage(
                Lists.join(few, Lists.join(Boards.copying(Lists.join(edgeCases, examples)), rest)),
                new Parts(
                        singles,
                        few.size() - singles,
                        edgeCases.size(),
                        examples.size(),
                        lines.size(),
                        sights.size(),
                        samples));
    }

    /** If all boards before an index passed, every board of up to this many pieces did. */
    public int piecesPassedBefore(int index) {
        return parts.singles == 0 || index < parts.singles ? 0 : index < parts.singles + parts.pairs ? 1 : 2;
    }

    /** The rook's square, and for each ray the edge, or a pawn or a bishop at each distance. */
    static List<char[][]> sights() {
        int[] starts = new int[65];
        for (int square = 0; square < 64; square++) {
            int row = square / 8;
            int column = square % 8;
            starts[square + 1] = starts[square] + (1 + 2 * row) * (15 - 2 * row) * (1 + 2 * column) * (15 - 2 * column);
        }
        return Lists.lazy(starts[64], index -> {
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
        return Lists.lazy(size, place -> {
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
