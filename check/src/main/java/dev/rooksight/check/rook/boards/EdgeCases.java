package dev.rooksight.check.rook.boards;

import dev.rooksight.Direction;
import dev.rooksight.Square;
import dev.rooksight.check.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * About a hundred sparse boards of any size that between them expose every known mistake: a rook in the middle
 * with each kind of blocker, and a rook on each edge and corner with the longest rays.
 */
public final class EdgeCases {
    private static final Set<Direction> ALL = EnumSet.allOf(Direction.class);

    private EdgeCases() {}

    public static List<char[][]> all(Task task) {
        if (task.rooks() == 0) {
            return List.of();
        }
        List<Map<Square, Character>> layouts = new ArrayList<>();
        // Off the diagonal, which would hide a swap of row and column.
        Square middle = new Square(task.height() / 2, Math.max(0, task.width() / 2 - 1));
        List<Square> rooks = new ArrayList<>();
        for (int row : new int[] {0, middle.row(), task.height() - 1}) {
            for (int column : new int[] {0, middle.column(), task.width() - 1}) {
                rooks.add(new Square(row, column));
            }
        }
        // Boxed-in rooks come first: they tell at which edges a solution crashes, if few crashes can be afforded.
        Boards.DIRECTION_SETS.forEach(directions -> layouts.add(layout(task, middle, directions, "p")));
        rooks.forEach(rook -> layouts.add(layout(task, rook, ALL, "p")));
        List<String> rays = new ArrayList<>(List.of("B", "pp", "Bp", "pB"));
        rays.addAll(task.rooks() > 1 ? List.of("Rp", "pR") : List.of());
        for (String ray : rays) {
            ALL.forEach(direction -> layouts.add(layout(task, middle, Set.of(direction), ray)));
        }
        for (Square rook : rooks) {
            ALL.forEach(direction -> layouts.add(layout(task, rook, Set.of(direction), "*p")));
            layouts.add(Map.of(rook, 'R', new Square(rook.row() + 1, rook.column() + 1), 'p'));
        }
        // Where a row that runs on into the next would land.
        layouts.add(Map.of(new Square(0, task.width() - 1), 'R', new Square(1, 0), 'p'));
        layouts.add(
                Map.of(new Square(task.height() - 2, task.width() - 1), 'p', new Square(task.height() - 1, 0), 'R'));
        char[] emptyRow = ".".repeat(task.width()).toCharArray();
        return layouts.stream()
                .map(layout -> onBoard(task, layout))
                .distinct()
                .map(layout -> board(task, layout, emptyRow))
                .toList();
    }

    /** A rook, and these pieces on each of these rays: next to it, or after a {@code *} at the far end. */
    private static Map<Square, Character> layout(Task task, Square rook, Set<Direction> directions, String pieces) {
        Map<Square, Character> layout = new HashMap<>();
        for (Direction direction : directions) {
            int room = Boards.room(task.width(), task.height(), rook, direction);
            int distance = pieces.startsWith("*") ? room : 1;
            for (char piece : pieces.replace("*", "").toCharArray()) {
                layout.put(rook.step(direction, distance++), piece);
            }
        }
        layout.put(rook, 'R');
        return layout;
    }

    private static Map<Square, Character> onBoard(Task task, Map<Square, Character> layout) {
        Map<Square, Character> kept = new HashMap<>(layout);
        kept.keySet()
                .removeIf(at -> ALL.stream().anyMatch(way -> Boards.room(task.width(), task.height(), at, way) < 0));
        return kept;
    }

    /** Empty rows are shared, so that large boards take little memory. */
    private static char[][] board(Task task, Map<Square, Character> layout, char[] emptyRow) {
        char[][] board = new char[task.height()][];
        Arrays.fill(board, emptyRow);
        layout.forEach((square, piece) -> {
            board[square.row()] = board[square.row()].clone();
            Boards.set(board, square, piece);
        });
        return board;
    }
}
