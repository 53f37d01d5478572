package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.FAR_FETCHED;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;

/** Edits of one token that depend on its neighbours, and so fit no table. */
final class TokenEdits {
    private TokenEdits() {}

    static void swapIfAndWhile(Span token, Editor editor) {
        if (token.is("if", "while") && editor.syntax().keywords().contains("while")) {
            editor.replace(RARE, token, token.is("if") ? "while" : "if");
        }
    }

    static void dropNegation(Span token, Editor editor) {
        if (token.is("-", "!", "not") && !token.followsValue()) {
            editor.variant(token.text()).offer(COMMON, token, Change.removePrefix(token));
        }
    }

    static void assignToCompare(Assignment assignment, Editor editor) {
        Span operator = assignment.operator();
        Statement statement = operator.statement();
        if (operator.is("=")
                && statement.is("if", "else", "while")
                && statement.header().contains(operator)) {
            editor.replace(COMMON, operator, "==");
        }
    }

    static void assignToAdd(Assignment assignment, Editor editor) {
        Span operator = assignment.operator();
        Statement statement = operator.statement();
        boolean startsStatement = statement.isSimple()
                && assignment.target().first() == statement.span().first();
        if (operator.is("=") && startsStatement && !operator.next().isString()) {
            // Adding 0 would only be an odd way to leave the statement out.
            boolean isReset = statement.content().after(operator).is("0");
            editor.replace(isReset ? FAR_FETCHED : statement.isInLoop() ? COMMON : RARE, operator, "+=");
        }
    }

    /** Where a step is taken from a table, the table is the likelier to be wrong. */
    static void addToSubtract(Assignment assignment, Editor editor) {
        if (assignment.adds()) {
            editor.replace(assignment.value().endsWith("]") ? OCCASIONAL : COMMON, assignment.operator(), "-=");
        }
    }

    static void changeByOne(Span number, Editor editor) {
        if (!number.isNumber() || !number.text().matches("\\d{1,4}")) {
            return;
        }
        int value = Integer.parseInt(number.text());
        // A counter that starts at -1 makes up for a fault elsewhere, and shows nobody where that is.
        boolean startsCounter =
                value == 0 && number.follows("=", ":=") && number.statement().isSimple();
        editor.replace(startsCounter ? RARE : COMMON, number, String.valueOf(value + 1));
        boolean wouldDivideByOne = value == 2 && number.follows("/", "//", "%");
        Span signed = number.previous().through(number);
        if (value == 1 && isOffset(number)) {
            editor.variant(number.previous().text()).offer(COMMON, signed, Change.removeSuffix(signed));
        } else if (value == 1 && number.follows("-")) {
            editor.replace(COMMON, signed, "0");
        } else if (!startsCounter && !wouldDivideByOne && (value > 0 || !number.follows("-"))) {
            editor.replace(COMMON, number, String.valueOf(value - 1));
        }
    }

    static void negateNumber(Span number, Editor editor) {
        if (number.is("1", "2") && !number.follows("-") && !isOffset(number)) {
            editor.replace(COMMON, number, "-" + number.text());
        }
    }

    /** Whether it is added to something, or taken from it. */
    private static boolean isOffset(Span number) {
        return number.follows("+", "-") && number.previous().followsValue();
    }
}
