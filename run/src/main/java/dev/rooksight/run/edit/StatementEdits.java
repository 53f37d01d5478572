package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Layout.Slot;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Token;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Edits of whole statements: one is dropped, moved, split in two, or made to jump elsewhere. */
final class StatementEdits extends EditKind {
    /** How many statements away one may be moved. */
    private static final int MAX_MOVE = 3;

    /** A statement with more tokens is not moved or dropped: that would be no small change. */
    private static final int MAX_TOKENS = 45;

    private final Layout layout;
    private final List<Statement> statements;

    StatementEdits(Edits.Places edits) {
        super(edits);
        layout = member.layout();
        statements = member.statements();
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
                statement.sibling(1).ifPresent(next -> swapValues(statement, next));
            }
            addBraces(statement);
            split(statement);
        }
    }

    private boolean isSmall(Statement statement) {
        Statement parent = statement.parent();
        boolean isArm = parent != null && parent.is("match");
        return !isArm
                && statement.last() - statement.first() < MAX_TOKENS
                && !statement.is("case", "default", "import", "from", "use", "#")
                && tokens.get(statement.first()).kind() != Token.Kind.STRING
                && !hasTextBlock(statement);
    }

    /** Moving a string of several lines would indent them anew. */
    private boolean hasTextBlock(Statement statement) {
        return IntStream.rangeClosed(statement.first(), statement.last())
                .anyMatch(at -> tokens.get(at).text().contains("\n"));
    }

    private void add(Likelihood likelihood, String slip, Statement at, List<Change> changes) {
        edits.add(likelihood, slip, at.first(), at.last(), changes);
    }

    private void drop(Statement statement) {
        if (tokens.is(statement.first(), ";") && statement.block().braceless()) {
            // The semicolon after an if or a loop is its whole body.
            edits.replace(COMMON, statement.first(), "");
        } else if (!statement.isContinued() && !isDeclaration(statement)) {
            String slip = statement.isSimple() ? "drop " + member.file().text(statement) : "";
            add(
                    statement.is("break", "continue") ? COMMON : statement.isSimple() ? OCCASIONAL : RARE,
                    slip,
                    statement,
                    removal(statement));
        }
        if (statement.is("else") && tokens.is(statement.first() + 1, "if") && syntax.hasParentheses()) {
            edits.replace(OCCASIONAL, statement.first(), statement.first() + 1, "if");
        } else if (statement.is("if")
                && statement.sibling(-1).filter(before -> before.is("if")).isPresent()) {
            edits.replace(RARE, statement.first(), syntax.isIndented() ? "elif" : "else if");
        }
    }

    /** If an {@code if} is left with nothing to do, its condition may just as well be the fault, so that line is blamed too. */
    private List<Change> removal(Statement statement) {
        Statement parent = Objects.requireNonNull(statement.parent());
        return parent.is("if") && parent.children().size() == 1
                ? List.of(Change.after(tokens.get(parent.first()), ""), layout.remove(statement))
                : List.of(layout.remove(statement));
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
                    .blaming(swappedLines(statement, slot.neighbour()));
            if (removal.end() <= arrival.start() || arrival.end() <= removal.start()) {
                add(
                        likelihood,
                        "move " + where + " " + tokens.get(statement.first()).text(),
                        statement,
                        List.of(removal, arrival));
            }
        }
    }

    /** When two statements side by side change places, either may be said to have moved. So both are blamed. */
    private List<Integer> swappedLines(Statement moved, Statement passed) {
        boolean isSwap = passed.isSimple()
                && (moved.sibling(1).equals(Optional.of(passed))
                        || moved.sibling(-1).equals(Optional.of(passed)));
        return isSwap
                ? List.of(
                        tokens.get(moved.first()).line(),
                        tokens.get(passed.first()).line())
                : List.of();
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
                && (member.file().declaredName(statement) > statement.first()
                        || tokens.find(statement.first(), statement.last(), ":=") >= 0);
    }

    /** One that hides an outer variable, or leaves its own unset. */
    private void declaration(Statement statement) {
        int name = member.file().declaredName(statement);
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

    /** {@code x = j; y = i;} stores the rook's row and column the wrong way round. */
    private void swapValues(Statement one, Statement other) {
        int first = assignedName(one);
        int second = assignedName(other);
        if (first >= 0 && second >= 0) {
            List<Change> changes = List.of(
                    Change.replace(tokens, first, first, tokens.get(second).text()),
                    Change.replace(tokens, second, second, tokens.get(first).text()));
            add(COMMON, "", one, changes);
        }
    }

    /** The name that is the whole right side of an assignment; -1 if the statement is anything else. */
    private int assignedName(Statement statement) {
        int last = statement.last() - (tokens.is(statement.last(), ";") ? 1 : 0);
        return statement.isSimple() && tokens.get(last).isName() && tokens.is(last - 1, "=", ":=") ? last : -1;
    }

    /** One test for both sides of the rook counts them as one. */
    private void split(Statement statement) {
        int first = statement.first() + (syntax.hasParentheses() ? 2 : 1);
        int or = statement.is("if") ? tokens.find(first, statement.endOfHeader(), "||", "or") : -1;
        if (or > first && !statement.isContinued() && !statement.block().braceless() && isSmall(statement)) {
            int closer = syntax.hasParentheses() ? tokens.partner(first - 1) : statement.endOfHeader();
            String text = member.file().source().text();
            String rest = text.substring(
                    tokens.get(closer - 1).end(), tokens.get(statement.last()).end());
            String again = rest + "\n" + tokens.indent(statement.first())
                    + text.substring(
                            tokens.get(statement.first()).start(),
                            tokens.get(first).start());
            int start = tokens.get(or - 1).end();
            int end = tokens.get(or + 1).start();
            Change change = new Change(start, end, again, List.of(tokens.get(or).line()), false);
            add(OCCASIONAL, "split", statement, List.of(change));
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
