package dev.rooksight;

import dev.rooksight.internal.Planes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The question to ask of a board: whose rooks, and what counts. Immutable; start from {@link
 * #PUZZLE}. Pins, checks and whose turn it is play no part.
 *
 * <pre>{@code
 * int reachable = Rules.PUZZLE.withMoves(true).withDistinct(true).count(board);
 * }</pre>
 */
public final class Rules {
    /** White's rooks, and their captures of black pawns. */
    public static final Rules PUZZLE = new Rules(Side.WHITE, Target.PAWNS, false, false);

    private final Side side;
    private final Target target;
    private final boolean moves;
    private final boolean distinct;

    private Rules(Side side, Target target, boolean moves, boolean distinct) {
        this.side = Objects.requireNonNull(side, "side");
        this.target = Objects.requireNonNull(target, "target");
        this.moves = moves;
        this.distinct = distinct;
    }

    /** Whose rooks to look from. */
    public Rules withSide(Side side) {
        return new Rules(side, target, moves, distinct);
    }

    /** Which enemy pieces are captures. Moves do not depend on it. */
    public Rules withTarget(Target target) {
        return new Rules(side, target, moves, distinct);
    }

    /** Whether to count moves, not captures: each empty square on a ray, and any enemy that ends it. */
    public Rules withMoves(boolean moves) {
        return new Rules(side, target, moves, distinct);
    }

    /** Whether a square that several rooks reach counts once, not once a rook. */
    public Rules withDistinct(boolean distinct) {
        return new Rules(side, target, moves, distinct);
    }

    public Side side() {
        return side;
    }

    public Target target() {
        return target;
    }

    public boolean countsMoves() {
        return moves;
    }

    public boolean isDistinct() {
        return distinct;
    }

    /** The answer. It always fits an {@code int}: a square is reached from four sides at most. */
    public int count(Board board) {
        Planes planes = board.planes();
        return planes == null ? Sweep.count(board.squares(), this) : Bitboards.count(planes, this);
    }

    /** This side's rooks in reading order, each with its rays. They are worked out as you iterate. */
    public Iterable<Rook> rooks(Board board) {
        return () -> Walk.rooks(board, this);
    }

    @Override
    @SuppressWarnings("exports") // Users need not have JSpecify on their module path.
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules that
                && side == that.side
                && target == that.target
                && moves == that.moves
                && distinct == that.distinct;
    }

    @Override
    public int hashCode() {
        return Objects.hash(side, target, moves, distinct);
    }

    @Override
    public String toString() {
        return "Rules[side=" + side + ", target=" + target + ", moves=" + moves + ", distinct=" + distinct + "]";
    }
}
