package dev.rooksight.run.language.python;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;
import static dev.rooksight.run.edit.Operator.Stage.ADDITION;
import static dev.rooksight.run.edit.Operator.Stage.IDIOM;
import static dev.rooksight.run.edit.Operator.Stage.TOKEN;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Layout;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.edit.Sites;
import dev.rooksight.run.edit.Slot;
import dev.rooksight.run.edit.Variables;
import dev.rooksight.run.edit.general.NameEdits;
import dev.rooksight.run.edit.general.SharedTraps;
import dev.rooksight.run.language.HarmlessNames;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Call;
import dev.rooksight.run.syntax.Range;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The operators for slips that only Python allows, or that it spells in its own way. */
final class PythonTraps {
    static final List<Operator> ALL = List.of(
            Operator.table("python-true-false", COMMON, "True False; False True"),
            Operator.table("python-search", COMMON, "find rfind; rfind find; index rindex find; any all; all any"),
            Operator.table("elif-to-if", COMMON, "elif if"),
            Operator.table("is-to-equals", COMMON, "is =="),
            Operator.table("floor-division", RARE, "/ //; // % /; % //"),
            Operator.table("other-list-method", COMMON, "extend append; append extend; pop remove; remove pop"),
            NameEdits.unknownName("python-unknown-name", HarmlessNames.of(Python.class)),
            NameEdits.CALL_BRACKETS,
            TOKEN.operator("negate-in", Sites::tokens, PythonTraps::negateIn),
            SharedTraps.TEST_LENGTH,
            IDIOM.operator("insert-to-append", Sites::calls, ListTraps::insertToAppend),
            IDIOM.operator("pop-first", Sites::calls, ListTraps::popFirst),
            IDIOM.operator("add-as-list", Sites::simpleStatements, ListTraps::addAsList),
            IDIOM.operator("start-with-no-items", Sites::simpleStatements, ListTraps::startWithNoItems),
            IDIOM.operator("sorted-copy", Sites::calls, ListTraps::sortedCopy),
            IDIOM.operator("loop-over-indexes", Sites::loops, ListTraps::loopOverIndexes),
            IDIOM.operator("walk-a-copy", Sites::listLoops, ListTraps::walkCopy),
            SharedTraps.storeCopy("python-store-copy", "%s[:]"),
            SharedTraps.copyRows("python-copy-rows", "[row[:] for row in %s]"),
            IDIOM.operator("separate-rows", Sites::tokens, ListTraps::separateRows),
            IDIOM.operator("assign-in-place", Sites::simpleStatements, ListTraps::assignInPlace),
            IDIOM.operator("count-down", Sites::calls, PythonTraps::countDown),
            IDIOM.operator("next-default", Sites::calls, PythonTraps::giveDefault),
            IDIOM.operator("declare-outer", Sites::simpleStatements, PythonTraps::declareOuter),
            ADDITION.operator("add-start", Sites::functions, PythonTraps::addStart),
            ADDITION.operator("break-again", Sites::statementsInLoops, PythonTraps::breakAgain));

    private PythonTraps() {}

    /** {@code range(n, -1)} is empty without a step, and with one it stops before its end. */
    private static void countDown(Call call, Editor editor) {
        Range.of(call)
                .map(Range::end)
                .filter(end -> end.startsWith("0", "-"))
                .ifPresent(end -> editor.replace(COMMON, end, "-1, -1"));
    }

    private static void negateIn(Span in, Editor editor) {
        if (in.is("in") && in.follows("not")) {
            editor.replace(COMMON, in.previous().through(in), "in");
        } else if (in.is("in")
                && !Assignment.changes(in.previous())
                && !in.statement().is("for")) {
            editor.replace(COMMON, in, "not in");
        }
    }

    /** A variable is first given a value inside a loop or a branch, or by {@code +=}, so it may have none. */
    private static void addStart(Statement function, Editor editor) {
        Variables variables = editor.variables();
        function.withDescendants()
                .flatMap(statement -> Assignment.of(statement).stream())
                .filter(first -> variables.isDeclaration(first.target()))
                .filter(first -> !first.sets()
                        || (first.operator().statement().isInLoop() && isReturned(first.name(), function)))
                .forEach(first -> Stream.concat(
                                Stream.of("0", "[]"), variables.sizes().stream().limit(1))
                        .forEach(value -> editor.alone()
                                .insert(
                                        OCCASIONAL,
                                        Slot.before(function.firstAction().orElseThrow()),
                                        first.name() + " = " + value)));
    }

    private static boolean isReturned(String name, Statement function) {
        return function.withDescendants()
                .anyMatch(
                        statement -> statement.is("return") && statement.span().mentions(name));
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
