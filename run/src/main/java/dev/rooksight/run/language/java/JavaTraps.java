package dev.rooksight.run.language.java;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Operator.Stage.IDIOM;

import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.edit.Sites;
import dev.rooksight.run.edit.general.SharedTraps;
import dev.rooksight.run.syntax.Comparison;
import dev.rooksight.run.syntax.Span;
import java.util.List;

/** The operators for slips that only Java allows, or that it spells in its own way. */
final class JavaTraps {
    static final List<Operator> ALL = List.of(
            Operator.table("java-search", COMMON, "indexOf lastIndexOf; lastIndexOf indexOf"),
            Operator.table("replace-pattern", COMMON, "replace replaceAll"),
            IDIOM.operator("string-equals", Sites::comparisons, JavaTraps::compareStrings),
            SharedTraps.storeCopy("java-store-copy", "%s.clone()"),
            SharedTraps.LONG_SHIFT,
            SharedTraps.REAL_DIVISION,
            SharedTraps.BREAK_OUT_OF_SWITCH);

    private JavaTraps() {}

    /** {@code ==} compares where two strings are, and not what they say. */
    private static void compareStrings(Comparison comparison, Editor editor) {
        Span string = comparison.right();
        if (!comparison.isOrdering() && string.isString() && string.text().startsWith("\"")) {
            String equals = string.text() + ".equals(" + comparison.left().text() + ")";
            editor.rewrite(COMMON, comparison.span(), comparison.isEqual() ? equals : "!" + equals);
        }
    }
}
