package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Layout.Slot;
import dev.rooksight.run.edit.Reach.Member;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import dev.rooksight.run.syntax.Token;
import dev.rooksight.run.syntax.Tokens;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Edits of whole statements: one is dropped, moved, added, or made to jump elsewhere. */
final class StatementEdits {
    /** How many statements away one may be moved. */
    private static final int MAX_MOVE = 3;

    /** A statement with more tokens is not moved or dropped: that would be no small change. */
    private static final int MAX_TOKENS = 45;

    private final Member member;
    private final Tokens tokens;
    private final Syntax syntax;
    private final Layout layout;
    private final Edits.Places edits;
    private final List<Statement> statements;

    StatementEdits(Member member, Edits.Places edits) {
        this.member = member;
        this.edits = edits;
        tokens = member.tokens();
        syntax = member.file().syntax();
        layout = new Layout(member.file());
        statements = member.statement().withDescendants().skip(1).toList();
    }

    void offerAll() {

        for (Statement statement : statements) {
            if (isSmall(statement)) {
                drop(statement);
                move(statement);
            }
            if (statement.isSimple()) {
                jump(statement);
                declaration(statement);
                repeat(statement);
            }
            if (statement.isInLoop()) {
                addBreak(statement);
                addBlockerTest(statement);
            }
            addBraces(statement);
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

    private boolean isSmall(Statement statement) {
        Statement parent = statement.parent();
        boolean isArm = parent != null && parent.is("match");
        return !isArm
                && statement.last() - statement.first() < MAX_TOKENS
                && !statement.is("case", "default", "import", "from", "use", "#")
                && tokens.get(statement.first()).kind() != Token.Kind.STRING;
    }

    private void add(Likelihood likelihood, String slip, Statement at, List<Change> changes) {
        edits.add(likelihood, slip, at.first(), at.last(), changes);
    }

    private void insert(Likelihood likelihood, String slip, Slot slot, String text) {
        if (layout.isOpen(slot)) {
            add(likelihood, slip, slot.neighbour(), List.of(layout.insert(slot, text, "")));
        }
    }

    private void drop(Statement statement) {
        if (tokens.is(statement.first(), ";") && statement.block().braceless()) {
            // The semicolon after an if or a loop is its whole body.
            edits.replace(COMMON, statement.first(), "");
        } else if (!statement.isContinued() && !isDeclaration(statement)) {
            String slip = statement.isSimple() ? "drop " + member.file().text(statement) : "";
            add(statement.isSimple() ? OCCASIONAL : RARE, slip, statement, List.of(layout.remove(statement)));
        }
        if (statement.is("else") && tokens.is(statement.first() + 1, "if") && syntax.hasParentheses()) {
            edits.replace(OCCASIONAL, statement.first(), statement.first() + 1, "if");
        }
    }

    /** Into or out of the next block, or a few statements up or down. */
    private void move(Statement statement) {
        if (statement.isContinuation() || statement.isContinued()) {
            return;
        }
        Statement parent = Objects.requireNonNull(statement.parent());
        if (statement.sibling(1).isEmpty() || statement.isSimple()) {
            moveTo(
                    statement.sibling(1).isEmpty() ? COMMON : RARE,
                    "out",
                    statement,
                    new Slot(endOfChain(parent), true));
        }
        if (statement.isSimple()) {
            moveTo(
                    statement.sibling(-1).isEmpty() ? OCCASIONAL : RARE,
                    "up and out",
                    statement,
                    new Slot(parent, false));
        }
        for (int distance = 1; distance <= MAX_MOVE; distance++) {
            Likelihood likelihood = distance == 1 ? OCCASIONAL : RARE;
            String far = " " + distance;
            statement.sibling(-distance).ifPresent(earlier -> {
                moveTo(likelihood, "up" + far, statement, new Slot(earlier, false));
                earlier.children().stream()
                        .reduce((one, next) -> next)
                        .ifPresent(last -> moveTo(likelihood, "up and in" + far, statement, new Slot(last, true)));
            });
            statement.sibling(distance).ifPresent(later -> {
                moveTo(likelihood, "down" + far, statement, new Slot(later, true));
                later.children().stream()
                        .findFirst()
                        .ifPresent(first -> moveTo(
                                later.isLoop() ? OCCASIONAL : RARE,
                                "down and in" + far,
                                statement,
                                new Slot(first, false)));
            });
        }
    }

    /** The last {@code else} that belongs to a statement, or the statement itself. */
    private static Statement endOfChain(Statement statement) {
        return statement.isContinued() ? endOfChain(statement.sibling(1).orElseThrow()) : statement;
    }

    private void moveTo(Likelihood likelihood, String where, Statement statement, Slot slot) {
        boolean isInside = member.statement().contains(slot.neighbour().first() - 1);
        boolean isClosed = !syntax.needsSemicolons() || tokens.is(statement.last(), ";", "}");
        if (isInside && isClosed && layout.isOpen(slot)) {
            Change removal = layout.remove(statement);
            Change arrival = layout.insert(slot, member.file().text(statement), tokens.indent(statement.first()))
                    .unblamed();
            if (removal.end() <= arrival.start() || arrival.end() <= removal.start()) {
                add(
                        likelihood,
                        "move " + where + " " + tokens.get(statement.first()).text(),
                        statement,
                        List.of(removal, arrival));
            }
        }
    }

    /** A return that should only end a loop, or a break that should end more. */
    private void jump(Statement statement) {
        if (statement.is("return") && statement.isInLoop()) {
            edits.replace(OCCASIONAL, statement.first(), statement.last(), syntax.statement("break"));
            edits.replace(RARE, statement.first(), statement.last(), syntax.statement("continue"));
        } else if (statement.is("break", "continue")) {
            statements.stream()
                    .filter(other -> other.is("return") && other.isSimple())
                    .map(member.file()::text)
                    .distinct()
                    .forEach(text -> edits.replace(RARE, statement.first(), statement.last(), text));
        } else if (tokens.is(tokens.endOfValue(statement.first()) + 1, "==", "===")) {
            edits.replace(COMMON, tokens.endOfValue(statement.first()) + 1, "=");
        }
    }

    private boolean isDeclaration(Statement statement) {
        return statement.isSimple()
                && (declaredName(statement) > statement.first()
                        || tokens.find(statement.first(), statement.last(), ":=") >= 0);
    }

    /** The variable that a statement declares or assigns; -1 if there is none. */
    private int declaredName(Statement statement) {
        int end = tokens.find(statement.first(), statement.last(), "=", ":=", ";");
        boolean isPlain =
                end > statement.first() && tokens.get(end - 1).isName() && !tokens.is(end - 2, ".", ",", ":", "->");
        return isPlain && !statement.is("return", "break", "continue") ? end - 1 : -1;
    }

    /** One that hides an outer variable, or leaves its own unset. */
    private void declaration(Statement statement) {
        int name = declaredName(statement);
        int defines = tokens.find(statement.first(), statement.last(), ":=");
        if (defines >= 0) {
            edits.replace(COMMON, defines, "=");
        } else if (name > statement.first() && tokens.is(name + 1, "=")) {
            edits.add(
                    COMMON,
                    "drop the type",
                    statement.first(),
                    name,
                    List.of(Change.replace(
                            tokens, statement.first(), name, tokens.get(name).text())));
        } else if (name > statement.first()) {
            edits.add(COMMON, "set to 0", name, name, List.of(Change.after(tokens.get(name), " = 0")));
        }
    }

    /** A variable that is not set back before the next loop, or a step that one loop lacks. */
    private void repeat(Statement statement) {
        int name = declaredName(statement);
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

    /** The statement after a body with no braces was meant to be in it. */
    private void addBraces(Statement statement) {
        Statement next = statement.sibling(1).orElse(null);
        List<Statement> body = statement.children();
        if (syntax.hasParentheses()
                && next != null
                && !next.isContinuation()
                && body.size() == 1
                && body.get(0).block().braceless()) {
            add(
                    COMMON,
                    "add braces",
                    statement,
                    List.of(
                            Change.after(tokens.get(statement.endOfHeader()), " {"),
                            Change.after(tokens.get(next.last()), " }")));
        }
    }
}
