package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.FAR_FETCHED;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Token;
import java.util.List;
import java.util.stream.IntStream;

/** Edits of what an expression uses: another variable, two things swapped, one more or less, the other end first. */
final class ValueEdits extends EditKind {
    ValueEdits(Edits.Places edits) {
        super(edits);
    }

    void offer(int at) {
        if (!member.statement().isSimple() && at <= member.statement().endOfHeader()) {
            return;
        }
        if (variables.isVariable(tokens, at) && !variables.isDeclaration(member, at)) {
            otherVariable(at);
            indexes(at);
        } else if (tokens.get(at).kind() == Token.Kind.NUMBER) {
            variableForNumber(at);
        } else if (tokens.is(at, ",")) {
            swapAround(at);
        }
        variables.otherFields(tokens, at).forEach(other -> edits.replace(OCCASIONAL, at, other));
        if (tokens.get(at).isName() && !tokens.is(at - 1, ".", "::")) {
            offset(at);
            otherSide(at);
            dropLimit(at);
        }
        reverse(at);
    }

    private void otherVariable(int at) {
        String name = tokens.get(at).text();
        for (String other : variables.inScope(member, at)) {
            if (variables.isCollection(other) == variables.isCollection(name)) {
                boolean sides = variables.isLength(name) && variables.isLength(other);
                boolean isLikely = variables.areAlike(name, other) || variables.isUnused(other);
                edits.replace(sides ? COMMON : isLikely ? OCCASIONAL : FAR_FETCHED, at, other);
            }
        }
        if (!variables.isCollection(name) && tokens.is(at - 1, "<", ">=") && variables.isLength(name)) {
            variables.sides(syntax).forEach(side -> edits.replace(OCCASIONAL, at, side));
        }
        if (!variables.isCollection(name) && tokens.is(at - 1, "=", "+=", "-=", ":=")) {
            edits.replace(RARE, at, tokens.is(at - 1, "=", ":=") ? "0" : "1");
        }
    }

    private void indexes(int at) {
        if (Variables.isIndexedTwice(tokens, at)) {
            int second = tokens.next(at + 1);
            int last = tokens.partner(second);
            String swapped = tokens.text(second, last) + tokens.text(at + 1, second - 1);
            if (!swapped.equals(tokens.text(at + 1, last))) {
                edits.add(
                        isInReadingOrder(at + 2, second + 1) ? RARE : COMMON,
                        "swap indexes of " + tokens.get(at).text(),
                        at,
                        last,
                        List.of(Change.replace(tokens, at + 1, last, swapped)));
            }
            variables.indexings(tokens.get(at).text()).stream()
                    .filter(other -> !other.equals(swapped))
                    .forEach(other -> edits.replace(OCCASIONAL, at + 1, last, other));
        }
    }

    /** Whether an outer loop gives the row and an inner one the column. Swapping those would only hide a swap elsewhere. */
    private boolean isInReadingOrder(int row, int column) {
        List<String> innermostFirst = member.statementAt(row)
                .ancestors()
                .filter(loop -> loop.is("for"))
                .map(loop -> IntStream.range(loop.first(), loop.endOfHeader())
                        .mapToObj(tokens::get)
                        .filter(Token::isName)
                        .map(Token::text)
                        .findFirst()
                        .orElse(""))
                .toList();
        int inner = innermostFirst.indexOf(tokens.get(column).text());
        return inner >= 0 && innermostFirst.indexOf(tokens.get(row).text()) > inner;
    }

    /** A side's length may be meant where 8 is written, and the rook's square where 0 is. */
    private void variableForNumber(int at) {
        boolean isSide = !tokens.is(at, "0", "1", "2");
        if (isSide) {
            String minusOne = tokens.is(at, "7") ? " - 1" : "";
            variables.sides(syntax).forEach(side -> edits.replace(OCCASIONAL, at, side + minusOne));
        }
        if (isSide || tokens.is(at - 1, "=", ":=", "(", "[", "+=", "in")) {
            variables.inScope(member, at).stream()
                    .filter(name -> !variables.isCollection(name))
                    .forEach(name -> edits.replace(isSide ? RARE : FAR_FETCHED, at, name));
        }
    }

    private void otherSide(int at) {
        int last = tokens.endOfValue(at);
        List<String> sides = variables.sides(syntax);
        if (sides.contains(tokens.text(at, last))) {
            // A file that names both sides has most likely named them rightly, and uses the wrong one elsewhere.
            boolean namesBoth = tokens.is(at - 1, "=", ":=")
                    && sides.stream()
                            .allMatch(side -> member.file().source().text().contains(side));
            sides.forEach(side -> edits.replace(namesBoth ? RARE : COMMON, at, last, side));
        }
    }

