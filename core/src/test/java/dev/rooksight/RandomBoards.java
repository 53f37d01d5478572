package dev.rooksight;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded material for the property tests. */
public final class RandomBoards {
    private RandomBoards() {}

    /** From nearly empty to full, of the given letters. */
    public static char[][] cells(Random random, int width, int height, String pieces) {
        double density = Math.pow(random.nextDouble(), 2) * 1.05;
        char[][] cells = new char[height][width];
        for (char[] row : cells) {
            for (int column = 0; column < width; column++) {
                row[column] = random.nextDouble() < density ? pieces.charAt(random.nextInt(pieces.length())) : '.';
            }
        }
        return cells;
    }

    public static Board any(Random random, int width, int height) {
        return Board.of(cells(random, width, height, "RRRrrppPBbKqn"));
    }

    public static List<Rules> allRules() {
        List<Rules> all = new ArrayList<>();
        for (int bits = 0; bits < 16; bits++) {
            all.add(Rules.PUZZLE
                    .withSide((bits & 1) == 0 ? Side.WHITE : Side.BLACK)
                    .withTarget((bits & 2) == 0 ? Target.PAWNS : Target.ANY)
                    .withMoves((bits & 4) != 0)
                    .withDistinct((bits & 8) != 0));
        }
        return all;
    }
}
