package dev.rooksight.run.syntax;

import java.util.Optional;

/** A comparison. Each side is the one value next to the operator, so that of {@code r + 1 < n} the left is {@code 1}. */
public record Comparison(Span operator) {
    /** The comparison whose operator this token is. */
    public static Optional<Comparison> at(Span token) {
        return isOperator(token) ? Optional.of(new Comparison(token)) : Optional.empty();
    }

    public static boolean isOperator(Span token) {
        return token.is("<", "<=", ">", ">=", "==", "!=", "===", "!==");
    }

    /** Whether a value is the left side of a test for less or more. */
    public static boolean bounds(Span value) {
        return at(value.next()).filter(Comparison::isOrdering).isPresent();
    }

    public Span left() {
        return operator.valueBefore();
    }

    public Span right() {
        return operator.valueAfter();
    }

    public Span span() {
        return left().through(right());
    }

    public boolean isLess() {
        return operator.is("<", "<=");
    }

    public boolean isOrdering() {
        return isLess() || operator.is(">", ">=");
    }

    public boolean isEqual() {
        return operator.is("==", "===");
    }
}
