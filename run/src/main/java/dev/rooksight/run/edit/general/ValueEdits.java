package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Likelihood;
import dev.rooksight.run.edit.Variables;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Call;
import dev.rooksight.run.syntax.Comparison;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Syntax;
import java.util.List;
import java.util.Optional;

/** Edits of a whole value: one more or less, the other size, two of them swapped, the other end first. */
final class ValueEdits {
    private ValueEdits() {}

    static void changeByOne(Span value, Editor editor) {
        chanceOfOffByOne(value, editor.variables()).ifPresent(likelihood -> {
            for (String more : List.of(" + 1", " - 1")) {
                boolean isPastEnd =
                        more.contains("+") && editor.variables().sizes().contains(value.text());
                editor.variant(more).append(isPastEnd ? RARE : likelihood, value, more);
            }
        });
    }

    /** A walk that moves by {@code r += dr} may have to start at {@code r = row + dr}. */
    static void startOneStepOn(Span value, Editor editor) {
        Optional<Assignment> start = Assignment.at(value.previous()).filter(Assignment::sets);
        if (start.isPresent() && chanceOfOffByOne(value, editor.variables()).isPresent()) {
            editor.variables()
                    .assignments(start.get().name())
                    .filter(step -> step.adds() && step.value().firstToken().isName())
                    .map(step -> step.value().text())
                    .distinct()
                    .forEach(step -> editor.append(COMMON, value, " + " + step));
        }
    }

    /** It is highest where a loop starts or ends. */
    private static Optional<Likelihood> chanceOfOffByOne(Span value, Variables variables) {
        boolean isChanged = Assignment.to(value).isPresent() || value.precedes("in", "of");
        boolean isInArithmetic = value.precedes("+", "-") || value.follows("+", "-", "*");
        if (!mayBeNumber(value, variables) || isChanged || isInArithmetic) {
            return Optional.empty();
        }
        boolean isStart = value.follows("=", ":=");
        boolean isBound = Comparison.isOperator(value.previous());
        if (value.statement().is("for") && (isStart || isBound || value.follows("(", ",", "in", "..", "..="))) {
            return value.size() == 1 && variables.isDeclaration(value) ? Optional.empty() : Optional.of(COMMON);
        } else if (isStart || value.follows("[", ":") || value.precedes(":", "..")) {
            return Optional.of(OCCASIONAL);
        }
        boolean isCompared = isBound || Comparison.isOperator(value.next());
        return isCompared || value.follows("(", ",") ? Optional.of(RARE) : Optional.empty();
    }

    private static boolean mayBeNumber(Span value, Variables variables) {
        boolean isScalar = variables.isVariable(value) && !variables.isCollection(value.text());
        boolean meetsString = value.next().valueAfter().firstToken().isString();
        boolean isElement = value.endsWith("]") && !value.follows("=", "(", ",");
        return (isScalar || value.size() > 1) && !meetsString && !isElement;
    }

    /** The number of rows for that of columns, or the other way round. */
    static void otherSize(Span value, Editor editor) {
        List<String> sizes = editor.variables().sizes();
        if (sizes.contains(value.text())) {
            // A file that names both has most likely named them rightly, and uses the wrong one elsewhere.
            boolean namesBoth = value.follows("=", ":=")
                    && sizes.stream().allMatch(value.file().source().text()::contains);
            sizes.forEach(size -> editor.replace(namesBoth ? RARE : COMMON, value, size));
        }
    }

    /** A bound such as {@code min(rows, columns)}, where one of the two was meant. */
    static void dropMinOrMax(Span value, Editor editor) {
        Call.ending(value)
                .filter(call -> call.name().is("min", "max", "Min", "Max"))
                .map(Call::arguments)
                .filter(arguments -> arguments.size() > 1)
                .ifPresent(arguments -> arguments.forEach(kept -> editor.replace(OCCASIONAL, value, kept.text())));
    }

    /** Two arguments, or two items of a pair. */
    static void swapAroundComma(Span comma, Editor editor) {
        if (!comma.is(",") || !comma.followsValue() || comma.endsLine()) {
            return;
        }
        Span left = comma.valueBefore().withSign();
        Span right = comma.valueAfter();
        boolean areValues = !left.startsWith("(", "[") && right.next().followsValue();
        boolean isInArithmetic = left.follows("+", "-", "*") || right.precedes("+", "-", "*");
        boolean hasString = left.firstToken().isString() || right.lastToken().isString();
        if (areValues && !isInArithmetic && !hasString) {
            editor.replace(OCCASIONAL, left.through(right), right.text() + ", " + left.text());
        }
    }

    /** A range, a slice or what a loop goes over, which starts at this token, is taken from the wrong end. */
    static void reverse(Span start, Editor editor) {
        Syntax syntax = editor.syntax();
        boolean isRange = start.is("(") && start.brackets().inside().has("..", "..=");
        boolean isLooped = isLoopedOver(start);
        if (syntax.reversal().isEmpty() || !(isRange || isLooped || startsSlice(start))) {
            return;
        }
        if (isLooped && !syntax.hasParentheses() && !syntax.isIndented()) {
            Span sequence = start.statement().control().after(start.previous());
            editor.rewrite(OCCASIONAL, sequence, syntax.reversal().formatted("(" + sequence.text() + ")"));
        } else {
            Span sequence = isRange ? start.brackets() : start.value();
            editor.rewrite(OCCASIONAL, sequence, syntax.reversal().formatted(sequence.text()));
        }
    }

    private static boolean isLoopedOver(Span sequence) {
        Span variable = sequence.previous().previous();
        return variable.follows("for") && variable.precedes("in");
    }

    private static boolean startsSlice(Span name) {
        if (!name.isName() || name.follows(".")) {
            return false;
        }
        Span value = name.value();
        return (value.endsWith("]") && value.lastToken().brackets().inside().has(":"))
                || Call.ending(value).filter(call -> call.name().is("slice")).isPresent();
    }
}
