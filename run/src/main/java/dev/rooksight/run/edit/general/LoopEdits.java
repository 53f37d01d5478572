package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Layout;
import dev.rooksight.run.edit.Slot;
import dev.rooksight.run.edit.Variables;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Comparison;
import dev.rooksight.run.syntax.CountingLoop;
import dev.rooksight.run.syntax.Range;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits of how a loop starts, moves and ends. */
final class LoopEdits {
    private LoopEdits() {}

    /** A loop uses a variable and never moves it. The step belongs at its end, or before a continue. */
    static void addStep(Statement loop, Editor editor) {
        boolean stepsItself = loop.is("for")
                && (CountingLoop.of(loop).isPresent() || loop.loopTest().isEmpty());
        if (stepsItself) {
            return;
        }
        Variables variables = editor.variables();
        List<Slot> slots = Stream.concat(
                        loop.lastChild().map(Slot::after).stream(),
                        loop.withDescendants()
                                .filter(inner -> inner.is("continue"))
                                .map(Slot::before))
                .toList();
        loop.span()
                .tokens()
                .filter(variables::isVariable)
                .map(Span::text)
                .distinct()
                .filter(name -> !variables.isCollection(name) && !loop.changes(name))
                .flatMap(name -> likelySteps(name, variables))
                .map(editor.syntax()::statement)
                .forEach(step -> slots.forEach(slot -> editor.alone().insert(OCCASIONAL, slot, step)));
    }

    /** Those that its starts suggest: {@code k += 1} for {@code k = 0}, and {@code r += dr} for {@code r = row + dr}. */
    private static Stream<String> likelySteps(String name, Variables variables) {
        Stream<String> byOne = variables
                .values(name)
                .filter(start -> start.is("0", "1"))
                .limit(1)
                .map(one -> name + " += 1");
        Stream<String> byOffset = variables
                .values(name)
                .map(Span::next)
                .filter(sign -> sign.is("+", "-"))
                .map(sign -> name + " " + sign.text() + "= " + sign.valueAfter().text());
        return Stream.concat(byOne, byOffset);
    }

    /** A loop steps one variable and tests another, as a copy of that other's loop may. */
    static void testOwnVariable(CountingLoop loop, Editor editor) {
        Span tested = loop.test().firstToken();
        Span stepped = loop.step().firstName().orElse(null);
        if (stepped != null
                && tested.isName()
                && Comparison.bounds(tested)
                && !loop.step().mentions(tested.text())) {
            editor.rewrite(COMMON, tested, stepped.text());
        }
    }

    /** A step that one loop has, and another lacks. */
    static void copyStep(Statement step, Editor editor) {
        if (Assignment.of(step).filter(assignment -> !assignment.sets()).isEmpty()) {
            return;
        }
        String name = step.span().firstToken().text();
        editor.member()
                .withDescendants()
                .filter(loop -> loop.is("while", "loop")
                        && !loop.span().contains(step.span())
                        && loop.span().mentions(name))
                .flatMap(loop -> loop.lastChild().stream())
                .forEach(last -> editor.alone().insert(OCCASIONAL, Slot.after(last), step.text()));
    }

    /** {@code for (i = 0; i < n; i++)} starts at the wrong end. */
    static void countBackwards(CountingLoop loop, Editor editor) {
        Optional<Comparison> bound = loop.upperBound()
                .filter(test -> editor.variables().isVariable(test.right().lastToken()));
        if (loop.start().endsWith("0") && bound.isPresent()) {
            String name = bound.get().left().text();
            editor.rewrite(
                    OCCASIONAL,
                    loop.start().lastToken().through(loop.step().split(",").get(0)),
                    bound.get().right().text() + " - 1; " + name + " >= 0; " + name + "--");
        }
    }

