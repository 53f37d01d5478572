package dev.rooksight.draw;

import dev.rooksight.Board;
import dev.rooksight.Ray;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import java.util.ArrayList;
import java.util.List;

/** What some steps of the walk have seen, as both pictures need it: a mark a square, and a stroke a ray. */
final class Sight {
    /** An empty square on a ray along its row. */
    static final int ALONG = 1;

    /** An empty square on a ray along its column. */
    static final int ACROSS = 2;

    /** A piece that counts. */
    static final int TAKEN = 4;

    /** A piece that stops a ray and does not count. */
    static final int BLOCKER = 8;

    /** The last step of each ray. */
    final List<Step> tips = new ArrayList<>();

    private final int[][] marks;

    Sight(Board board, Rules rules, List<Step> steps) {
        marks = new int[board.height()][board.width()];
        for (Step step : steps) {
            Ray ray = step.ray();
            if (step.distance() > 1) {
                tips.remove(tips.size() - 1);
            }
            tips.add(step);
            Square square = step.square();
            if (step.distance() <= ray.empty()) {
                marks[square.row()][square.column()] |= ray.direction().rowStep() == 0 ? ALONG : ACROSS;
            } else if (board.contains(square)) {
                marks[square.row()][square.column()] |= counts(step.ray(), step.distance(), rules) ? TAKEN : BLOCKER;
            }
        }
    }

    int at(int row, int column) {
        return marks[row][column];
    }

    /** Whether the square at that distance along a ray adds to the answer. */
    static boolean counts(Ray ray, int distance, Rules rules) {
        return rules.countsMoves() ? distance <= ray.moves() : distance > ray.empty() && ray.isCapture();
    }
}
