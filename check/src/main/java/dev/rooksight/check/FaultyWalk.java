package dev.rooksight.check;

import dev.rooksight.Direction;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.Flaw.Twist;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The walk as a solution with some flaws would take it. With none, it gives the right answer. */
final class FaultyWalk {
    /** The answer of a walk that fails on an index outside the board. */
    static final int OFF_BOARD = -1;

    private final char[][] board;
    private final Rules rules;
    private final List<Flaw> flaws;
    private final List<Square> counted = new ArrayList<>();

    private FaultyWalk(char[][] board, Rules rules, List<Flaw> flaws) {
        this.board = board;
        this.rules = rules;
        this.flaws = flaws;
    }

    static int answer(char[][] board, Rules rules, List<Flaw> flaws) {
        FaultyWalk walk = new FaultyWalk(board, rules, flaws);
        for (Square rook : Boards.find(board, "R")) {
            for (Direction direction : Direction.values()) {
                if (!walk.ray(rook, direction)) {
                    return OFF_BOARD;
                }
            }
        }
        return rules.isDistinct() ? new HashSet<>(walk.counted).size() : walk.counted.size();
    }

    /** False if it reads off the board. */
    private boolean ray(Square rook, Direction way) {
        if (flaw(Mistake.MISSES_DIRECTION, way) != null || isCutOff(rook, way, true)) {
            return true;
        }
        Flaw swap = flaw(Mistake.SWAPS_ROW_AND_COLUMN, way);
        Square at = swap == null ? rook : new Square(rook.column(), rook.row());
        boolean throughRooks = swap != null && swap.has(Twist.THROUGH_ROOKS);
        if (!Boards.contains(board, at)) {
            return false;
        }
        if (swap != null && swap.has(Twist.STARTS_ON_ROOK) && !look(at, way, true)) {
            return true;
        }
        Flaw unchecked = flaw(Mistake.READS_OFF_BOARD, way);
        boolean negative = unchecked != null && unchecked.has(Twist.NEGATIVE_INDEX);
        int laps = negative ? 1 : 0;
        int reach = flaw(Mistake.ADJACENT_ONLY, way) != null ? 1 : 2 * board.length * board[0].length + 1;
        for (int steps = 1; steps <= reach; steps++) {
            at = at.step(way, 1);
            if (!Boards.contains(board, at)) {
                Flaw wrap = flaw(Mistake.WRAPS_AROUND, way);
                boolean wraps = wrap == null ? laps-- > 0 : !(wrap.has(Twist.FROM_EDGE) && steps > 1);
                if (!wraps) {
                    return unchecked == null || (unchecked.has(Twist.FROM_EDGE) && steps > 1);
                }
                int row = wrap != null && wrap.has(Twist.FLAT)
                        ? at.row() + way.columnStep()
                        : Math.floorMod(at.row(), board.length);
                at = new Square(row, Math.floorMod(at.column(), board[0].length));
                reach = wrap != null && wrap.has(Twist.ONE_SQUARE) ? steps : reach;
            }
            if (!Boards.contains(board, at) || isCutOff(at, way, false) || !look(at, way, throughRooks || negative)) {
                break;
            }
        }
        return true;
    }

    /** Whether a guard that is too strict keeps a ray from this square. */
    private boolean isCutOff(Square square, Direction way, boolean start) {
        for (Flaw flaw : flaws) {
            if (flaw.mistake() == Mistake.STOPS_SHORT_OF_EDGE && (!start || flaw.has(Twist.STARTS_ON_ROOK))) {
                for (Direction edge : flaw.directions()) {
                    boolean ahead = edge == way || (start && (edge.rowStep() == 0) == (way.rowStep() == 0));
                    if ((ahead || flaw.has(Twist.SHARED_GUARD)) && Boards.room(board, square, edge) == 0) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Counts the square if this walk would, and says whether it goes on. */
    private boolean look(Square square, Direction way, boolean throughRooks) {
        char cell = Boards.get(board, square);
        boolean counts = cell == 'p'
                || (cell == '.' && rules.countsMoves())
                || (cell == 'B' && flaw(Mistake.COUNTS_BISHOPS, way) != null);
        if (counts) {
            counted.add(square);
        }
        return switch (cell) {
            case 'p' -> flaw(Mistake.PASSES_PAWNS, way) != null;
            case 'B' -> flaw(Mistake.IGNORES_BISHOPS, way) != null;
            case 'R' -> throughRooks;
            default -> true;
        };
    }

    private @Nullable Flaw flaw(Mistake mistake, Direction way) {
        for (Flaw flaw : flaws) {
            if (flaw.mistake() == mistake && flaw.directions().contains(way)) {
                return flaw;
            }
        }
        return null;
    }
}
