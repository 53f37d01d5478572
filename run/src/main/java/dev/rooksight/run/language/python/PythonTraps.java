package dev.rooksight.run.language.python;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;
import static dev.rooksight.run.edit.Operator.Stage.ADDITION;
import static dev.rooksight.run.edit.Operator.Stage.IDIOM;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Layout;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.edit.Sites;
import dev.rooksight.run.edit.Slot;
import dev.rooksight.run.edit.general.SharedTraps;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Call;
import dev.rooksight.run.syntax.Range;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.List;
import java.util.Objects;

/** The operators for slips that only Python allows, or that it spells in its own way. */
final class PythonTraps {
    static final List<Operator> ALL = List.of(
            Operator.table("python-true-false", COMMON, "True False; False True"),
            Operator.table("python-search", COMMON, "find rfind; rfind find; index rindex find; any all; all any"),
            Operator.table("elif-to-if", COMMON, "elif if"),
            Operator.table("is-to-equals", COMMON, "is =="),
            Operator.table("floor-division", RARE, "/ //; // % /; % //"),
            IDIOM.operator("insert-to-append", Sites::calls, PythonTraps::insertToAppend),
            IDIOM.operator("pop-first", Sites::calls, PythonTraps::popFirst),
            SharedTraps.storeCopy("python-store-copy", "%s[:]"),
            SharedTraps.copyRows("python-copy-rows", "[row[:] for row in %s]"),
            IDIOM.operator("separate-rows", Sites::tokens, PythonTraps::separateRows),
            IDIOM.operator("assign-in-place", Sites::simpleStatements, PythonTraps::assignInPlace),
            IDIOM.operator("count-down", Sites::calls, PythonTraps::countDown),
            IDIOM.operator("next-default", Sites::calls, PythonTraps::giveDefault),
            IDIOM.operator("declare-outer", Sites::simpleStatements, PythonTraps::declareOuter),
            ADDITION.operator("break-again", Sites::statementsInLoops, PythonTraps::breakAgain));

    private PythonTraps() {}

    /** {@code range(n, -1)} is empty without a step, and with one it stops before its end. */
    private static void countDown(Call call, Editor editor) {
        Range.of(call)
                .map(Range::end)
                .filter(end -> end.startsWith("0", "-"))
                .ifPresent(end -> editor.replace(COMMON, end, "-1, -1"));
    }

    private static void insertToAppend(Call call, Editor editor) {
        if (call.name().is("insert") && call.arguments().size() == 2) {
            editor.rewrite(
                    COMMON, call.span(), "append(" + call.arguments().get(1).text() + ")");
        }
    }

    /** {@code pop()} takes the last item, and {@code pop(0)} the first. */
    private static void popFirst(Call call, Editor editor) {
        if (call.name().is("pop") && call.arguments().size() < 2) {
            editor.replace(COMMON, call.parentheses(), call.arguments().isEmpty() ? "(0)" : "()");
        }
    }

    /** {@code [[0] * n] * m} has one row, m times. */
    private static void separateRows(Span times, Editor editor) {
        Span list = times.previous().brackets();
        if (times.is("*") && times.follows("]") && list.inside().startsWith("[")) {
            Span count = times.valueAfter();
            editor.rewrite(
                    COMMON, list.through(count), "[" + list.inside().text() + " for _ in range(" + count.text() + ")]");
        }
    }

    /** Giving a loop's variable a new list leaves the row that it stood for as it was. */
    private static void assignInPlace(Statement statement, Editor editor) {
        Span name = statement.span().firstToken();
        if (name.precedes("=")
                && statement
                        .ancestors()
                        .anyMatch(loop -> loop.is("for") && loop.control().startsWith(name.text()))) {
            editor.append(COMMON, name, "[:]");
        }
    }

    /** {@code next} raises an error if there is nothing left, unless it has a default. */
    private static void giveDefault(Call call, Editor editor) {
        if (call.name().is("next") && call.arguments().size() == 1) {
            editor.offer(
                    OCCASIONAL,
                    call.span(),
                    Change.after(call.parentheses().firstToken(), "("),
                    Change.after(call.arguments().get(0), "), None"));
        }
    }

    /** A function that adds to an outer variable must say so. */
    private static void declareOuter(Statement statement, Editor editor) {
        List<Statement> functions =
                statement.ancestors().filter(outer -> outer.is("def")).toList();
        if (Assignment.of(statement).filter(Assignment::adds).isPresent() && !functions.isEmpty()) {
            Span name = statement.span().firstToken();
            Slot top = Slot.before(functions.get(0).firstChild().orElseThrow());
            String declaration = (functions.size() > 1 ? "nonlocal " : "global ") + name.text();
            // The line that fails is the one to look at.
            editor.alone().offer(OCCASIONAL, name, Layout.insert(top, declaration), Change.blame(name));
        }
    }

    /** A break leaves only the inner loop. Its variable outlives it, so the test that ended it can be made again after it. */
    private static void breakAgain(Statement test, Editor editor) {
        Statement loop = Objects.requireNonNull(test.parent());
        boolean endsLoop = test.is("if") && test.children().stream().anyMatch(inner -> inner.is("break"));
        if (endsLoop && loop.is("for") && loop.isInLoop()) {
            editor.alone()
                    .insert(
                            OCCASIONAL,
                            Slot.after(loop),
                            editor.syntax().ifStatement(test.control().text(), "break"));
        }
    }
}
