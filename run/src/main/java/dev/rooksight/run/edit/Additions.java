package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Layout.Slot;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Tokens;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits that add what a beginner leaves out: a break, a reset, a test for a bishop, a return. */
final class Additions extends EditKind {
    private final List<Statement> statements;

    Additions(Edits.Places edits) {
        super(edits);
        statements = member.statements();
    }

    void offerAll() {
        member.statement().withDescendants().filter(this::isFunction).forEach(this::addReturn);
        for (Statement statement : statements) {
            if (statement.isSimple()) {
                repeat(statement);
                useResult(statement);
                keepNewString(statement);
            }
            if (statement.isInLoop()) {
                addBreak(statement);
                addElseBreak(statement);
                breakAgain(statement);
            }
            addCellTests(statement);
        }
    }

    private boolean isFunction(Statement statement) {
        return statement.equals(member.statement())
                || tokens.find(statement.first(), statement.endOfHeader(), "def", "function", "=>") >= 0;
    }

    /** A counter outside the method keeps its value from one board to the next, unless the method sets it back. */
    void offerReset(Member variable) {
        Tokens its = variable.tokens();
        int last = variable.statement().last();
        int equals = its.find(variable.statement().first(), last, "=");
        if (variable.statement().isSimple() && its.is(equals + 1, "0") && !statements.isEmpty()) {
            String name = its.get(equals - 1).text();
            String target = member.indexes()
                    .filter(at -> tokens.is(at, name))
                    .mapToObj(use -> tokens.text(tokens.startOfValue(use), use))
                    .findFirst()
                    .orElse(name);
            edits.insert(OCCASIONAL, "", new Slot(statements.get(0), false), syntax.statement(target + " = 0"));
        }
    }

    /** A variable that is not set back before the next loop, or a step that one loop lacks. */
    private void repeat(Statement statement) {
        int name = member.file().declaredName(statement);
        if (name >= 0 && !tokens.is(name + 1, ";") && statement.last() - name < 8) {
            String reset = tokens.get(name).text() + " = " + tokens.text(name + 2, statement.last());
            for (Statement loop : statements) {
                if (loop.isLoop()
                        && loop.first() > statement.last()
                        && !loop.children().isEmpty()
                        && uses(loop, name)) {
                    edits.insert(OCCASIONAL, "reset before " + reset, new Slot(loop, false), reset);
                    edits.insert(
                            OCCASIONAL,
                            "reset inside " + reset,
                            new Slot(loop.children().get(0), false),
                            reset);
                }
            }
        } else if (tokens.is(statement.first() + 1, "+=", "-=", "++", "--")) {
            for (Statement loop : statements) {
                if (loop.is("while", "loop")
                        && !loop.contains(statement.first())
                        && !loop.children().isEmpty()
                        && uses(loop, statement.first())) {
                    edits.insert(
                            OCCASIONAL,
                            "",
                            new Slot(loop.children().get(loop.children().size() - 1), true),
                            member.file().text(statement));
                }
            }
        }
    }

    private boolean uses(Statement statement, int name) {
        return IntStream.rangeClosed(statement.first(), statement.last())
                .anyMatch(at -> tokens.is(at, tokens.get(name).text()));
    }

    /** At the end of a branch or a case, or after an inner loop. */
    private void addBreak(Statement statement) {
        Statement parent = Objects.requireNonNull(statement.parent());
        boolean endsBranch =
                statement.sibling(1).map(next -> next.is("case", "default")).orElse(!parent.isLoop());
        if (endsBranch || statement.isLoop()) {
            String slip = "break after "
                    + (statement.isSimple()
                            ? member.file().text(statement)
                            : tokens.get(statement.first()).text());
            edits.insert(endsBranch ? COMMON : OCCASIONAL, slip, new Slot(statement, true), syntax.statement("break"));
        }
    }

