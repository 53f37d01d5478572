package dev.rooksight.run.language.js;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.RARE;
import static dev.rooksight.run.edit.Operator.Stage.IDIOM;

import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.edit.Sites;
import dev.rooksight.run.edit.general.NameEdits;
import dev.rooksight.run.edit.general.SharedTraps;
import dev.rooksight.run.language.HarmlessNames;
import dev.rooksight.run.syntax.Call;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The operators for slips that only JavaScript and TypeScript allow, or that they spell in their own way. */
final class JavaScriptTraps {
    static final List<Operator> ALL = List.of(
            Operator.table("negate-strict-equality", COMMON, "=== !==; !== ==="),
            Operator.table("replace-all", COMMON, "replace replaceAll"),
            Operator.table("js-search", COMMON, "indexOf lastIndexOf; lastIndexOf indexOf; some every; every some"),
            Operator.table("other-end-of-list", COMMON, "pop shift; shift pop; push unshift; unshift push"),
            Operator.table("in-to-of", COMMON, "in of"),
            Operator.table("find-last", RARE, "find findLast"),
            NameEdits.unknownName("js-unknown-name", HarmlessNames.of(JavaScript.class)),
            NameEdits.CALL_BRACKETS,
            SharedTraps.UNCHAIN,
            SharedTraps.TEST_LENGTH,
            IDIOM.operator("round-down", Sites::tokens, JavaScriptTraps::roundDown),
            SharedTraps.storeCopy("js-store-copy", "[...%s]"),
            SharedTraps.copyRows("js-copy-rows", "%s.map((row) => [...row])"),
            IDIOM.operator("fill-with-new-rows", Sites::calls, JavaScriptTraps::fillWithNewRows),
            IDIOM.operator("loop-over-numbers", Sites::loops, JavaScriptTraps::loopOverNumbers),
            IDIOM.operator("key-by-value", Sites::calls, JavaScriptTraps::keyByValue),
            IDIOM.operator("leave-for-each", Sites::calls, JavaScriptTraps::leaveForEach),
            SharedTraps.BREAK_OUT_OF_SWITCH);

    private JavaScriptTraps() {}

    /** {@code for (i in list)} gives the indexes as strings. */
    private static void loopOverNumbers(Statement loop, Editor editor) {
        loop.control().find("in").filter(in -> loop.is("for")).ifPresent(in -> {
            Span list = in.valueAfter();
            editor.rewrite(COMMON, in.through(list), "of " + list.text() + ".keys()");
        });
    }

    /** One whole number divided by another keeps its fraction. */
    private static void roundDown(Span divide, Editor editor) {
        if (divide.is("/") && divide.followsValue()) {
            Span quotient = divide.valueBefore().through(divide.valueAfter());
            editor.rewrite(COMMON, quotient, "Math.floor(" + quotient.text() + ")");
        }
    }

    /** {@code fill([])} puts one row in every place. */
    private static void fillWithNewRows(Call call, Editor editor) {
        Span row = call.parentheses().inside();
        if (call.name().is("fill") && row.startsWith("[", "new", "Array")) {
            editor.rewrite(COMMON, call.parentheses(), "(0).map(() => " + row.text() + ")");
        }
    }

    /** No two arrays are equal, so a set of pairs needs strings. */
    private static void keyByValue(Call call, Editor editor) {
        Span key = call.parentheses().inside().brackets();
        if (call.name().is("add", "has") && key.startsWith("[")) {
            editor.append(COMMON, key.lastToken(), ".join()");
        }
    }

    /** A {@code return} does not end a {@code forEach}. {@code some} ends when it is given true. */
    private static void leaveForEach(Call call, Editor editor) {
        if (!call.name().is("forEach")) {
            return;
        }
        List<Change> changes = call.parentheses()
                .tokens()
                .filter(token -> token.is("return") && (token.precedes(";", "}") || token.endsLine()))
                .map(token -> Change.after(token, " true"))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!changes.isEmpty()) {
            changes.add(Change.replace(call.name(), "some"));
            editor.offer(COMMON, call.name(), changes.toArray(Change[]::new));
        }
    }
}
