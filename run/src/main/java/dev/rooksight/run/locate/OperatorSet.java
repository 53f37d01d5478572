package dev.rooksight.run.locate;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.edit.Edits;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.edit.general.GeneralOperators;
import dev.rooksight.run.edit.rook.RookOperators;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.syntax.ParsedFile;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The operators of one search.
 *
 * @param minTokens a method with fewer is a stub, and is not edited
 */
public record OperatorSet(List<Operator> operators, int minTokens) {
    /** The general operators, the language's traps, and the exercise's own. */
    public static OperatorSet of(Language language, Exercise exercise) {
        boolean isRook = RookOperators.areFor(exercise);
        List<Operator> own = isRook ? RookOperators.ALL : List.of();
        return new OperatorSet(
                Stream.of(GeneralOperators.ALL, language.traps(), own)
                        .flatMap(List::stream)
                        .toList(),
                isRook ? RookOperators.MIN_TOKENS : 0);
    }

    public OperatorSet only(Predicate<Operator> allowed) {
        return new OperatorSet(operators.stream().filter(allowed).toList(), minTokens);
    }

    /** As {@link Edits#of}. */
    public List<Edit> edits(List<ParsedFile> files, String method, int wanted, IntFunction<Set<Integer>> suspectLines) {
        return Edits.of(files, method, operators, minTokens, wanted, suspectLines);
    }
}
