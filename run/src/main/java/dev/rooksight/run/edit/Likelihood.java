package dev.rooksight.run.edit;

/** How often a slip is made that an edit undoes. Likelier edits are tried first, and preferred. */
public enum Likelihood {
    /** A bound that is off by one, a wrong operator or constant, two indexes swapped. */
    COMMON,
    /** A similar variable, a missing {@code break}, a statement in the wrong block. */
    OCCASIONAL,
    RARE,
    /** Such an edit often passes only by making up for a fault elsewhere. */
    FAR_FETCHED
}
