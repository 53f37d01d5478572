package dev.rooksight.run.syntax;

import java.util.Optional;
import java.util.regex.Pattern;

/** An assignment, or a step such as {@code i++}. */
public record Assignment(Span operator) {
    /** Every operator that changes its left side. Some, such as {@code >>=}, are more than one token. */
    private static final Pattern CHANGING = Pattern.compile("\\+\\+|--|([-+*/%&|^:]*|<<|>>>?)=(?![=>])");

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

    /** Whether this use of a variable may give it a new value, in any way: it may be one of several, or that of a loop. */
    public static boolean changes(Span variable) {
        Span last = variable;
        while (last.precedes(",", ")", "]") || (last.is(",") && last.next().isName())) {
            last = last.next();
        }
        boolean isIndex = variable.through(last).tokens().anyMatch(Assignment::endsIndex);
        boolean isOfLoop = last.precedes("in", "of", ":") && isAfterFor(variable);
        return variable.follows("++", "--", "&")
                || isOfLoop
                || (!isIndex
                        && CHANGING.matcher(last.next()
                                        .through(last.next().next().next())
                                        .text())
                                .lookingAt());
    }

    private static boolean endsIndex(Span token) {
        return token.is("]")
                && token.brackets().followsValue()
                && !token.brackets().startsLine();
    }

    private static boolean isAfterFor(Span variable) {
        Span first = variable.previous();
        while (first.isName() || first.is(",", "(", "[", "const", "let", "var", "int", "char")) {
            first = first.previous();
        }
        return first.is("for");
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
