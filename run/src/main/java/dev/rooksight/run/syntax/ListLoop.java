package dev.rooksight.run.syntax;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A {@code for} that goes over a list from its start, by its items or by their indexes.
 *
 * @param list its name, in the loop's header
 * @param byIndex whether the header asks for the list's length
 */
public record ListLoop(Statement loop, Span list, boolean byIndex) {
    private static final String[] CHANGE_LENGTH = {
        "append", "extend", "insert", "pop", "remove", "clear", "push", "shift", "unshift", "splice", "add"
    };

    private static final Pattern BACKWARDS = Pattern.compile("\\breversed\\b|\\.rev\\(|--|-=|, *-1 *\\)");

    /** None if it goes backwards, or over a copy. */
    public static Optional<ListLoop> of(Statement loop) {
        if (!loop.is("for") || BACKWARDS.matcher(loop.control().text()).find()) {
            return Optional.empty();
        }
        Span control = loop.control();
        return control.tokens()
                .filter(name -> name.isName() && !name.follows("."))
                .filter(name -> givesItems(name, control) || isMeasured(name))
                .map(name -> new ListLoop(loop, name, isMeasured(name)))
                .findFirst();
    }

    private static boolean givesItems(Span name, Span control) {
        return name.equals(control.lastToken())
                ? name.follows("in", "of", ":", "range")
                : isOnlyArgument(name, "enumerate");
    }

    private static boolean isMeasured(Span name) {
        return isOnlyArgument(name, "len") || (name.precedes(".") && name.next().precedes("length", "size", "len"));
    }

    private static boolean isOnlyArgument(Span name, String function) {
        return name.follows("(") && name.previous().follows(function) && name.precedes(")");
    }

    /** The loop's own variable, or the first of them. */
    public Span variable() {
        return loop.control().firstName().orElse(list);
    }

    /** Where its body uses a name. */
    public Stream<Span> uses(Span name) {
        return loop.span().after(loop.header()).tokens().filter(use -> use.is(name.text()) && !use.follows("."));
    }

    /** Where its body adds to the list or takes from it. */
    public Stream<Span> changes() {
        return uses(list)
                .filter(use ->
                        use.follows("del") || (use.precedes(".") && use.next().precedes(CHANGE_LENGTH)));
    }
}
