package dev.rooksight.run.syntax;

import java.util.Optional;

/** An assignment, or a step such as {@code i++}. */
public record Assignment(Span operator) {
    /** The assignment whose operator this token is. */
    public static Optional<Assignment> at(Span token) {
        return token.is("=", ":=", "+=", "-=", "++", "--") ? Optional.of(new Assignment(token)) : Optional.empty();
    }

    /** The assignment that changes this use of a variable. */
    public static Optional<Assignment> to(Span variable) {
        return at(variable.next());
    }

    /** The assignment to a plain variable with which a simple statement starts. */
    public static Optional<Assignment> of(Statement statement) {
        return statement.isSimple() ? to(statement.span().firstToken()) : Optional.empty();
    }

    /** All that is assigned to, such as {@code this.counts[i]}. */
    public Span target() {
        return operator.valueBefore();
    }

    /** The last word of the target, which for a plain variable is its name. */
    public String name() {
        return operator.previous().text();
    }

    /** The first value on its right side. */
    public Span value() {
        return operator.valueAfter();
    }

    /** Whether the old value plays no part. */
    public boolean sets() {
        return operator.is("=", ":=");
    }

    public boolean adds() {
        return operator.is("+=");
    }
}
