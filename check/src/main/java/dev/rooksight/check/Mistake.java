package dev.rooksight.check;

import java.util.Locale;

/** The mistakes that have names. */
public enum Mistake {
    STOPS_SHORT_OF_EDGE("never looks at the last square of a ray"),
    MISSES_DIRECTION("finds nothing along a ray"),
    ADJACENT_ONLY("looks one square away and no further"),
    IGNORES_BISHOPS("slides through bishops"),
    COUNTS_BISHOPS("takes a bishop for a capture"),
    PASSES_PAWNS("keeps counting behind the first pawn"),
    WRAPS_AROUND("leaves one edge and comes back at the other"),
    READS_OFF_BOARD("fails on an index outside the board"),
    SWAPS_ROW_AND_COLUMN("looks from the mirrored square, [column][row] for [row][column]"),
    KEEPS_STATE("answers the same board differently from one call to the next");

    private final String words;

    Mistake(String words) {
        this.words = words;
    }

    /** Completes "It ...". */
    String words() {
        return words;
    }

    /** As output spells it: {@code stops-short-of-edge}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
