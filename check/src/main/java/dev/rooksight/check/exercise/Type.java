package dev.rooksight.check.exercise;

import java.util.Locale;

/**
 * That of a parameter or a result. Its {@code toString} is Java's spelling.
 *
 * @param dimensions 0 for one element, 1 for an array, and 2 for a rectangular array of arrays
 */
public record Type(Element element, int dimensions) {
    public static final Type INT = new Type(Element.INT, 0);
    public static final Type CHAR_GRID = new Type(Element.CHAR, 2);

    public enum Element {
        INT,
        DOUBLE,
        BOOLEAN,
        CHAR,
        STRING;

        @Override
        public String toString() {
            return this == STRING ? "String" : name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean isArray() {
        return dimensions > 0;
    }

    /** Whether its values have a length: an array or a string. */
    public boolean hasLength() {
        return isArray() || element == Element.STRING;
    }

    /** That of an array's items. */
    public Type item() {
        return new Type(element, dimensions - 1);
    }

    @Override
    public String toString() {
        return element + "[]".repeat(dimensions);
    }
}
