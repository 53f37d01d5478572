package dev.rooksight;

/** The enemy pieces that count as a capture. */
public enum Target {
    /** Pawns alone, as in the puzzle. */
    PAWNS,
    /** Every enemy piece, a king included. */
    ANY
}
