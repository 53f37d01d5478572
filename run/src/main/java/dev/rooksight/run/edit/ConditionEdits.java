package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.syntax.Token;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Edits of a condition that has several parts. */
final class ConditionEdits extends EditKind {
    private static final Pattern SEARCH = Pattern.compile("\\.(?i:\\w*index\\w*|r?find)\\(");

    ConditionEdits(Edits.Places edits) {
        super(edits);
    }

    void offer(int at) {
        if (tokens.is(at, "&&", "||", "and", "or")) {
            dropOperand(at);
            compareAgain(at);
            bindFirst(at);
        } else if (tokens.is(at, "<", "<=", ">", ">=")) {
            unchain(at);
            allowNotFound(at);
        } else if (tokens.is(at, "'B'", "\"B\"") && !tokens.get(at - 1).isComparison()) {
            testForPawnToo(at);
        }
    }

    /** {@code 'B' not in between} forgets that a pawn blocks as well. */
    private void testForPawnToo(int bishop) {
        int around = tokens.is(bishop - 1, "(") && tokens.is(bishop + 1, ")") ? 1 : 0;
        int first = startOfOperand(bishop + around);
        int last = endOfOperand(bishop - around);
        if (first < last) {
            String test = tokens.text(first, last);
            String letter = tokens.get(bishop).text();
            for (String joint : List.of(syntax.and(), syntax.or())) {
                edits.replace(
                        OCCASIONAL,
                        first,
                        last,
                        "(" + test + joint + test.replace(letter, letter.replace('B', 'p')) + ")");
            }
        }
    }

    /** A search gives -1 if it finds nothing, so {@code pawn < bishop} is false when there is no bishop. */
    private void allowNotFound(int operator) {
        int first = tokens.startOfValue(operator - 1);
        int last = tokens.endOfValue(operator + 1);
        if (first >= operator || last <= operator || last >= tokens.size()) {
            return;
        }
        String larger =
                tokens.is(operator, "<", "<=") ? tokens.text(operator + 1, last) : tokens.text(first, operator - 1);
        if (Stream.concat(Stream.of(larger), variables.values(larger)).anyMatch(SEARCH.asPredicate())) {
            String either = "(" + larger + " < 0" + syntax.or() + tokens.text(first, last) + ")";
            edits.add(OCCASIONAL, "allow not found", first, last, List.of(Change.replace(tokens, first, last, either)));
        }
    }

    /** {@code cell == 'B' or 'p'} is always true. */
    private void compareAgain(int operator) {
        if (tokens.get(operator + 1).kind() == Token.Kind.STRING
                && tokens.get(operator - 2).isComparison()
                && !tokens.get(operator + 2).isComparison()) {
            edits.prefix(
                    COMMON,
                    "compare again",
                    operator + 1,
                    tokens.text(tokens.startOfValue(operator - 3), operator - 2) + " ");
        }
    }

    /** {@code a && b || c} was meant as {@code a && (b || c)}. */
    private void bindFirst(int operator) {
        int first = startOfOperand(operator - 1);
        int last = endOfOperand(operator + 1);
        if (tokens.is(operator, "||", "or")
                && (tokens.is(first - 1, "&&", "and") || tokens.is(last + 1, "&&", "and"))) {
            edits.add(
                    COMMON,
                    "add parentheses",
                    first,
                    last,
                    List.of(Change.replace(tokens, first, last, "(" + tokens.text(first, last) + ")")));
        }
    }

    /** Only Python takes {@code 0 <= r < 8} for two comparisons. */
    private void unchain(int operator) {
        int last = tokens.endOfValue(operator + 1);
        if (!syntax.isIndented()
                && tokens.get(operator + 1).isName()
                && tokens.get(last + 1)
                        .text()
                        .startsWith(tokens.get(operator).text().substring(0, 1))) {
            edits.add(
                    COMMON,
                    "unchain",
                    operator,
                    last,
                    List.of(Change.after(tokens.get(last), " && " + tokens.text(operator + 1, last))));
        }
    }

    /** A test too many, or two tests in the wrong order, as when a square is read before its bounds are checked. */
    private void dropOperand(int operator) {
        int first = startOfOperand(operator - 1);
        int last = endOfOperand(operator + 1);
        if (first < operator && last > operator) {
            String left = tokens.text(first, operator - 1);
            String right = tokens.text(operator + 1, last);
            edits.replace(RARE, first, last, left);
            edits.replace(RARE, first, last, right);
            moveReadLast(first, operator);
            if (tokens.is(operator, "||", "or") && member.statementAt(operator).isSimple()) {
                // A pawn on each side is two captures.
                edits.replace(OCCASIONAL, first, last, "(" + left + ") + (" + right + ")");
            }
        }
    }

    private void moveReadLast(int first, int operator) {
        String read = tokens.text(first, operator - 1);
        String joint = tokens.get(operator).text();
        int last = operator;
        while (!tokens.is(last + 1, ")", "]", "}", "{", ":", ";", "?", "")
                && (tokens.is(last + 1, joint) || !endsOperand(last + 1))) {
            last = tokens.next(last + 1) - 1;
        }
        if (read.contains("[")) {
            String rest = tokens.text(operator + 1, last);
            edits.add(
                    COMMON,
                    "read last",
                    first,
                    last,
                    List.of(Change.replace(tokens, first, last, rest + " " + joint + " " + read)));
        }
    }

    private int startOfOperand(int last) {
        int first = last + 1;
        while (!endsOperand(first - 1) && !tokens.is(first - 1, "(", "[", "{", "}", "")) {
            first = Math.min(first - 1, tokens.partner(first - 1));
        }
        return first;
    }

    private int endOfOperand(int first) {
        int last = first - 1;
        while (!endsOperand(last + 1) && !tokens.is(last + 1, ")", "]", "}", "{", ":", "")) {
            last = tokens.next(last + 1) - 1;
        }
        return last;
    }

    private boolean endsOperand(int at) {
        boolean newLine = syntax.isIndented()
                && tokens.startsLine(at)
                && tokens.opener(Math.max(0, Math.min(at, tokens.size() - 1))) < 0;
        return newLine
                || tokens.is(
                        at, "&&", "||", "and", "or", ";", ",", "?", "=", "=>", "if", "elif", "else", "while", "for",
                        "return");
    }
}
