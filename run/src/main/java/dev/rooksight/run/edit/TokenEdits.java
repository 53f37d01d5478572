package dev.rooksight.run.edit;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.FAR_FETCHED;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.syntax.Statement;
import dev.rooksight.run.syntax.Syntax;
import dev.rooksight.run.syntax.Token;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits of one token or a few: an operator, a number, a cell's letter, a keyword. */
final class TokenEdits extends EditKind {
    /** Each word, and those that it is often written for. The only names that are called here are harmless. */
    private static final Map<String, List<String>> OFTEN = table("""
            < <=; <= <; > >=; >= >; == !=; != ==; === !==; !== ===; && ||; || &&; and or; or and; + -; - +
            ++ --; -- ++; += -= =; -= +=; .. ..=; ..= ..; break continue; continue break; min max; max min
            true false; false true; True False; False True; replace replaceAll; indexOf lastIndexOf
            lastIndexOf indexOf; find rfind; rfind find; index rindex find; first last; last first; any all; all any
            some every; every some; front back; back front; elif if; is ==; in of""");

    private static final Map<String, List<String>> SELDOM = table("""
            < > >=; <= >= ==; > < <= ==; >= <= ==; == <= >=; != < >; / % //; // %; % / //; * +; + *; | &; & |
            if while; while if; |= +=; pass break; next last; last next; find findLast""");

    private static final Pattern CELLS = Pattern.compile("([\"'])([RBPrbp. ]{1,2})\\1");

    TokenEdits(Edits.Places edits) {
        super(edits);
    }

    private static Map<String, List<String>> table(String rows) {
        return Stream.of(rows.split(";|\n", -1))
                .map(row -> List.of(row.strip().split(" ", -1)))
                .collect(Collectors.toMap(row -> row.get(0), row -> row.subList(1, row.size())));
    }

    void offer(int at) {
        Token token = tokens.get(at);
        if (token.kind() == Token.Kind.STRING) {
            cells(at);
        } else if (token.kind() == Token.Kind.NUMBER && token.text().matches("\\d{1,4}")) {
            number(at);
        } else if (token.is("-", "!", "not") && !tokens.get(at - 1).endsValue()) {
            edits.add(
                    COMMON,
                    "drop " + token.text(),
                    at,
                    at,
                    List.of(new Change(token.start(), tokens.get(at + 1).start(), "", List.of(token.line()), false)));
        } else if (token.is("=")) {
            assignment(at);
        } else if (hasItsUsualMeaning(at)) {
            OFTEN.getOrDefault(token.text(), List.of()).forEach(other -> edits.replace(COMMON, at, other));
            SELDOM.getOrDefault(token.text(), List.of()).stream()
                    .filter(other -> !other.equals("//") || syntax.isIndented())
                    .forEach(other -> edits.replace(RARE, at, other));
        }
        if (token.is("==", "!=", "===", "!==")
                && CELLS.matcher(tokens.get(at + 1).text()).matches()) {
            // One kind of piece was tested for, where any piece was meant; or the other way round.
            String opposite =
                    (token.text().startsWith("=") ? "!" : "=") + token.text().substring(1);
            for (String cell : tokens.get(at + 1).text().contains(".") ? List.of("B", "p") : List.of(".")) {
                edits.replace(OCCASIONAL, at, at + 1, opposite + " " + quoted(at + 1, cell));
            }
        }
    }

    /** Not so the brackets of a type, a variable named {@code max}, or the {@code in} of a language with no {@code of}. */
    private boolean hasItsUsualMeaning(int at) {
        Token token = tokens.get(at);
        if (token.isName()) {
            return tokens.is(at + 1, "(");
        } else if (token.is("in")) {
            return syntax.style() == Syntax.Style.OPTIONAL_SEMICOLONS;
        }
        return !token.is("<", ">", "*", "&", "|") || (tokens.get(at - 1).endsValue() && !isInType(at));
    }

    private boolean isInType(int at) {
        Token before = tokens.get(at - 1);
        Token after = tokens.get(at + 1);
        boolean afterType = before.text().matches("[A-Z][a-z]\\w*|vector|pair|set|map|array|\\w*_\\w*t");
        return afterType
                || (after.kind() == Token.Kind.KEYWORD && !after.is("this", "self"))
                || after.is(">", "&", ")", "|");
    }

    private void assignment(int at) {
        Statement statement = member.statementAt(at);
        if (statement.is("if", "else", "while") && at <= statement.endOfHeader()) {
            edits.replace(COMMON, at, "==");
        } else if (statement.isSimple()
                && tokens.startOfValue(at - 1) == statement.first()
                && tokens.get(at + 1).kind() != Token.Kind.STRING) {
            // Adding 0 would only be an odd way to leave the statement out.
            boolean isReset = tokens.is(at + 1, "0") && at + 2 >= statement.last();
            edits.replace(isReset ? FAR_FETCHED : statement.isInLoop() ? COMMON : RARE, at, "+=");
        }
    }

    private void number(int at) {
        int value = Integer.parseInt(tokens.get(at).text());
        boolean subtracted = tokens.is(at - 1, "-");
        boolean isOffset = tokens.is(at - 1, "+", "-") && tokens.get(at - 2).endsValue();
        // A counter that starts at -1 makes up for a fault elsewhere, and shows nobody where that is.
        boolean startsCounter = value == 0
                && tokens.is(at - 1, "=", ":=")
                && member.statementAt(at).isSimple();
        edits.replace(startsCounter ? RARE : COMMON, at, String.valueOf(value + 1));
        if (isOffset && value == 1) {
            Token before = tokens.get(at - 2);
            edits.add(
                    COMMON,
                    "drop " + tokens.get(at - 1).text() + " 1",
                    at - 1,
                    at,
                    List.of(new Change(before.end(), tokens.get(at).end(), "", List.of(before.line()), false)));
        } else if (subtracted && value == 1) {
            edits.replace(COMMON, at - 1, at, "0");
        } else if (!startsCounter && (value > 0 || !subtracted)) {
            edits.replace(COMMON, at, String.valueOf(value - 1));
        }
        if (value > 0 && value < 3 && !subtracted && !isOffset) {
            edits.replace(COMMON, at, "-" + value);
        }
    }

    /** No other string is ever changed: it may be a file's name, or a command. */
    private void cells(int at) {
        Matcher string = CELLS.matcher(tokens.get(at).text());
        if (!string.matches()) {
            return;
        }
        String cells = string.group(2);
        String rightCase =
                cells.replace('r', 'R').replace('b', 'B').replace('P', 'p').replace(' ', '.');
        edits.replace(COMMON, at, quoted(at, rightCase));
        for (String other : cells.length() == 1 ? List.of("p", "B", "R", ".") : List.of("pR", "Rp")) {
            edits.replace(OCCASIONAL, at, quoted(at, other));
        }
        if (cells.equals(" ")) {
            edits.replace(OCCASIONAL, at, quoted(at, ""));
        }
    }

    private String quoted(int like, String text) {
        char quote = tokens.get(like).text().charAt(0);
        return quote + text + quote;
    }
}
