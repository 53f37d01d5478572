package dev.rooksight.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pieces of solutions as a learner would write them. They share nothing with the models of the mistakes. */
final class Attempts {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private Attempts() {}

    /** Each row, then each column, with the gaps closed. */
    static List<String> lines(char[][] board) {
        List<String> lines = new ArrayList<>();
        for (char[] row : board) {
            lines.add(new String(row).replace(".", ""));
        }
        for (int column = 0; column < board[0].length; column++) {
            StringBuilder line = new StringBuilder();
            for (char[] row : board) {
                line.append(row[column]);
            }
            lines.add(line.toString().replace(".", ""));
        }
        return lines;
    }

    static int byLine(char[][] board, ToIntFunction<String> count) {
        return lines(board).stream().mapToInt(count).sum();
    }

    static int touching(String line) {
        return line.split("Rp", -1).length + line.split("pR", -1).length - 2;
    }

    static int right(char[][] board) {
        return byLine(board, Attempts::touching);
    }

    /** The last rook within these bounds, or else the corner. */
    static int[] rook(char[][] board, int rows, int columns) {
        int[] rook = {0, 0};
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                rook = board[r][c] == 'R' ? new int[] {r, c} : rook;
            }
        }
        return rook;
    }

    static int[] rook(char[][] board) {
        return rook(board, board.length, board[0].length);
    }

    /** What lies along each step from a square, while both indexes are at least {@code low} and below the limits. */
    static List<String> rays(char[][] board, int[] from, int[][] steps, int low, int rows, int columns) {
        List<String> rays = new ArrayList<>();
        for (int[] step : steps) {
            StringBuilder ray = new StringBuilder();
            int r = from[0] + step[0];
            int c = from[1] + step[1];
            for (; r >= low && c >= low && r < rows && c < columns; r += step[0], c += step[1]) {
                ray.append(board[r][c]);
            }
            rays.add(ray.toString());
        }
        return rays;
    }

    static List<String> rays(char[][] board, int[] from, int[][] steps) {
        return rays(board, from, steps, 0, board.length, board[0].length);
    }

    static int captures(List<String> rays) {
        return matching(rays, "[.R]*p.*");
    }

    static int matching(List<String> rays, String pattern) {
        return (int) rays.stream().filter(ray -> ray.matches(pattern)).count();
    }

    static int stepping(char[][] board, int[]... steps) {
        return captures(rays(board, rook(board), steps));
    }

    static int neverGoingBack(char[][] board) {
        int[] at = rook(board);
        int count = 0;
        for (int[] step : new int[][] {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
            while (Math.min(at[0] + step[0], at[1] + step[1]) >= 0 && Math.max(at[0] + step[0], at[1] + step[1]) < 8) {
                at = new int[] {at[0] + step[0], at[1] + step[1]};
                char cell = board[at[0]][at[1]];
                count += cell == 'p' ? 1 : 0;
                if (cell == 'p' || cell == 'B') {
                    break;
                }
            }
        }
        return count;
    }

    static int modulo(char[][] board) {
        int[] at = rook(board);
        int count = 0;
        for (int[] step : STEPS) {
            int k = 1;
            while (board[(at[0] + k * step[0]) & 7][(at[1] + k * step[1]) & 7] == '.') {
                k++;
            }
            count += board[(at[0] + k * step[0]) & 7][(at[1] + k * step[1]) & 7] == 'p' ? 1 : 0;
        }
        return count;
    }

    static int noTestOnTheLeft(char[][] board) {
        int[] at = rook(board);
        int column = at[1] - 1;
        while (board[at[0]][column] == '.') {
            column--;
        }
        return stepping(board, STEPS);
    }

    /** The board without the columns past its height. */
    static char[][] square(char[][] board) {
        return Stream.of(board)
                .map(row -> Arrays.copyOf(row, Math.min(row.length, board.length)))
                .toArray(char[][]::new);
    }

    static List<int[]> rooks(char[][] board) {
        int width = board[0].length;
        return IntStream.range(0, board.length * width)
                .mapToObj(index -> new int[] {index / width, index % width})
                .filter(at -> board[at[0]][at[1]] == 'R')
                .toList();
    }

    /** How many squares the pattern takes from the start of each ray of each rook. */
    static int reach(char[][] board, String pattern) {
        return rooks(board).stream()
                .flatMap(rook -> rays(board, rook, STEPS).stream())
                .mapToInt(ray -> ray.length() - ray.replaceFirst(pattern, "").length())
                .sum();
    }
}
