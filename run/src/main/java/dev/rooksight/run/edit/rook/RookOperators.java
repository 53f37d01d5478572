package dev.rooksight.run.edit.rook;

import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Operator.Stage.ADDITION;
import static dev.rooksight.run.edit.Operator.Stage.CONDITION;
import static dev.rooksight.run.edit.Operator.Stage.DATA;
import static dev.rooksight.run.edit.Operator.Stage.TOKEN;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.edit.Sites;
import dev.rooksight.run.syntax.Comparison;
import dev.rooksight.run.syntax.Indexing;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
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
            CONDITION.operator("pawn-blocks-too", Sites::tokens, LetterEdits::testForPawnToo),
            ADDITION.operator("stop-at-blocker", Sites::comparisons, LetterEdits::stopAtBlocker),
            ADDITION.operator("skip-empty", Sites::comparisons, LetterEdits::skipEmptySquares),
            DATA.operator("other-direction", DirectionEdits::directions, DirectionEdits::otherDirection),
            DATA.operator("four-directions", DirectionEdits::pairs, DirectionEdits::replaceTable));

    private RookOperators() {}

    public static boolean areFor(Exercise exercise) {
        return exercise instanceof RookExercise;
    }

    /** 8 is the size, and 7 the last index, only on a board of 8 by 8. The likelier size for each is tried in all places at once. */
    private static void sizeOfAxis(Span number, Editor editor) {
        List<String> sizes = editor.variables().sizes();
        if (number.is("8", "7") && !sizes.isEmpty()) {
            String less = number.is("7") ? " - 1" : "";
            editor.rewrite(
                    OCCASIONAL, number, sizes.get(boundsColumn(number, editor.member()) ? sizes.size() - 1 : 0) + less);
            sizes.forEach(size -> editor.replace(OCCASIONAL, number, size + less));
        }
    }

    private static boolean boundsColumn(Span number, Statement function) {
        Span index = Comparison.at(number.previous())
                .map(Comparison::left)
                .or(() -> number.statement().header().firstName())
                .orElse(number);
        return function.span()
                .tokens()
                .flatMap(token -> Indexing.of(token).stream())
                .anyMatch(
                        cell -> cell.hasRowAndColumn() && cell.indexes().get(1).mentions(index.text()));
    }
}
