package dev.rooksight.internal.read;

/**
 * How sure a scanner is that some text was meant as a board. That is not whether the board is valid: a board with a bad
 * cell can be {@link #CERTAIN}, and is then reported as an error. The more other text an input has, the higher the
 * level that {@link NotationChoice} asks for.
 */
public enum Confidence {
    /** Code or prose that happens to have a few cells, such as {@code ('.')} or {@code and/or}. It is never read. */
    UNLIKELY,

    /** A board or code, such as {@code ["Rp", "pR"]} or {@code p/q}. It is read if the input has little else. */
    POSSIBLE,

    /** Meant as a board, though small or unusual. It is read among prose, but not in a program or a long text. */
    LIKELY,

    /** So like the puzzle's boards that it is read anywhere. Every whole 8×8 board is. */
    CERTAIN;

    public boolean isAtLeast(Confidence other) {
        return compareTo(other) >= 0;
    }
}
