package dev.rooksight.run.language.c;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Operator.Stage.IDIOM;

import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.edit.Sites;
import dev.rooksight.run.edit.general.SharedTraps;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.List;

/** The operators for slips that only C and C++ allow, or that they spell in their own way. */
final class CFamilyTraps {
    static final List<Operator> C = List.of(SharedTraps.UNCHAIN, SharedTraps.LONG_SHIFT, SharedTraps.REAL_DIVISION);

    static final List<Operator> CPP = List.of(
            Operator.table("cpp-search", COMMON, "find rfind; rfind find; front back; back front"),
            SharedTraps.UNCHAIN,
            IDIOM.operator("pass-by-reference", Sites::tokens, CFamilyTraps::passByReference),
            IDIOM.operator("loop-by-reference", Sites::loops, CFamilyTraps::loopByReference),
            SharedTraps.LONG_SHIFT,
            SharedTraps.REAL_DIVISION);

    private CFamilyTraps() {}

    /** A function that sets a parameter, or adds to it, changes only its own copy. */
    private static void passByReference(Span parameter, Editor editor) {
        if (parameter.follows("int")
                && parameter.precedes(",", ")")
                && editor.member().changes(parameter.text())) {
            editor.replace(OCCASIONAL, parameter.previous(), "int&");
        }
    }

    /** {@code for (auto row : rows)} changes only a copy of each row. */
    private static void loopByReference(Statement loop, Editor editor) {
        loop.control()
                .find(":")
                .map(Span::previous)
                .filter(name -> loop.is("for") && name.isName() && !name.follows("&", "&&"))
                .ifPresent(name -> editor.prefix(COMMON, name, "&"));
    }
}
