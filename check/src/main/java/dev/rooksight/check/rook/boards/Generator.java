package dev.rooksight.check.rook.boards;

import dev.rooksight.Board;
import dev.rooksight.Direction;
import dev.rooksight.Square;
import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Seeded boards, from sparse to dense. A board depends on the seed and its number alone. */
public final class Generator {
    private static final char[] CELLS = {'.', 'B', 'p'};

    private Generator() {}

    /** In each run of five boards, one rook is given 0, 1, 2, 3 and 4 captures, as far as there is room. */
    public static Board board(Task task, long seed, long number) {
        return Board.of(cells(task, seed, number));
    }

    public static List<char[][]> samples(Task task, int count) {
        return Lists.lazy(count, number -> cells(task, 0, number));
    }

    private static char[][] cells(Task task, long seed, long number) {
        long base = new SplittableRandom(seed).nextLong();
        SplittableRandom random = new SplittableRandom(base + number);
        List<Integer> wanted = new ArrayList<>(List.of(0, 1, 2, 3, 4));
        Collections.shuffle(wanted, new Random(new SplittableRandom(base - 1 - number / 5).nextLong()));
        int captures = wanted.get((int) (number % 5));

        char[][] board = scatter(task, random);
        if (task.rooks() > 0) {
            Square rook = square(task, random);
            for (int tries = 0; tries < 100 && open(board, rook).size() < captures; tries++) {
                rook = square(task, random);
            }
            Boards.set(board, rook, 'R');
            List<Direction> open = open(board, rook);
            Collections.shuffle(open, new Random(random.nextLong()));
            for (int i = 0; i < open.size(); i++) {
                arrange(board, rook, open.get(i), i < captures, random);
            }
        }
        for (int rooks = 1; rooks < task.rooks(); ) {
            Square square = square(task, random);
            rooks += Boards.get(board, square) == 'R' ? 0 : 1;
            Boards.set(board, square, 'R');
        }
        return board;
    }

    /** Pawns and bishops, in a random proportion and at a random density. */
    static char[][] scatter(Task task, SplittableRandom random) {
        double root = random.nextDouble();
        int pieces = (int) (0.9 * root * root * 256);
        int pawns = (int) (pieces * (0.3 + 0.6 * random.nextDouble()));
        char[][] board = Boards.blank(task);
        for (char[] row : board) {
            // One random number has a byte for each of eight squares.
            long draws = 0;
            for (int column = 0; column < row.length; column++) {
                draws = column % 8 == 0 ? random.nextLong() : draws >>> 8;
                int draw = (int) draws & 0xFF;
                // The signs of two differences choose the cell, since branches on random draws are slow.
                row[column] = CELLS[((draw - pieces) >>> 31) + ((draw - pawns) >>> 31)];
            }
        }
        return board;
    }

    private static Square square(Task task, SplittableRandom random) {
        return new Square(random.nextInt(task.height()), random.nextInt(task.width()));
    }

    private static List<Direction> open(char[][] board, Square rook) {
        List<Direction> open = new ArrayList<>(List.of(Direction.values()));
        open.removeIf(direction -> Boards.room(board, rook, direction) == 0);
        return open;
    }

    /** Makes a ray end on a pawn, or on anything else. */
    private static void arrange(char[][] board, Square rook, Direction way, boolean capture, SplittableRandom random) {
        int last = capture ? 1 + random.nextInt(Boards.room(board, rook, way)) : Boards.room(board, rook, way);
        int distance = 1;
        while (distance < last && Boards.get(board, rook.step(way, distance)) == '.') {
            distance++;
        }
        if (capture || Boards.get(board, rook.step(way, distance)) == 'p') {
            Boards.set(board, rook.step(way, distance), capture ? 'p' : 'B');
        }
    }
}
