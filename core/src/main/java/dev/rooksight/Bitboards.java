package dev.rooksight;

import dev.rooksight.internal.Planes;

/**
 * The fast count for 8×8, on sets of squares that fit one word each. Rooks block each other, so their
 * rays in one direction never overlap, and one shift moves them all. There is no branch on the
 * position, so there is none to mispredict, and no table to build.
 */
final class Bitboards {
    private static final long NOT_COLUMN_0 = 0x7F7F7F7F7F7F7F7FL;

    private Bitboards() {}

    static int count(Planes planes, Rules rules) {
        long empty = ~planes.occupied();
        long friends = planes.occupied() & (rules.side() == Side.WHITE ? planes.white() : ~planes.white());
        long targets = (rules.target() == Target.ANY ? planes.occupied() : planes.pawns()) & ~friends;
        long from = friends & planes.rooks();
        long up = upwards(from, empty);
        long left = leftwards(from, empty);
        if (!rules.countsMoves() && !rules.isDistinct()) {
            // A rook sees a target below it just when that target, looking up, sees the rook.
            return Long.bitCount(up & targets)
                    + Long.bitCount(left & targets)
                    + Long.bitCount(upwards(targets, empty) & from)
                    + Long.bitCount(leftwards(targets, empty) & from);
        }
        // Reversing the bits turns the board half round.
        long down = Long.reverse(upwards(Long.reverse(from), Long.reverse(empty)));
        long right = Long.reverse(leftwards(Long.reverse(from), Long.reverse(empty)));
        long counted = rules.countsMoves() ? ~friends : targets;
        if (rules.isDistinct()) {
            return Long.bitCount((up | down | left | right) & counted);
        }
        return Long.bitCount(up & counted)
                + Long.bitCount(down & counted)
                + Long.bitCount(left & counted)
                + Long.bitCount(right & counted);
    }

    /** The squares reached over open ones, the first piece included. Doubling the shift crosses in three steps. */
    private static long upwards(long from, long open) {
        from |= open & (from << 8);
        open &= open << 8;
        from |= open & (from << 16);
        open &= open << 16;
        from |= open & (from << 32);
        return from << 8;
    }

    /** The same along a row, where an addition's carry does the sliding: it runs on as long as bits are set. */
    private static long leftwards(long from, long empty) {
        long open = empty & NOT_COLUMN_0;
        return (open + ((from & NOT_COLUMN_0) << 1)) ^ open;
    }
}
