package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Likelihood;
import dev.rooksight.run.edit.Slot;
import dev.rooksight.run.syntax.Comparison;
import dev.rooksight.run.syntax.CountingLoop;
import dev.rooksight.run.syntax.Indexing;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Edits that keep an index within its list. A test that is half there is the fault, so completing it beats adding a new one. */
final class BoundsEdits {
    private BoundsEdits() {}

    /** {@code i < n} also needs {@code i >= 0}, and {@code i < 0} also needs {@code i >= n}. */
    static void addOtherBound(Comparison bound, Editor editor) {
        Span index = bound.left();
        String name = index.text();
        boolean isIndex =
                editor.variables().isVariable(index) && editor.variables().isIndex(name);
        if (!bound.isOrdering() || !isIndex || !startsCondition(index) || needsNoOtherBound(index)) {
            return;
        }
        Syntax syntax = editor.syntax();
        if (bound.right().startsWith("0", "-")) {
            for (String size : editor.variables().sizes()) {
                String test = bound.isLess() ? " >= " + size + syntax.or() : " < " + size + syntax.and();
                editor.variant(size).prefix(COMMON, index, name + test);
            }
        } else {
            editor.prefix(COMMON, index, name + (bound.isLess() ? " >= 0" + syntax.and() : " < 0" + syntax.or()));
        }
    }

    /** It has both already, or is that of a counting loop, which moves one way only. */
    private static boolean needsNoOtherBound(Span index) {
        Statement statement = index.statement();
        return countBounds(statement, index.text()) > 1
                || CountingLoop.of(statement)
                        .filter(loop -> loop.test().firstToken().equals(index)
                                && loop.step().has("++", "--"))
                        .isPresent();
    }

    /** A test of each index, in front of the comparison that reads the element. */
    static void guardRead(Indexing read, Editor editor) {
        if (startsCondition(read.name())
                && Comparison.isOperator(read.name().value().next())) {
            isInside(read, editor.syntax())
                    .ifPresent(test -> editor.prefix(
                            likelihood(read, editor),
                            read.name(),
                            test + editor.syntax().and()));
        }
    }

    /** A statement that leaves before a row and a column are read out of bounds. */
    static void stopAtEdge(Indexing read, Editor editor) {
        Statement statement = read.name().statement();
        // Inside a loop that tests the index, a second test would only make up for a fault in the first.
        if (read.indexes().size() == 2 && !statement.isLoop() && !isInBoundedLoop(read)) {
            Syntax syntax = editor.syntax();
            String leave = syntax.statement(statement.isInLoop() ? "break" : "return 0");
            isInside(read, syntax)
                    .map(test -> syntax.ifStatement(syntax.not(test), leave))
                    .ifPresent(stop -> editor.insert(likelihood(read, editor), Slot.before(statement), stop));
        }
    }

    /** The condition that every index is within its bounds; none for a slice, or if a length cannot be asked. */
    private static Optional<String> isInside(Indexing read, Syntax syntax) {
        List<String> tests = new ArrayList<>();
        for (Span index : read.indexes()) {
            Optional<String> length = syntax.lengthOf(read.name().text() + (tests.isEmpty() ? "" : "[0]"));
            if (length.isEmpty() || read.isSlice()) {
                return Optional.empty();
            }
            String at = index.text();
            tests.add(
                    at.matches("0|-1")
                            ? length.get() + " > 0"
                            : at + " >= 0" + syntax.and() + at + " < " + length.get());
        }
        return Optional.of(String.join(syntax.and(), tests));
    }

    private static Likelihood likelihood(Indexing read, Editor editor) {
        return read.indexes().stream().map(Span::text).anyMatch(editor.variables()::isBounded) ? RARE : OCCASIONAL;
    }

    private static boolean isInBoundedLoop(Indexing read) {
        return read.name()
                .statement()
                .ancestors()
                .filter(Statement::isLoop)
                .anyMatch(loop -> read.indexes().stream()
                        .allMatch(index -> countBounds(loop, index.firstToken().text()) > 0));
    }

    private static long countBounds(Statement statement, String index) {
        return statement
                .header()
                .tokens()
                .filter(token -> token.is(index) && Comparison.bounds(token))
                .count();
    }

    private static boolean startsCondition(Span code) {
        return code.follows("(", ";", "if", "elif", "while", "for", "return", "&&", "||", "and", "or");
    }
}
