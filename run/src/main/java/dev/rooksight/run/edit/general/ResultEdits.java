package dev.rooksight.run.edit.general;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Editor;
import dev.rooksight.run.edit.Slot;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Call;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.stream.Stream;

/** Edits of code that works out a result and then loses it. */
final class ResultEdits {
    private ResultEdits() {}

    static void printToReturn(Call call, Editor editor) {
        Statement statement = call.name().statement();
        boolean isLast = statement.isSimple() && statement.sibling(1).isEmpty() && !statement.isInLoop();
        if (call.name().is("print", "log") && isLast) {
            editor.replace(COMMON, statement.span().through(call.name()), "return ");
        }
    }

    /** A function falls off its end. It was meant to answer "none", or with what it has counted. */
    static void addReturn(Statement function, Editor editor) {
        Stream<String> counters = function.withDescendants()
                .flatMap(each -> Assignment.of(each).stream())
                .filter(step -> step.operator().is("+=", "++"))
                .map(Assignment::name);
        function.lastChild()
                .filter(last -> !last.is("return"))
                .ifPresent(last -> Stream.concat(Stream.of("0"), counters)
                        .distinct()
                        .forEach(value -> editor.variant(value)
                                .insert(
                                        OCCASIONAL,
                                        Slot.after(last),
                                        editor.syntax().statement("return " + value))));
    }

    /** The answer of one of the solution's own functions is thrown away. It is returned, or added to what is. */
    static void useResult(Statement statement, Editor editor) {
        Span code = statement.span();
        boolean isOwnCall = code.value().equals(statement.content())
                && Call.ending(code.value())
                        .filter(call ->
                                editor.variables().isFunction(call.name().text()))
                        .isPresent();
        if (!isOwnCall) {
            return;
        }
        Stream<String> sums = editor.member()
                .withDescendants()
                .filter(other -> other.is("return"))
                .map(other -> other.content().after(other.span().firstToken()))
                .filter(Span::isName)
                .map(sum -> sum.text() + " += ");
        Stream.concat(Stream.of("return "), sums)
                .distinct()
                .forEach(use -> editor.variant(use).prefix(OCCASIONAL, code, use));
        // Java refuses a return that can no longer be reached.
        statement
                .sibling(1)
                .filter(next -> next.is("return"))
                .ifPresent(next -> editor.replace(RARE, code.through(next.span()), "return " + code.text()));
    }

    /** A string never changes, so {@code line.replace(a, b)} alone does nothing. */
    static void assignResult(Statement statement, Editor editor) {
        Span receiver = statement.span().firstToken();
        if (receiver.precedes(".") && receiver.next().precedes("replace", "replaceAll", "strip", "trim", "filter")) {
            editor.prefix(COMMON, receiver, receiver.text() + " = ");
        }
    }
}