    /** Before a test for a pawn, one for a piece that blocks. Before a loop's first test for a piece, one for an empty square. */
    private void addCellTests(Statement statement) {
        if (!statement.is("if")) {
            return;
        }
        boolean isFirstTest =
                statement.sibling(-1).filter(before -> !before.isSimple()).isEmpty();
        for (int at = statement.first(); at < statement.endOfHeader(); at++) {
            if (!tokens.is(at - 1, "==", "===")) {
                continue;
            }
            if (tokens.is(at, "'p'", "\"p\"")) {
                String stop = statement.isInLoop() ? "break" : "return 0";
                addCellTest(statement, at, 'B', stop);
                addCellTest(statement, at, 'R', stop);
            }
            if (isFirstTest && statement.isInLoop() && tokens.get(at).text().matches("['\"][RBp]['\"]")) {
                addCellTest(statement, at, '.', "continue");
            }
        }
    }

    /** A copy of the comparison that ends at this letter, with another cell in its place. */
    private void addCellTest(Statement before, int letter, char cell, String jump) {
        String quoted = tokens.get(letter).text();
        String condition =
                tokens.text(tokens.startOfValue(letter - 2), letter - 1) + " " + quoted.replace(quoted.charAt(1), cell);
        edits.insert(
                OCCASIONAL,
                "test for " + cell,
                new Slot(before, false),
                syntax.ifStatement(condition, syntax.statement(jump)));
    }

    /** A call whose answer is thrown away. */
    private void useResult(Statement statement) {
        int first = statement.first();
        int last = tokens.endOfValue(first);
        boolean isCall = tokens.is(last, ")")
                && last >= statement.last() - 1
                && variables.isFunction(tokens.get(tokens.partner(last) - 1).text());
        if (isCall) {
            Stream<String> sums = statements.stream()
                    .filter(other -> other.is("return")
                            && tokens.get(other.first() + 1).isName()
                            && other.last() - other.first() <= 2)
                    .map(other -> tokens.get(other.first() + 1).text() + " += ");
            Stream.concat(Stream.of("return "), sums)
                    .distinct()
                    .forEach(use -> edits.prefix(OCCASIONAL, use, first, use));
            // Java refuses a return that can no longer be reached.
            statement
                    .sibling(1)
                    .filter(next -> next.is("return"))
                    .ifPresent(next ->
                            edits.replace(RARE, first, next.last(), "return " + tokens.text(first, statement.last())));
        }
    }

    /** A string never changes, so {@code line.replace(".", "")} alone does nothing. */
    private void keepNewString(Statement statement) {
        int first = statement.first();
        if (tokens.is(first + 1, ".") && tokens.is(first + 2, "replace", "replaceAll", "strip", "trim", "filter")) {
            edits.prefix(COMMON, "keep the result", first, tokens.get(first).text() + " = ");
        }
    }

    /** A break leaves only the inner loop. Where its variable outlives it, the test that ended it can be made again after it. */
    private void breakAgain(Statement test) {
        Statement loop = Objects.requireNonNull(test.parent());
        boolean endsLoop = test.is("if") && test.children().stream().anyMatch(inner -> inner.is("break"));
        if (syntax.isIndented() && endsLoop && loop.is("for") && loop.isInLoop()) {
            String condition = tokens.text(test.first() + 1, test.endOfHeader() - 1);
            edits.insert(OCCASIONAL, "", new Slot(loop, true), syntax.ifStatement(condition, "break"));
        }
    }

    /** A function that falls off its end. It was meant to answer "none", or with what it has counted. */
    private void addReturn(Statement function) {
        List<Statement> body = function.children();
        if (body.isEmpty() || body.get(body.size() - 1).is("return")) {
            return;
        }
        Statement last = body.get(body.size() - 1);
        Stream<String> counters = function.withDescendants()
                .filter(each -> each.isSimple() && tokens.is(each.first() + 1, "+=", "++"))
                .map(each -> tokens.get(each.first()).text());
        Stream.concat(Stream.of("0"), counters)
                .distinct()
                .forEach(value -> edits.insert(
                        OCCASIONAL, "return " + value, new Slot(last, true), syntax.statement("return " + value)));
    }

    /** A chain of tests that has no branch for a piece that blocks. */
    private void addElseBreak(Statement last) {
        if (last.isContinued() || !(last.is("if", "elif") || (last.is("else") && tokens.is(last.first() + 1, "if")))) {
            return;
        }
        if (syntax.isIndented()) {
            edits.insert(OCCASIONAL, "else break", new Slot(last, true), "else: break");
        } else {
            edits.append(OCCASIONAL, "else break", last.last(), " else { " + syntax.statement("break") + " }");
        }
    }
}
