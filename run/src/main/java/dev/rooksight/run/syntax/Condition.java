package dev.rooksight.run.syntax;

import java.util.Optional;

/** Two neighbouring parts of a condition, and the "and" or the "or" between them. */
public record Condition(Span left, Span operator, Span right) {
    private static final String[] OPERATORS = {"&&", "||", "and", "or"};
    private static final String[] BOUNDARIES = {
        ";", ",", "?", "=", "+=", "=>", "if", "elif", "else", "while", "for", "return"
    };

    /** The parts that this token joins. */
    public static Optional<Condition> at(Span token) {
        if (!token.is(OPERATORS)) {
            return Optional.empty();
        }
        Span both = partAround(token);
        Condition condition = new Condition(both.before(token), token, both.after(token));
        return condition.left.isEmpty() || condition.right.isEmpty() ? Optional.empty() : Optional.of(condition);
    }

    /** Widens some code on both sides, as far as the next "and" or "or", or the ends of its condition. */
    public static Span partAround(Span code) {
        Span part = code;
        while (!endsPart(part.previous()) && !part.follows("(", "[", "{", "}", "")) {
            part = part.previous().brackets().through(part);
        }
        while (!endsPart(part.next()) && !closes(part.next())) {
            part = part.through(part.next().brackets());
        }
        return part;
    }

    private static boolean endsPart(Span token) {
        boolean startsStatement = token.file().syntax().isIndented() && token.startsLine() && !token.isInBrackets();
        return startsStatement || token.is(OPERATORS) || token.is(BOUNDARIES);
    }

    private static boolean closes(Span token) {
        return token.is(")", "]", "}", "{", ":", "");
    }

    public Span span() {
        return left.through(right);
    }

    public boolean isOr() {
        return operator.is("||", "or");
    }

    /** The right part, and all the later ones that the same operator joins to it. */
    public Span rest() {
        Span rest = right;
        while (rest.precedes(operator.text())) {
            rest = rest.through(partAround(rest.next()));
        }
        return rest;
    }
}
