package dev.rooksight.check.rook.finding;

import dev.rooksight.Direction;
import dev.rooksight.check.finding.Lead;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the failing boards have in common. */
public sealed interface RookLead extends Lead {
    @Override
    default String words() {
        return LeadSentences.of(this);
    }

    /** Where a pawn can stand, as the rook sees it. */
    enum Place {
        FAR_END,
        NEXT_TO_ROOK,
        ON_RAY,
        BEHIND_PIECE,
        OFF_RAYS
    }

    /**
     * On the pawn map, it fails only where the pawn has this place.
     *
     * @param directions those of the rays concerned; none if that is all of them, or the place is on none
     */
    record FailsOnlyAt(Place place, Set<Direction> directions) implements RookLead {}

    /** It was right on so many other boards. */
    record FailsRarely(int passed) implements RookLead {}

    /** Something that a board may have. */
    enum Feature {
        SEVERAL_ROOKS,
        BISHOP_IN_THE_WAY,
        ROOK_ON_EDGE,
        SEVERAL_CAPTURES,
        PIECE_BEHIND_PAWN,
        CAPTURE_PAST_8X8,
        EMPTY_RAY
    }

    /**
     * How it did on varied boards.
     *
     * @param feature what every board that it failed has, and many that it passed lack
     */
    record FailsOn(
            int failed,
            int tried,
            int tooHigh,
            int tooLow,
            @Nullable Feature feature) implements RookLead {}
}