    /** A bound such as {@code min(rows, columns)}, where one of the two was meant. */
    private void dropLimit(int first) {
        int closer = tokens.endOfValue(first);
        int opener = tokens.partner(closer);
        int comma = tokens.is(opener - 1, "min", "max", "Min", "Max") ? tokens.find(opener + 1, closer, ",") : -1;
        if (comma > opener + 1 && comma < closer - 1) {
            edits.replace(OCCASIONAL, first, closer, tokens.text(opener + 1, comma - 1));
            edits.replace(OCCASIONAL, first, closer, tokens.text(comma + 1, closer - 1));
        }
    }

    /** One more or less, or one step further, where a walk starts or ends. */
    private void offset(int first) {
        int last = tokens.endOfValue(first);
        boolean isNumber = last > first
                || (variables.isVariable(tokens, first)
                        && !variables.isCollection(tokens.get(first).text()));
        boolean isCell = tokens.get(last + 2).kind() == Token.Kind.STRING
                || (tokens.is(last, "]") && !tokens.is(first - 1, "=", "(", ","));
        if (!isNumber
                || isCell
                || tokens.is(last + 1, "=", ":=", "+=", "-=", "++", "--", "in", "of", "+", "-")
                || tokens.is(first - 1, "+", "-", "*")) {
            return;
        }
        Statement statement = member.statementAt(first);
        boolean isStart = tokens.is(first - 1, "=", ":=");
        boolean compared =
                tokens.get(first - 1).isComparison() || tokens.get(last + 1).isComparison();
        Likelihood likelihood;
        if (statement.is("for")
                && (isStart
                        || tokens.is(first - 1, "(", ",", "in", "..", "..=")
                        || tokens.get(first - 1).isComparison())) {
            likelihood = last == first && variables.isDeclaration(member, first) ? null : COMMON;
        } else if (isStart || tokens.is(first - 1, "[", ":") || tokens.is(last + 1, ":", "..")) {
            likelihood = OCCASIONAL;
        } else {
            likelihood = compared || tokens.is(first - 1, "(", ",") ? RARE : null;
        }
        if (likelihood == null) {
            return;
        }
        for (String more : List.of(" + 1", " - 1")) {
            edits.add(likelihood, "add" + more, first, last, List.of(Change.after(tokens.get(last), more)));
        }
        if (isStart) {
            for (String step : variables.steps(tokens.get(first - 2).text())) {
                edits.add(
                        COMMON,
                        "start one step on",
                        first,
                        last,
                        List.of(Change.after(tokens.get(last), " + " + step)));
            }
        }
    }

    /** Two arguments, or two items of a pair. */
    private void swapAround(int comma) {
        int first = tokens.startOfValue(comma - 1);
        int last = tokens.endOfValue(comma + 1);
        first -= tokens.is(first - 1, "-") && !tokens.get(first - 2).endsValue() ? 1 : 0;
        boolean whole =
                tokens.get(comma - 1).endsValue() && tokens.get(last).endsValue() && !tokens.is(first, "(", "[");
        if (whole
                && !tokens.startsLine(comma + 1)
                && !tokens.is(first - 1, "+", "-", "*")
                && !tokens.is(last + 1, "+", "-", "*")) {
            boolean hasString = tokens.get(first).kind() == Token.Kind.STRING
                    || tokens.get(last).kind() == Token.Kind.STRING;
            if (!hasString) {
                edits.replace(
                        OCCASIONAL, first, last, tokens.text(comma + 1, last) + ", " + tokens.text(first, comma - 1));
            }
        }
    }

    /** A ray that goes up or left is often walked from the wrong end. */
    private void reverse(int at) {
        boolean isRange = tokens.is(at, "(") && tokens.find(at + 1, tokens.partner(at), "..", "..=") >= 0;
        boolean isSlice = tokens.get(at).isName() && !tokens.is(at - 1, ".") && isSlice(at);
        boolean isLooped = tokens.is(at - 1, "in") && tokens.is(at - 3, "for");
        if (syntax.reversal().isEmpty() || !(isRange || isSlice || isLooped)) {
            return;
        }
        int last = isRange ? tokens.partner(at) : tokens.endOfValue(at);
        String sequence = tokens.text(at, last);
        if (isLooped && !syntax.hasParentheses() && !syntax.isIndented()) {
            last = tokens.find(at, tokens.size(), "{") - 1;
            sequence = last < at ? sequence : "(" + tokens.text(at, last) + ")";
        }
        if (last >= at) {
            edits.add(
                    OCCASIONAL,
                    "reverse",
                    at,
                    last,
                    List.of(Change.replace(tokens, at, last, syntax.reversal().formatted(sequence))));
        }
    }

    private boolean isSlice(int name) {
        int last = tokens.endOfValue(name);
        int opener = tokens.partner(last);
        return (tokens.is(last, "]") && tokens.find(opener + 1, last, ":") >= 0)
                || (tokens.is(last, ")") && tokens.is(opener - 1, "slice"));
    }
}
