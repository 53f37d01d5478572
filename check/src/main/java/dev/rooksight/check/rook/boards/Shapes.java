package dev.rooksight.check.rook.boards;

import dev.rooksight.Square;
import dev.rooksight.check.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The boards of an variant of any size. */
final class Shapes {
    /** Every shape up to this side is tried. */
    private static final int TINY_SIDE = 4;

    /** Width and height. Each is also tried on its side. */
    private static final int[][] LARGER = {
        {8, 8},
        {12, 1},
        {9, 2},
        {7, 5},
        {12, 10},
        {13, 13},
        {21, 6},
        {300, 1},
        {130, 3},
        {40, 33},
        {110, 105},
        {300, 170},
        {300, 300}
    };

    /** A shape gets boards of about so many squares in all, so that a slow solution soon comes to one that it fails. */
    private static final int SQUARES_EACH = 12_000;

    /** What people multiply a row by, to make one number of a square. */
    private static final int[] KEY_FACTORS = {8, 9, 10, 12, 16, 20, 30, 32, 50, 64, 100, 128, 200, 256};

    private Shapes() {}

    private static List<Task> all(Variant variant) {
        Stream<Task> tiny = IntStream.range(0, TINY_SIDE * TINY_SIDE)
                .mapToObj(index -> variant.at(1 + index % TINY_SIDE, 1 + index / TINY_SIDE));
        Stream<Task> larger = Stream.of(LARGER)
                .flatMap(sides -> Stream.of(variant.at(sides[0], sides[1]), variant.at(sides[1], sides[0])));
        return Stream.concat(tiny, larger).distinct().toList();
    }

    /** One in five may have any size. The others are small enough to read. */
    static Task seeded(Variant variant, long seed, long number, int minHeight) {
        SplittableRandom random = new SplittableRandom(new SplittableRandom(seed).nextLong() - number);
        int limit = number % 5 == 4 ? Variant.MAX_ANY_SIDE : number % 5 == 0 ? TINY_SIDE : 16;
        return variant.at(random.nextInt(1, limit + 1), Math.max(minHeight, random.nextInt(1, limit + 1)));
    }

    /** Those that are built for a purpose. */
    static List<char[][]> built(Variant variant) {
        if (variant.task().rooks() == 0) {
            return List.of();
        }
        List<char[][]> boards = new ArrayList<>();
        for (Task shape : all(variant)) {
            int lastRow = shape.height() - 1;
            int lastColumn = shape.width() - 1;
            boards.addAll(shape.squares() * 60 < SQUARES_EACH ? EdgeCases.all(shape) : List.of());
            boards.add(twoCaptures(shape, new Square(0, lastColumn), new Square(lastRow, 0)));
            boards.add(twoCaptures(shape, new Square(lastRow, 0), new Square(0, lastColumn)));
        }
        // Two pawns that get the same key, if that is made of digits side by side or of too small a factor.
        boards.add(twoCaptures(variant.at(12, 12), new Square(1, 11), new Square(11, 1)));
        boards.add(twoCaptures(variant.at(101, 102), new Square(10, 100), new Square(101, 0)));
        for (int factor : KEY_FACTORS) {
            boards.add(twoCaptures(variant.at(factor + 1, 2), new Square(0, factor), new Square(1, 0)));
            boards.add(twoCaptures(variant.at(2, factor + 1), new Square(0, 1), new Square(factor, 0)));
        }
        return boards;
    }

    /** From one rook to the most that there may be. */
    static List<char[][]> samples(Variant variant) {
        List<char[][]> boards = new ArrayList<>();
        for (Task shape : all(variant)) {
            for (int number = 0; number < Math.max(2, Math.min(60, SQUARES_EACH / shape.squares())); number++) {
                int rooks = number % 2 == 0 ? shape.rooks() : Math.min(shape.rooks(), 1 + number / 2 % 3);
                boards.add(Generator.board(new Task(shape.width(), shape.height(), rooks, shape.rules()), 0, number)
                        .toArray());
            }
        }
        return boards;
    }

    /** The rook is in the row of the first pawn, and the column of the second. */
    private static char[][] twoCaptures(Task shape, Square inRow, Square inColumn) {
        char[][] board = Boards.empty(shape);
        Boards.set(board, inRow, 'p');
        Boards.set(board, inColumn, 'p');
        board[inRow.row()][inColumn.column()] = 'R';
        return board;
    }
}
