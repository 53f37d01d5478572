package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Layout.Slot;
import dev.rooksight.run.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Edits that keep an index on the board. A test that is half there is the fault, so completing it beats adding a new one. */
final class BoundsEdits extends EditKind {
    BoundsEdits(Edits.Places edits) {
        super(edits);
    }

    void offer(int at) {
        if (!variables.isVariable(tokens, at)) {
            return;
        }
        boolean startsOperand =
                tokens.is(at - 1, "(", ";", "if", "elif", "while", "for", "return", "&&", "||", "and", "or");
        if (startsOperand
                && tokens.is(at + 1, "<", "<=", ">", ">=")
                && variables.isIndex(tokens.get(at).text())) {
            addOtherBound(at);
        } else if (tokens.is(at + 1, "[") && !tokens.is(at + 2, "]")) {
            guardRead(at, startsOperand);
        }
    }

    /** {@code r < 8} also needs {@code r >= 0}, and {@code r < 0} also needs {@code r >= 8}. */
    private void addOtherBound(int at) {
        String name = tokens.get(at).text();
        Statement statement = member.statementAt(at);
        long tests = IntStream.rangeClosed(statement.first(), statement.endOfHeader())
                .filter(each -> tokens.is(each, name) && tokens.is(each + 1, "<", "<=", ">", ">="))
                .count();
        // A counting loop moves one way only.
        if (tests > 1 || (tokens.is(at - 1, ";") && tokens.find(at, statement.endOfHeader(), "++", "--") >= 0)) {
            return;
        }
        boolean isLess = tokens.is(at + 1, "<", "<=");
        if (!tokens.is(at + 2, "0", "-")) {
            edits.prefix(
                    COMMON, "add lower bound", at, name + (isLess ? " >= 0" + syntax.and() : " < 0" + syntax.or()));
            return;
        }
        for (String side : variables.sides(syntax)) {
            edits.prefix(
                    COMMON,
                    "add upper bound " + side,
                    at,
                    name + (isLess ? " >= " + side + syntax.or() : " < " + side + syntax.and()));
        }
    }

    private boolean isInBoundedLoop(Statement statement, int board) {
        List<String> indexes = List.of(
                tokens.get(board + 2).text(),
                tokens.get(tokens.next(board + 1) + 1).text());
        return statement
                .ancestors()
                .filter(Statement::isLoop)
                .anyMatch(loop -> indexes.stream()
                        .allMatch(index -> IntStream.range(loop.first(), loop.endOfHeader())
                                .anyMatch(at -> tokens.is(at, index) && tokens.is(at + 1, "<", "<=", ">", ">="))));
    }

    /** A test of each index, in front of the read or as a statement before it. */
    private void guardRead(int at, boolean startsOperand) {
        List<String> tests = new ArrayList<>();
        Likelihood likelihood = OCCASIONAL;
        for (int opener = at + 1;
                tokens.is(opener, "[") && tokens.next(opener) > opener + 2;
                opener = tokens.next(opener)) {
            if (tokens.find(opener + 1, tokens.partner(opener), ":", "..", "..=") >= 0) {
                return;
            }
            String index = tokens.text(opener + 1, tokens.partner(opener) - 1);
            String length = syntax.length().formatted(tokens.get(at).text() + (opener > at + 1 ? "[0]" : ""));
            tests.add(
                    index.matches("0|-1") ? length + " > 0" : index + " >= 0" + syntax.and() + index + " < " + length);
            likelihood = variables.isBounded(index) ? RARE : likelihood;
        }
        if (tests.isEmpty()) {
            return;
        }
        String inside = String.join(syntax.and(), tests);
        if (startsOperand && tokens.get(tokens.endOfValue(at) + 1).isComparison()) {
            edits.prefix(likelihood, "test the bounds", at, inside + syntax.and());
        }
        Statement statement = member.statementAt(at);
        // Inside a loop that tests the index, a second test would only make up for a fault in the first.
        if (tests.size() == 2 && !statement.isLoop() && !isInBoundedLoop(statement, at)) {
            String outside = (syntax.isIndented() ? "not (" : "!(") + inside + ")";
            String leave = syntax.statement(statement.isInLoop() ? "break" : "return 0");
            edits.insert(
                    likelihood, "stop at the edge", new Slot(statement, false), syntax.ifStatement(outside, leave));
        }
    }
}
