package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Slot;
import dev.rooksight.run.edit.Variables;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Call;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import java.util.stream.Stream;

/** Edits of code that loses its result, or has none for some case. */
final class ResultEdits {
    private static final String[] GIVE_NEW_VALUE = {
        "replace", "replaceAll", "strip", "trim", "filter", "concat", "lower", "upper", "toLowerCase", "toUpperCase"
    };
    private static final String[] CHANGE_IN_PLACE = {
        "append", "extend", "insert", "remove", "pop", "add", "sort", "reverse", "push", "unshift", "splice"
    };

    private ResultEdits() {}

    /** The answer is printed, where it should be returned. */
    static void printToReturn(Call call, Editor editor) {
        Statement statement = call.name().statement();
        Span start = statement.is("return") ? statement.span().firstToken().next() : statement.span();
        boolean isWhole = statement.isSimple()
                && start.value().lastToken().equals(call.parentheses().lastToken());
        if (call.prints() && call.arguments().size() == 1 && isWhole) {
            boolean isLast = statement.sibling(1).isEmpty() && !statement.isInLoop();
            editor.rewrite(
                    isLast ? COMMON : OCCASIONAL,
                    statement.content(),
                    "return " + call.arguments().get(0).text());
        }
    }

    /** A function falls off its end. It was meant to answer with what it has worked out, or that it found nothing. */
    static void addReturn(Statement function, Editor editor) {
        Statement last = function.lastChild().orElse(null);
        if (last == null || last.is("return") || function.header().has("void")) {
            return;
        }
        Variables variables = editor.variables();
        results(last.span().lastToken(), function, editor).forEach(value -> {
            boolean isBuiltUp = variables.isCollection(value)
                    || !variables.assignments(value).allMatch(Assignment::sets);
            editor.variant(value).insert(isBuiltUp ? COMMON : OCCASIONAL, Slot.after(last), returning(value, editor));
        });
    }

    /** A special case gives no answer, or the wrong one; or the wrong variable is returned. */
    static void otherResult(Statement statement, Editor editor) {
        Span keyword = statement.span().firstToken();
        Span value = statement.content().after(keyword);
        boolean isNothing = value.isEmpty()
                || value.is("None", "null", "undefined")
                || value.text().equals("()");
        if (!statement.is("return") || !editor.syntax().isDynamic()) {
            return;
        }
        // A longer value may be a roundabout way to the length. Anything else in its place would be no small change.
        lengths(editor.member(), editor)
                .forEach(length -> editor.replace(OCCASIONAL, statement.content(), "return " + length));
        if (isNothing || value.size() == 1) {
            results(keyword, editor.member(), editor)
                    .forEach(
                            other -> editor.replace(isNothing ? COMMON : RARE, statement.content(), "return " + other));
        }
    }

    /** The code needs at least one item. */
    static void guardEmpty(Statement function, Editor editor) {
        Syntax syntax = editor.syntax();
        Statement first = function.firstAction().orElse(null);
        if (first == null || function.header().has("void")) {
            return;
        }
        for (String list : editor.variables().collectionsGivenTo(function)) {
            String isEmpty = syntax.lengthOf(list).orElseThrow() + " == 0";
            constants(function, syntax)
                    .map(value -> syntax.ifStatement(isEmpty, returning(value, editor)))
                    .forEach(guard -> editor.alone().insert(COMMON, Slot.before(first), guard));
        }
    }

    /** What a function may answer at some place: a constant, the length of its input, or a variable. */
    private static Stream<String> results(Span place, Statement function, Editor editor) {
        return Stream.of(
                        constants(function, editor.syntax()),
                        lengths(function, editor),
                        editor.variables().inScope(place).stream())
                .flatMap(values -> values);
    }

    private static Stream<String> lengths(Statement function, Editor editor) {
        return editor.variables().collectionsGivenTo(function).stream()
                .flatMap(list -> editor.syntax().lengthOf(list).stream());
    }

    /** The usual answers where there is nothing to find. */
    private static Stream<String> constants(Statement function, Syntax syntax) {
        Stream<String> truths = Stream.of(syntax.truth(false), syntax.truth(true));
        if (syntax.isDynamic()) {
            return Stream.concat(Stream.of("0", "-1", "[]", "\"\""), truths);
        }
        return function.header().has("bool", "boolean") ? truths : Stream.of("0", "-1");
    }

    private static String returning(String value, Editor editor) {
        return editor.syntax().statement("return " + value);
    }

    /** The answer of one of the solution's own functions is thrown away. It is returned, or added to what is. */
    static void useResult(Statement statement, Editor editor) {
        Span code = statement.span();
        boolean isOwnCall = code.value().equals(statement.content())
                && Call.ending(code.value())
                        .filter(call ->
                                editor.variables().isFunction(call.name().text()))
                        .isPresent();
        if (!isOwnCall) {
            return;
        }
        Stream<String> sums = editor.member()
                .withDescendants()
                .filter(other -> other.is("return"))
                .map(other -> other.content().after(other.span().firstToken()))
                .filter(Span::isName)
                .map(sum -> sum.text() + " += ");
        Stream.concat(Stream.of("return "), sums)
                .distinct()
                .forEach(use -> editor.variant(use).prefix(OCCASIONAL, code, use));
        // Java refuses a return that can no longer be reached.
        statement
                .sibling(1)
                .filter(next -> next.is("return"))
                .ifPresent(next -> editor.replace(RARE, code.through(next.span()), "return " + code.text()));
    }

    /** {@code line.replace(a, b)} and {@code sorted(items)} make a new value, so alone they do nothing. */
    static void assignResult(Statement statement, Editor editor) {
        Span start = statement.span().firstToken();
        if (start.precedes(".") && start.next().precedes(GIVE_NEW_VALUE)) {
            editor.prefix(COMMON, start, start.text() + " = ");
        } else if (start.is("sorted") && start.precedes("(")) {
            editor.prefix(COMMON, start, start.next().next().text() + " = ");
        }
    }

    /** {@code items.append(x)} changes its list, and does not give it back. */
    static void dropAssignment(Statement statement, Editor editor) {
        Assignment.of(statement).ifPresent(assignment -> {
            Span list = assignment.operator().next();
            if (list.is(assignment.name()) && list.precedes(".") && list.next().precedes(CHANGE_IN_PLACE)) {
                editor.offer(
                        COMMON,
                        statement.span(),
                        Change.removePrefix(statement.span().through(assignment.operator())));
            }
        });
    }
}
