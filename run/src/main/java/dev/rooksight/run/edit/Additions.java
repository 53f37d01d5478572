package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;

import dev.rooksight.run.edit.Layout.Slot;
import dev.rooksight.run.edit.Reach.Member;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import dev.rooksight.run.syntax.Token;
import dev.rooksight.run.syntax.Tokens;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits that add what a beginner leaves out: a break, a reset, a test for a bishop or for the edge, a return. */
final class Additions {
    private final Member member;
    private final Tokens tokens;
    private final Syntax syntax;
    private final Layout layout;
    private final Variables variables;
    private final Edits.Places edits;
    private final List<Statement> statements;

    Additions(Member member, Variables variables, Edits.Places edits) {
        this.member = member;
        this.variables = variables;
        this.edits = edits;
        tokens = member.tokens();
        syntax = member.file().syntax();
        layout = new Layout(member.file());
        statements = member.statement().withDescendants().skip(1).toList();
    }

    void offerAll() {
        for (Statement statement : statements) {
            if (statement.isSimple()) {
                repeat(statement);
                useResult(statement);
            }
            if (statement.isInLoop()) {
                addBreak(statement);
                addBlockerTest(statement);
                leaveOuterLoop(statement);
                breakAgain(statement);
            }
            addBoundsTest(statement);
        }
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
            insert(OCCASIONAL, "", new Slot(statements.get(0), false), syntax.statement(target + " = 0"));
        }
    }

    private void insert(Likelihood likelihood, String slip, Slot slot, String text) {
        if (layout.isOpen(slot)) {
            edits.add(
                    likelihood,
                    slip,
                    slot.neighbour().first(),
                    slot.neighbour().last(),
                    List.of(layout.insert(slot, text, "")));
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
                    insert(OCCASIONAL, "reset before " + reset, new Slot(loop, false), reset);
                    insert(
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
                    insert(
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

    /** At the end of a branch, or after an inner loop. */
    private void addBreak(Statement statement) {
        Statement parent = Objects.requireNonNull(statement.parent());
        boolean endsBranch = statement.sibling(1).isEmpty() && !parent.isLoop();
        if (endsBranch || statement.isLoop()) {
            String slip = "break after "
                    + (statement.isSimple()
                            ? member.file().text(statement)
                            : tokens.get(statement.first()).text());
            insert(endsBranch ? COMMON : OCCASIONAL, slip, new Slot(statement, true), syntax.statement("break"));
        }
    }

    /** Beside a test for a pawn, the same test for a piece that blocks. */
    private void addBlockerTest(Statement statement) {
        if (!statement.is("if")) {
            return;
        }
        for (int at = statement.first(); at < statement.endOfHeader(); at++) {
            if (tokens.is(at, "==", "===") && tokens.is(at + 1, "'p'", "\"p\"")) {
                String test = tokens.text(tokens.startOfValue(at - 1), at + 1);
                for (String piece : List.of("B", "R")) {
                    String condition = test.substring(0, test.length() - 2) + piece + test.charAt(test.length() - 1);
                    insert(
                            OCCASIONAL,
                            "stop at " + piece,
                            new Slot(statement, false),
                            syntax.ifStatement(condition, syntax.statement("break")));
                }
            }
        }
    }

    /** A call whose answer is thrown away. */
    private void useResult(Statement statement) {
        int first = statement.first();
        int last = tokens.endOfValue(first);
        boolean isCall = tokens.is(last, ")")
                && last >= statement.last() - 1
                && variables.isFunction(tokens.get(tokens.partner(last) - 1).text());
        if (isCall) {
            Token start = tokens.get(first);
            Stream<String> sums = statements.stream()
                    .filter(other -> other.is("return")
                            && tokens.get(other.first() + 1).isName()
                            && other.last() - other.first() <= 2)
                    .map(other -> tokens.get(other.first() + 1).text() + " += ");
            Stream.concat(Stream.of("return "), sums)
                    .distinct()
                    .forEach(use -> edits.add(
                            OCCASIONAL,
                            use,
                            first,
                            last,
                            List.of(new Change(start.start(), start.start(), use, List.of(start.line()), false))));
        }
    }

    /** A break leaves only the inner loop of a search. If that loop's condition still holds, the outer one can end too. */
    private void leaveOuterLoop(Statement loop) {
        int opener = loop.first() + 1;
        int semicolon =
                loop.is("for") && tokens.is(opener, "(") ? tokens.find(opener + 1, tokens.partner(opener), ";") : -1;
        int next = semicolon < 0 ? -1 : tokens.find(semicolon + 1, tokens.partner(opener), ";");
        if (next > semicolon + 1 && loop.withDescendants().anyMatch(inner -> inner.is("break"))) {
            insert(
                    OCCASIONAL,
                    "",
                    new Slot(loop, true),
                    syntax.ifStatement(tokens.text(semicolon + 1, next - 1), syntax.statement("break")));
        }
    }

    /** The same where a loop's variable outlives it: the test that ended the inner loop can be made again after it. */
    private void breakAgain(Statement test) {
        Statement loop = Objects.requireNonNull(test.parent());
        boolean endsLoop = test.is("if") && test.children().stream().anyMatch(inner -> inner.is("break"));
        if (syntax.isIndented() && endsLoop && loop.is("for") && loop.isInLoop()) {
            String condition = tokens.text(test.first() + 1, test.endOfHeader() - 1);
            insert(OCCASIONAL, "", new Slot(loop, true), syntax.ifStatement(condition, "break"));
        }
    }

    /** Before a read of the board by two variables, in a loop's condition or in its body. */
    private void addBoundsTest(Statement statement) {
        String board = variables.board().orElse("");
        for (int at = statement.first(); at <= statement.endOfHeader(); at++) {
            if (tokens.is(at, board)
                    && tokens.is(at + 1, "[")
                    && tokens.is(at + 4, "[")
                    && tokens.is(at + 6, "]")
                    && tokens.get(at + 2).isName()) {
                String and = syntax.isIndented() ? " and " : " && ";
                String row = tokens.get(at + 2).text();
                String column = tokens.get(at + 5).text();
                String onBoard = String.join(
                        and,
                        row + " >= 0",
                        row + " < " + syntax.length().formatted(board),
                        column + " >= 0",
                        column + " < " + syntax.length().formatted(board + "[0]"));
                if (statement.is("while", "if", "for") && !tokens.is(at - 1, "=")) {
                    Token read = tokens.get(at);
                    edits.add(
                            OCCASIONAL,
                            "test the bounds",
                            at,
                            at,
                            List.of(new Change(
                                    read.start(), read.start(), onBoard + and, List.of(read.line()), false)));
                }
                if (statement.isInLoop()) {
                    String offBoard = (syntax.isIndented() ? "not (" : "!(") + onBoard + ")";
                    insert(
                            OCCASIONAL,
                            "stop at the edge",
                            new Slot(statement, false),
                            syntax.ifStatement(offBoard, syntax.statement("break")));
                }
                return;
            }
        }
    }
}
