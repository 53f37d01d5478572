package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Layout;
import dev.rooksight.run.edit.Likelihood;
import dev.rooksight.run.syntax.Comparison;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Edits of a statement where it stands: it is dropped, split in two, or made to do something else. */
final class StatementEdits {
    /** A statement with more tokens is not moved or dropped: that would be no small change. */
    private static final int MAX_TOKENS = 45;

    private StatementEdits() {}

    /** Whether it may be moved, dropped or copied. */
    static boolean isSmall(Statement statement) {
        Span code = statement.span();
        boolean isArm = statement.is("case", "default") || parentOf(statement).is("match");
        boolean isNoAction =
                statement.is("import", "from", "use", "#") || code.firstToken().isString();
        // Moving a string of several lines would indent them anew.
        boolean hasTextBlock = code.tokens().anyMatch(token -> token.text().contains("\n"));
        return code.size() <= MAX_TOKENS && !isArm && !isNoAction && !hasTextBlock;
    }

    /** Every statement that an operator is given is inside a function or a variable. */
    static Statement parentOf(Statement statement) {
        return Objects.requireNonNull(statement.parent());
    }

    static void drop(Statement statement, Editor editor) {
        Span code = statement.span();
        if (!isSmall(statement) || statement.isContinued() || isDeclaration(statement)) {
            return;
        } else if (code.is(";") && statement.block().braceless()) {
            // The semicolon after an if or a loop is its whole body.
            editor.replace(COMMON, code, "");
        } else if (statement.isSimple()) {
            // Without its return, a special case is only wasted, and its fault stays.
            Likelihood usual = statement.is("return") && !statement.isInLoop() ? RARE : OCCASIONAL;
            editor.variant(code.text())
                    .offer(statement.is("break", "continue") ? COMMON : usual, code, removal(statement));
        } else {
            editor.alone().offer(RARE, code, removal(statement));
        }
    }

    /** If an {@code if} is left with nothing to do, its condition may just as well be the fault, so that line is blamed too. */
    private static Change[] removal(Statement statement) {
        Statement parent = parentOf(statement);
        return parent.isTest() && parent.children().size() == 1
                ? new Change[] {Change.blame(parent.span().firstToken()), Layout.remove(statement)}
                : new Change[] {Layout.remove(statement)};
    }

    private static boolean isDeclaration(Statement statement) {
        return statement.isSimple()
                && (nameAfterType(statement).isPresent() || statement.span().has(":="));
    }

    private static Optional<Span> nameAfterType(Statement statement) {
        return statement
                .declaredName()
                .filter(name -> !name.equals(statement.span().firstToken()));
    }

    static void swapIfAndElseIf(Statement statement, Editor editor) {
        if (!isSmall(statement)) {
            return;
        }
        Syntax syntax = editor.syntax();
        Span keyword = statement.span().firstToken();
        boolean followsIf =
                statement.sibling(-1).filter(before -> before.is("if")).isPresent();
        // In Go an else cannot start a line.
        boolean mayBeElse = syntax.style() != Syntax.Style.BRACES;
        if (statement.isElseIf() && syntax.hasParentheses()) {
            editor.replace(OCCASIONAL, keyword.through(keyword.next()), "if");
        } else if (statement.is("if") && followsIf && mayBeElse) {
            editor.replace(RARE, keyword, syntax.isIndented() ? "elif" : "else if");
        }
    }

    /** A return that should only end a loop, or one round of it. */
    static void returnToJump(Statement statement, Editor editor) {
        if (statement.is("return") && statement.isInLoop()) {
            editor.replace(OCCASIONAL, statement.span(), editor.syntax().statement("break"));
            editor.replace(RARE, statement.span(), editor.syntax().statement("continue"));
        }
    }

    /** A break that should end the function, as one of its returns does. */
    static void jumpToReturn(Statement statement, Editor editor) {
        if (statement.is("break", "continue")) {
            editor.member()
                    .withDescendants()
                    .filter(other -> other.is("return") && other.isSimple())
                    .map(Statement::text)
                    .distinct()
                    .forEach(text -> editor.replace(RARE, statement.span(), text));
        }
    }

    static void compareToAssign(Statement statement, Editor editor) {
        Comparison.at(statement.span().value().next())
                .filter(comparison -> comparison.isEqual() && !statement.is("return"))
                .ifPresent(comparison -> editor.replace(COMMON, comparison.operator(), "="));
    }

    /** A declaration that hides an outer variable. */
    static void dropDeclaration(Statement statement, Editor editor) {
        statement.span().find(":=").ifPresent(operator -> editor.replace(COMMON, operator, "="));
        nameAfterType(statement)
                .filter(name -> name.precedes("="))
                .ifPresent(name -> editor.rewrite(COMMON, statement.span().through(name), name.text()));
    }

    /** A declaration gives one of its variables no value. */
    static void initialize(Statement statement, Editor editor) {
        if (statement.span().firstToken().isKeyword()
                && !statement.is("return", "break", "continue", "global", "nonlocal")) {
            statement
                    .span()
                    .outerTokens()
                    .filter(name -> name.isName()
                            && name.precedes(",", ";")
                            && (name.follows(",") || name.previous().isKeyword()))
                    .forEach(name -> editor.append(COMMON, name, " = 0"));
        }
    }

    /** {@code x = j; y = i;} stores two values the wrong way round. */
    static void swapValues(Statement statement, Editor editor) {
        Optional<Span> one = assignedName(statement);
        Optional<Span> other = statement.sibling(1).flatMap(StatementEdits::assignedName);
        if (one.isPresent() && other.isPresent()) {
            editor.alone()
                    .offer(
                            COMMON,
                            statement.span(),
                            Change.replace(one.get(), other.get().text()),
                            Change.replace(other.get(), one.get().text()));
        }
    }

    /** The name that is the whole right side of an assignment. */
    private static Optional<Span> assignedName(Statement statement) {
        return Optional.of(statement.content().lastToken())
                .filter(last -> statement.isSimple() && last.isName() && last.follows("=", ":="));
    }

    /** The statement after a body with no braces was meant to be in it. */
    static void addBraces(Statement statement, Editor editor) {
        List<Statement> body = statement.children();
        if (editor.syntax().hasParentheses()
                && body.size() == 1
                && body.get(0).block().braceless()) {
            statement
                    .sibling(1)
                    .filter(next -> !next.isContinuation())
                    .ifPresent(next -> editor.offer(
                            COMMON,
                            statement.span(),
                            Change.after(statement.header(), " {"),
                            Change.after(next.span(), " }")));
        }
    }

    /** {@code if (a || b) count++} counts one where both hold. Each part gets an {@code if} of its own. */
    static void splitOr(Statement statement, Editor editor) {
        boolean standsAlone = !statement.isContinued() && !statement.block().braceless();
        if (!statement.is("if") || !standsAlone || !isSmall(statement)) {
            return;
        }
        Span whole = statement.span();
        Span condition = statement.control();
        condition.find("||", "or").filter(or -> whole.contains(condition)).ifPresent(or -> {
            String text = whole.file().source().text();
            String body = text.substring(condition.end(), whole.end());
            String keyword = text.substring(whole.start(), condition.start());
            editor.offer(OCCASIONAL, whole, Change.replaceWithSpaces(or, body + "\n" + whole.indent() + keyword));
        });
    }
}
