package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.FAR_FETCHED;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Variables;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Indexing;
import dev.rooksight.run.syntax.ListLoop;
import dev.rooksight.run.syntax.Span;
import java.util.List;
import java.util.Set;

/** Edits that put one variable, index or number in place of another. */
final class VariableEdits {
    private VariableEdits() {}

    static void otherVariable(Span variable, Editor editor) {
        Variables variables = editor.variables();
        String name = variable.text();
        for (String other : variables.inScope(variable)) {
            if (variables.isCollection(other) == variables.isCollection(name)) {
                boolean areLengths = variables.isLength(name) && variables.isLength(other);
                boolean isLikely = variables.areAlike(name, other) || variables.isUnused(other);
                editor.replace(areLengths ? COMMON : isLikely ? OCCASIONAL : FAR_FETCHED, variable, other);
            }
        }
    }

    /** A loop counts indexes, and its body takes one for the item. */
    static void indexToItem(ListLoop loop, Editor editor) {
        String list = loop.list().text();
        if (loop.byIndex() && editor.variables().cells(list).findAny().isEmpty()) {
            loop.uses(loop.variable())
                    .filter(use -> !use.follows("[") && !use.precedes("]") && !Assignment.changes(use))
                    .forEach(use -> editor.replace(OCCASIONAL, use, list + "[" + use.text() + "]"));
        }
    }

    static void itemToIndex(Indexing item, Editor editor) {
        Span index = item.indexes().get(0);
        if (!item.hasRowAndColumn() && index.isName() && item.name().follows("return", "=", "(", "+=")) {
            editor.replace(RARE, item.name().through(item.subscripts().get(0)), index.text());
        }
    }

    /** One length bounds both the rows and the columns. */
    static void lengthToSize(Span variable, Editor editor) {
        Variables variables = editor.variables();
        if (variable.follows("<", ">=")
                && !variables.isCollection(variable.text())
                && variables.isLength(variable.text())) {
            variables.sizes().forEach(size -> editor.replace(OCCASIONAL, variable, size));
        }
    }

    static void variableToNumber(Span variable, Editor editor) {
        if (variable.follows("=", ":=", "+=", "-=") && !editor.variables().isCollection(variable.text())) {
            editor.replace(RARE, variable, variable.follows("=", ":=") ? "0" : "1");
        }
    }

    static void swapIndexes(Indexing cell, Editor editor) {
        Span both = cell.rowAndColumn();
        if (!swapped(cell).equals(both.text())) {
            editor.variant(cell.name().text())
                    .offer(
                            isInReadingOrder(cell) ? RARE : COMMON,
                            cell.name().through(both),
                            Change.replace(both, swapped(cell)));
        }
    }

    /** A row and a column with which it is indexed elsewhere. */
    static void otherIndexes(Indexing cell, Editor editor) {
        editor.variables()
                .cells(cell.name().text())
                .map(other -> other.rowAndColumn().text())
                .distinct()
                .filter(other -> !other.equals(swapped(cell)))
                .forEach(other -> editor.replace(OCCASIONAL, cell.rowAndColumn(), other));
    }

    private static String swapped(Indexing cell) {
        return cell.subscripts().get(1).text() + cell.subscripts().get(0).text();
    }

    /** Whether an outer loop gives the row and an inner one the column. Swapping those would only hide a swap elsewhere. */
    private static boolean isInReadingOrder(Indexing cell) {
        List<String> innermostFirst = cell.name()
                .statement()
                .ancestors()
                .filter(loop -> loop.is("for"))
                .map(loop -> loop.header().firstName().map(Span::text).orElse(""))
                .toList();
        int row = innermostFirst.indexOf(cell.indexes().get(0).firstToken().text());
        int column = innermostFirst.indexOf(cell.indexes().get(1).firstToken().text());
        return column >= 0 && row > column;
    }

    /** A size that holds only for the examples. */
    static void numberToSize(Span number, Editor editor) {
        if (mayBeSize(number)) {
            editor.variables().sizes().forEach(size -> editor.replace(OCCASIONAL, number, size));
        }
    }

    static void numberToVariable(Span number, Editor editor) {
        if (mayBeSize(number) || number.follows("=", ":=", "(", "[", "+=", "in")) {
            editor.variables().inScope(number).stream()
                    .filter(name -> !editor.variables().isCollection(name))
                    .forEach(name -> editor.replace(mayBeSize(number) ? RARE : FAR_FETCHED, number, name));
        }
    }

    private static boolean mayBeSize(Span number) {
        return !number.is("0", "1", "2");
    }

    static void otherField(Span token, Editor editor) {
        Set<String> fields = editor.variables().fields();
        if (token.follows(".") && !token.precedes("(") && fields.contains(token.text())) {
            fields.forEach(other -> editor.replace(OCCASIONAL, token, other));
        }
    }
}
