package dev.rooksight.run.syntax;

import java.util.List;
import java.util.Optional;

/** A call: the name of a function or a method, and its arguments in their parentheses. */
public record Call(Span name, Span parentheses) {
    /** The call that this token names. */
    public static Optional<Call> named(Span token) {
        Span parentheses = token.next().brackets();
        boolean isCall = (token.isName() || token.isKeyword()) && token.precedes("(") && parentheses.size() > 1;
        return isCall ? Optional.of(new Call(token, parentheses)) : Optional.empty();
    }

    /** The call with which a value ends, such as that of {@code min} in {@code Math.min(a, b)}. */
    public static Optional<Call> ending(Span value) {
        return value.endsWith(")") ? named(value.lastToken().brackets().previous()) : Optional.empty();
    }

    public Span span() {
        return name.through(parentheses);
    }

    public List<Span> arguments() {
        return parentheses.inside().isEmpty() ? List.of() : parentheses.inside().split(",");
    }

    public boolean prints() {
        return name.is("print", "println") || (name.is("log") && name.previous().follows("console"));
    }
}
