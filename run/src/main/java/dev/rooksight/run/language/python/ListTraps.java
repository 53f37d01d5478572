package dev.rooksight.run.language.python;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;

import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Call;
import dev.rooksight.run.syntax.ListLoop;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.regex.Pattern;

/** Edits for the slips that Python's lists invite. {@link PythonTraps} lists them. */
final class ListTraps {
    private static final Pattern FALSE_START = Pattern.compile("[\\[(]?\\w+\\[0],?[\\])]?|[a-z_]\\w*|\\(\\)|\\{}");

    private ListTraps() {}

    static void insertToAppend(Call call, Editor editor) {
        if (call.name().is("insert") && call.arguments().size() == 2) {
            editor.rewrite(
                    COMMON, call.span(), "append(" + call.arguments().get(1).text() + ")");
        }
    }

    /** {@code pop()} takes the last item, and {@code pop(0)} the first. */
    static void popFirst(Call call, Editor editor) {
        if (call.name().is("pop") && call.arguments().size() < 2) {
            editor.replace(COMMON, call.parentheses(), call.arguments().isEmpty() ? "(0)" : "()");
        }
    }

    /** {@code [[0] * n] * m} has one row, m times. */
    static void separateRows(Span times, Editor editor) {
        Span list = times.previous().brackets();
        if (times.is("*") && times.follows("]") && list.inside().startsWith("[")) {
            Span count = times.valueAfter();
            editor.rewrite(
                    COMMON, list.through(count), "[" + list.inside().text() + " for _ in range(" + count.text() + ")]");
        }
    }

    /** Giving a loop's variable a new list leaves the row that it stood for as it was. */
    static void assignInPlace(Statement statement, Editor editor) {
        Span name = statement.span().firstToken();
        if (name.precedes("=")
                && statement
                        .ancestors()
                        .anyMatch(loop -> loop.is("for") && loop.control().startsWith(name.text()))) {
            editor.append(COMMON, name, "[:]");
        }
    }

    /** Only a list can be added to a list. */
    static void addAsList(Statement statement, Editor editor) {
        Assignment.of(statement).ifPresent(assignment -> {
            Span first = assignment.operator().next();
            Span plus = first.is(assignment.name()) && first.precedes("+") ? first.next() : assignment.operator();
            Span item = statement.content().after(plus);
            if (!plus.is("+", "+=") || item.isEmpty() || item.startsWith("[")) {
                return;
            }
            boolean startsAsTuple =
                    editor.variables().values(assignment.name()).anyMatch(start -> start.startsWith("("));
            String bare = (item.startsWith("(") && item.brackets().equals(item) ? item.inside() : item).text();
            if (startsAsTuple || editor.variables().isCollection(assignment.name())) {
                editor.rewrite(COMMON, item, startsAsTuple ? "(" + bare + ",)" : "[" + bare + "]");
            }
        });
    }

    /** A list that is to be filled starts as the first item, or as the input itself, or as a tuple. */
    static void startWithNoItems(Statement statement, Editor editor) {
        Assignment.of(statement)
                .filter(start -> start.sets()
                        && !statement.isInLoop()
                        && editor.variables().isDeclaration(start.target()))
                .map(start -> statement.content().after(start.operator()))
                .filter(value -> FALSE_START.matcher(value.text()).matches())
                .ifPresent(value ->
                        editor.replace(OCCASIONAL, value, value.startsWith("(") && value.size() > 2 ? "()" : "[]"));
    }

    /** {@code items.sort()} and {@code items.reverse()} give None. */
    static void sortedCopy(Call call, Editor editor) {
        if (!call.name().follows(".") || !call.name().is("sort", "reverse")) {
            return;
        }
        Span list = call.name().previous().valueBefore();
        if (list.first() > call.name().statement().span().first()) {
            String options = call.arguments().isEmpty()
                    ? ""
                    : ", " + call.parentheses().inside().text();
            editor.rewrite(
                    COMMON,
                    list.through(call.span()),
                    call.name().is("sort") ? "sorted(" + list.text() + options + ")" : list.text() + "[::-1]");
        }
    }

    /** A loop that should count indexes goes over the items, or lacks its {@code range} or its {@code len}. */
    static void loopOverIndexes(Statement loop, Editor editor) {
        Span source = loop.control().find("in").map(loop.control()::after).orElse(null);
        if (source == null || !loop.is("for")) {
            return;
        }
        Span argument = source.firstToken().next().brackets().inside();
        if (source.startsWith("len") || (source.isName() && editor.variables().isLength(source.text()))) {
            editor.rewrite(COMMON, source, "range(" + source.text() + ")");
        } else if (source.isName()
                && editor.variables().isIndex(loop.control().firstToken().text())) {
            editor.rewrite(COMMON, source, "range(len(" + source.text() + "))");
        } else if (source.startsWith("range")
                && argument.isName()
                && editor.variables().isCollection(argument.text())) {
            editor.rewrite(COMMON, argument, "len(" + argument.text() + ")");
        }
    }

    /** A loop skips an item whenever one is taken from the list that it walks. */
    static void walkCopy(ListLoop loop, Editor editor) {
        if (!loop.byIndex() && loop.changes().findAny().isPresent()) {
            editor.append(COMMON, loop.list(), "[:]");
        }
    }
}
