package dev.rooksight.run.edit.rook;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;

import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Slot;
import dev.rooksight.run.syntax.Comparison;
import dev.rooksight.run.syntax.Condition;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Edits of the letters that stand for pieces. No other string is ever changed: it may be a file's name, or a command. */
final class LetterEdits {
    private static final Pattern CELLS = Pattern.compile("([\"'])([RBPrbp. ]{1,2})\\1");

    private LetterEdits() {}

    /** The one or two squares that a string spells, rightly or not; empty for any other code. */
    private static String cells(Span code) {
        Matcher string = CELLS.matcher(code.text());
        return string.matches() ? string.group(2) : "";
    }

    /** In the same quotes as another string. */
    private static String quoted(String text, Span like) {
        char quote = like.text().charAt(0);
        return quote + text + quote;
    }

    static void fixCase(Span token, Editor editor) {
        String cells = cells(token);
        if (!cells.isEmpty()) {
            String right =
                    cells.replace('r', 'R').replace('b', 'B').replace('P', 'p').replace(' ', '.');
            editor.replace(COMMON, token, quoted(right, token));
        } else if (token.is("''", "\"\"") && Comparison.isOperator(token.previous())) {
            editor.replace(COMMON, token, quoted(".", token));
        }
    }

    static void otherLetter(Span token, Editor editor) {
        String cells = cells(token);
        if (cells.isEmpty()) {
            return;
        }
        for (String other : cells.length() == 1 ? List.of("p", "B", "R", ".") : List.of("pR", "Rp")) {
            editor.replace(OCCASIONAL, token, quoted(other, token));
        }
        if (cells.equals(" ")) {
            editor.replace(OCCASIONAL, token, quoted("", token));
        }
    }

    /** One kind of piece was tested for, where any piece was meant; or the other way round. */
    static void swapOneAndAnyPiece(Comparison comparison, Editor editor) {
        Span operator = comparison.operator();
        Span letter = comparison.right().firstToken();
        if (!comparison.isOrdering() && !cells(letter).isEmpty()) {
            String opposite =
                    (comparison.isEqual() ? "!" : "=") + operator.text().substring(1);
            for (String other : cells(letter).contains(".") ? List.of("B", "p") : List.of(".")) {
                editor.replace(OCCASIONAL, operator.through(letter), opposite + " " + quoted(other, letter));
            }
        }
    }

    /** {@code 'B' not in between} forgets that a pawn blocks as well. */
    static void testForPawnToo(Span bishop, Editor editor) {
        if (!cells(bishop).equals("B") || Comparison.isOperator(bishop.previous())) {
            return;
        }
        boolean isArgument = bishop.follows("(") && bishop.precedes(")");
        Span test = Condition.partAround(isArgument ? bishop.previous().brackets() : bishop);
        if (test.size() > 1) {
            String forPawn = test.text().replace(bishop.text(), quoted("p", bishop));
            for (String operator :
                    List.of(editor.syntax().and(), editor.syntax().or())) {
                editor.replace(OCCASIONAL, test, "(" + test.text() + operator + forPawn + ")");
            }
        }
    }

    /** Before a test for a pawn, one for a piece that blocks. */
    static void stopAtBlocker(Comparison test, Editor editor) {
        if (isIfFor(test, "p")) {
            String stop = test.operator().statement().isInLoop() ? "break" : "return 0";
            addTestBefore(test, "B", stop, editor);
            addTestBefore(test, "R", stop, editor);
        }
    }

    /** Before a loop's first test for a piece, one for an empty square. */
    static void skipEmptySquares(Comparison test, Editor editor) {
        Statement statement = test.operator().statement();
        boolean isFirstTest =
                statement.sibling(-1).filter(before -> !before.isSimple()).isEmpty();
        if (isIfFor(test, "R", "B", "p") && isFirstTest && statement.isInLoop()) {
            addTestBefore(test, ".", "continue", editor);
        }
    }

    /** Whether it is in the condition of an {@code if}, and asks for one of these pieces. */
    private static boolean isIfFor(Comparison test, String... pieces) {
        return test.operator().statement().is("if")
                && test.isEqual()
                && List.of(pieces).contains(cells(test.right()));
    }

    /** A copy of the comparison, with another letter in it. */
    private static void addTestBefore(Comparison test, String letter, String jump, Editor editor) {
        Syntax syntax = editor.syntax();
        String condition = test.left().through(test.operator()).text() + " " + quoted(letter, test.right());
        editor.variant(letter)
                .insert(
                        OCCASIONAL,
                        Slot.before(test.operator().statement()),
                        syntax.ifStatement(condition, syntax.statement(jump)));
    }
}
