package dev.rooksight.run.edit.rook;

import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Operator.Stage.ADDITION;
import static dev.rooksight.run.edit.Operator.Stage.CONDITION;
import static dev.rooksight.run.edit.Operator.Stage.DATA;
import static dev.rooksight.run.edit.Operator.Stage.TOKEN;
import static dev.rooksight.run.edit.Operator.Stage.VALUE;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.edit.Sites;
import dev.rooksight.run.syntax.Comparison;
import dev.rooksight.run.syntax.Indexing;
import dev.rooksight.run.syntax.Span;
import java.util.List;

/** All that the search knows of the rook's puzzle: its letters, its four directions and the size of its board. */
public final class RookOperators {
    /** No solution of the puzzle has fewer tokens, so a method that does is a stub. */
    public static final int MIN_TOKENS = 30;

    public static final List<Operator> ALL = List.of(
            TOKEN.operator("letter-case", Sites::tokens, LetterEdits::fixCase),
            TOKEN.operator("other-letter", Sites::tokens, LetterEdits::otherLetter),
            TOKEN.operator("any-piece", Sites::comparisons, LetterEdits::swapOneAndAnyPiece),
            TOKEN.operator("size-of-axis", Sites::numbers, RookOperators::sizeOfAxis),
            VALUE.operator("seven-to-last-index", Sites::numbers, RookOperators::sevenToLastIndex),
            CONDITION.operator("pawn-blocks-too", Sites::tokens, LetterEdits::testForPawnToo),
            ADDITION.operator("stop-at-blocker", Sites::comparisons, LetterEdits::stopAtBlocker),
            ADDITION.operator("skip-empty", Sites::comparisons, LetterEdits::skipEmptySquares),
            DATA.operator("other-direction", DirectionEdits::directions, DirectionEdits::otherDirection),
            DATA.operator("four-directions", DirectionEdits::pairs, DirectionEdits::replaceTable));

    private RookOperators() {}

    public static boolean areFor(Exercise exercise) {
        return exercise instanceof RookExercise;
    }

    /** 7 is the last index only on a board of 8 by 8. */
    private static void sevenToLastIndex(Span number, Editor editor) {
        if (number.is("7")) {
            editor.variables().sizes().forEach(size -> editor.replace(OCCASIONAL, number, size + " - 1"));
        }
    }

    /** Each 8 or 7 that bounds a row becomes the height, and each that bounds a column the width. They are tried all at once. */
    private static void sizeOfAxis(Span number, Editor editor) {
        List<String> sizes = editor.variables().sizes();
        if (!number.is("8", "7") || sizes.size() < 2) {
            return;
        }
        Span index = Comparison.at(number.previous())
                .map(Comparison::left)
                .orElse(number.statement()
                        .header()
                        .tokens()
                        .filter(Span::isName)
                        .findFirst()
                        .orElse(number));
        boolean isColumn = editor.member()
                .span()
                .tokens()
                .flatMap(token -> Indexing.of(token).stream())
                .anyMatch(
                        cell -> cell.hasRowAndColumn() && cell.indexes().get(1).mentions(index.text()));
        editor.rewrite(OCCASIONAL, number, sizes.get(isColumn ? 1 : 0) + (number.is("7") ? " - 1" : ""));
    }
}
