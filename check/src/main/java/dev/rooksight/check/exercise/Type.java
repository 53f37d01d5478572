package dev.rooksight.check.exercise;

/**
 * That of a parameter or a result.
 *
 * @param dimensions 0 for one element, 1 for an array, and 2 for a rectangular array of arrays
 */
public record Type(Element element, int dimensions) {
    public static final Type INT = new Type(Element.INT, 0);
    public static final Type CHAR_GRID = new Type(Element.CHAR, 2);

    public enum Element {
        INT,
        CHAR
    }
}