    /** A loop over the numbers between two others, from {@code a + 1} to {@code b}, is empty if b comes first. */
    static void orderEnds(Range range, Editor editor) {
        Span from = range.start().firstToken();
        Span to = range.end();
        Variables variables = editor.variables();
        Syntax syntax = editor.syntax();
        // Go and Rust have no conditional operator.
        boolean canChoose = syntax.isIndented() || syntax.hasParentheses();
        if (canChoose && from.precedes("+") && isPosition(from, variables) && isPosition(to, variables)) {
            String least = syntax.isIndented() ? "min(%s, %s)" : "(%1$s < %2$s ? %1$s : %2$s)";
            String most = syntax.isIndented() ? "max(%s, %s)" : "(%1$s < %2$s ? %2$s : %1$s)";
            editor.offer(
                    OCCASIONAL,
                    from.through(to),
                    Change.replace(from, least.formatted(from.text(), to.text())),
                    Change.replace(to, most.formatted(from.text(), to.text())));
        }
    }

    private static boolean isPosition(Span code, Variables variables) {
        return variables.isVariable(code) && !variables.isLength(code.text());
    }

    /** An inner loop moves some indexes. Each round of the outer one must put them back where they began. */
    static void restartInnerLoop(Statement loop, Editor editor) {
        List<String> moved = loop.span()
                .tokens()
                .flatMap(token -> Assignment.at(token).stream())
                .filter(Assignment::adds)
                .map(Assignment::name)
                .filter(editor.variables()::isIndex)
                .distinct()
                .toList();
        Slot before = Slot.before(loop);
        Slot inside = Slot.before(loop.firstChild().orElseThrow());
        boolean hasInnerLoop = loop.children().stream().anyMatch(Statement::isLoop);
        if (moved.isEmpty() || !hasInnerLoop || !before.isOpen() || !inside.isOpen()) {
            return;
        }
        Syntax syntax = editor.syntax();
        Change save = Layout.insert(
                before,
                moved.stream().map(name -> syntax.declaration(name + "0", name)).collect(Collectors.joining("\n")));
        Change restore = Layout.insert(
                inside,
                moved.stream()
                        .map(name -> syntax.statement(name + " = " + name + "0"))
                        .collect(Collectors.joining("\n")));
        if (!save.overlaps(restore)) {
            editor.alone().offer(OCCASIONAL, loop.span(), save.unblamed(), restore);
        }
    }

    /** A break leaves only the inner loop of a search. If that loop's test still holds, the outer one can end too. */
    static void leaveOuterLoop(CountingLoop inner, Editor editor) {
        Statement loop = inner.statement();
        boolean breaks = loop.withDescendants().anyMatch(each -> each.is("break"));
        if (loop.isInLoop()
                && breaks
                && !inner.test().isEmpty()
                && !inner.start().has(":=")) {
            Syntax syntax = editor.syntax();
            editor.alone()
                    .insert(
                            OCCASIONAL,
                            Slot.after(loop),
                            syntax.ifStatement(inner.test().text(), syntax.statement("break")));
        }
    }

    /** At the end of a branch or a case, or after an inner loop. */
    static void addBreak(Statement statement, Editor editor) {
        boolean endsBranch = statement
                .sibling(1)
                .map(next -> next.is("case", "default"))
                .orElse(!StatementEdits.parentOf(statement).isLoop());
        if (endsBranch || statement.isLoop()) {
            Span after =
                    statement.isSimple() ? statement.span() : statement.span().firstToken();
            editor.variant(after.text())
                    .insert(
                            endsBranch ? COMMON : OCCASIONAL,
                            Slot.after(statement),
                            editor.syntax().statement("break"));
        }
    }

    /** A chain of tests has no branch for what should end the loop. */
    static void addElseBreak(Statement last, Editor editor) {
        if (!last.isTest() || last.isContinued()) {
            return;
        }
        if (editor.syntax().isIndented()) {
            editor.insert(OCCASIONAL, Slot.after(last), "else: break");
        } else {
            editor.append(
                    OCCASIONAL,
                    last.span().lastToken(),
                    " else { " + editor.syntax().statement("break") + " }");
        }
    }
}
