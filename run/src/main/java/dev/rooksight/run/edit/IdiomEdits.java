package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;

import dev.rooksight.run.edit.Layout.Slot;
import dev.rooksight.run.syntax.Statement;
import java.util.ArrayList;
import java.util.List;

/** Edits of code that means something else in its language than a beginner thinks. */
final class IdiomEdits extends EditKind {
    IdiomEdits(Edits.Places edits) {
        super(edits);
    }

    void offer(int at) {
        switch (syntax.style()) {
            case INDENTATION -> {
                countDown(at);
                giveDefault(at);
                declareOuter(at);
            }
            case OPTIONAL_SEMICOLONS -> {
                loopOverNumbers(at);
                keyByValue(at);
                leaveForEach(at);
            }
            case SEMICOLONS -> {
                compareStrings(at);
                passByReference(at);
                shiftLong(at);
            }
            default -> {}
        }
        returnWhatIsPrinted(at);
    }

    /** Python's {@code range(r - 1, -1)} is empty without a step, and with one it stops before its end. */
    private void countDown(int at) {
        int closer = tokens.partner(at + 1);
        int comma = tokens.is(at, "range") ? tokens.find(at + 2, closer, ",") : -1;
        if (comma >= 0 && tokens.is(comma + 1, "0", "-") && tokens.find(comma + 1, closer, ",") < 0) {
            edits.replace(COMMON, comma + 1, closer - 1, "-1, -1");
        }
    }

    /** Python's {@code next} raises an error on an empty ray, unless it has a default. */
    private void giveDefault(int at) {
        int closer = tokens.partner(at + 1);
        if (tokens.is(at, "next") && tokens.is(at + 1, "(") && tokens.find(at + 2, closer, ",") < 0) {
            edits.add(
                    OCCASIONAL,
                    "give a default",
                    at,
                    closer,
                    List.of(Change.after(tokens.get(at + 1), "("), Change.after(tokens.get(closer - 1), "), None")));
        }
    }

    /** In Python, a function that adds to an outer variable must say so. */
    private void declareOuter(int at) {
        Statement statement = member.statementAt(at);
        if (statement.first() != at || !tokens.is(at + 1, "+=")) {
            return;
        }
        statement.ancestors().filter(outer -> outer.is("def")).findFirst().ifPresent(function -> {
            String keyword = function.ancestors().anyMatch(outer -> outer.is("def")) ? "nonlocal " : "global ";
            Change declaration = member.layout()
                    .insert(
                            new Slot(function.children().get(0), false),
                            keyword + tokens.get(at).text(),
                            "");
            // The line that fails is the one to look at.
            edits.add(OCCASIONAL, "", at, at, List.of(declaration, Change.after(tokens.get(at), "")));
        });
    }

    /** JavaScript's {@code for (i in list)} gives the indexes as strings. */
    private void loopOverNumbers(int at) {
        if (tokens.is(at, "in") && member.statementAt(at).is("for")) {
            int last = tokens.endOfValue(at + 1);
            edits.add(
                    COMMON,
                    "loop over numbers",
                    at,
                    last,
                    List.of(Change.replace(tokens, at, last, "of " + tokens.text(at + 1, last) + ".keys()")));
        }
    }

    /** In JavaScript no two arrays are equal, so a set of squares needs strings. */
    private void keyByValue(int at) {
        if (tokens.is(at, "add", "has") && tokens.is(at + 1, "(") && tokens.is(at + 2, "[")) {
            edits.append(COMMON, "key by value", tokens.partner(at + 2), ".join()");
        }
    }

    /** In JavaScript a {@code return} does not end a {@code forEach}. {@code some} ends when it is given true. */
    private void leaveForEach(int at) {
        if (!tokens.is(at, "forEach")) {
            return;
        }
        List<Change> changes = new ArrayList<>();
        for (int inner = at + 2; inner < tokens.partner(at + 1); inner++) {
            if (tokens.is(inner, "return") && (tokens.is(inner + 1, ";", "}") || tokens.startsLine(inner + 1))) {
                changes.add(Change.after(tokens.get(inner), " true"));
            }
        }
        if (!changes.isEmpty()) {
            changes.add(Change.replace(tokens, at, at, "some"));
            edits.add(COMMON, "leave forEach", at, at, changes);
        }
    }

    /** In Java and C, {@code 1 << square} has only 32 bits. */
    private void shiftLong(int at) {
        if (tokens.is(at, "1") && tokens.is(at + 1, "<<")) {
            edits.replace(COMMON, at, "1L");
        }
    }

    /** Java's {@code ==} compares where two strings are, and not what they say. */
    private void compareStrings(int at) {
        if (tokens.is(at, "==", "!=") && tokens.get(at + 1).text().matches("\"[RBp.]*\"")) {
            int first = tokens.startOfValue(at - 1);
            String string = tokens.get(at + 1).text();
            String equals = (tokens.is(at, "!=") ? "!" : "") + string + ".equals(" + tokens.text(first, at - 1) + ")";
            edits.add(COMMON, "compare strings", first, at + 1, List.of(Change.replace(tokens, first, at + 1, equals)));
        }
    }

    /** In C++ a function that sets a parameter, or adds to it, changes only its own copy. */
    private void passByReference(int at) {
        if (tokens.is(at - 1, "int")
                && tokens.is(at + 1, ",", ")")
                && member.isChanged(tokens.get(at).text(), member.statement())) {
            edits.replace(OCCASIONAL, at - 1, "int&");
        }
    }

    private void returnWhatIsPrinted(int at) {
        Statement statement = member.statementAt(at);
        if (tokens.is(at, "print", "log")
                && tokens.is(at + 1, "(")
                && statement.isSimple()
                && statement.sibling(1).isEmpty()
                && !statement.isInLoop()) {
            edits.replace(COMMON, statement.first(), at, "return ");
        }
    }
}
