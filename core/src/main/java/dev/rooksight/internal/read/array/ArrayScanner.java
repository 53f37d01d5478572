package dev.rooksight.internal.read.array;

import static dev.rooksight.internal.read.Text.isOneOf;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Planes;
import dev.rooksight.internal.Row;
import dev.rooksight.internal.read.Bytes;
import dev.rooksight.internal.read.Confidence;
import dev.rooksight.internal.read.Finding;
import dev.rooksight.internal.read.Line;
import dev.rooksight.internal.read.Scanner;
import dev.rooksight.internal.read.Text;

/** Cuts lines into brackets, commas, strings and words, and leaves out the remarks. */
public final class ArrayScanner extends Scanner {
    private static final String QUOTES = "\"'";
    private static final String STRING_ENDS = QUOTES + ",([{}])";
    private static final String WORD_ENDS = STRING_ENDS + " \t;|:=";
    private static final String[] COMMENT_MARKS = {"//", "/*", "# ", "#[", "-- ", "% "};

    private final PlainArray compact = new PlainArray(",");
    private final PlainArray spaced = new PlainArray(", ");
    private final Nesting nesting = new Nesting(this);

    // What this line has shown so far.
    private boolean commented;
    private boolean hasWord;
    private boolean namesBoard;

    @Override
    protected boolean scanPlain(Bytes bytes, long line) {
        if (!nesting.isOutside() || !nesting.top().run.rows.isEmpty()) {
            return false;
        }
        Planes planes = compact.read(bytes);
        planes = planes == null ? spaced.read(bytes) : planes;
        if (planes != null) {
            nesting.hasBracketedBoard = true;
            report(new Finding.Ready(line, planes), Confidence.CERTAIN);
        }
        return planes != null;
    }

    @Override
    protected void scan(Line line) {
        for (int at = line.first() ? startLine(line) : 0; at < line.length(); ) {
            at = token(line, at);
            nesting.checkSize(line.number());
        }
        if (line.last()) {
            nesting.endLine(line);
        }
    }

    /** Returns the index after the marks that open the line. */
    private int startLine(Line line) {
        int start = line.skip(0, " \t;");
        commented = false;
        hasWord = false;
        namesBoard = false;
        if (hasProse(line)) {
            nesting.lastTextLine = line.number();
        }
        if (line.has(start, COMMENT_MARKS)) {
            // In a live bracket the line may be a remark. Anywhere else the array itself is in a comment.
            if (!nesting.isOutside() && !nesting.top().commented) {
                return start;
            }
            commented = true;
        }
        // One mark before a comma is a bad cell, and an ellipsis here is a prompt.
        int after = line.has(start + 1, ",") ? start : Math.max(start, line.afterMarks());
        return line.has(start, "... ", "...:") ? start + 3 : after;
    }

    /** Whether words stand before the line's first bracket or string, or after its last. Those of code do not count. */
    private static boolean hasProse(Line line) {
        int first = line.find(0, QUOTES + "([{");
        String before = line.text().substring(0, first);
        boolean apart = first == line.length() || isOneOf(line.at(first - 1), " \t:");
        if (apart && !before.contains("=") && Text.count(before, c -> Text.isWordPart(c) && !Cells.isCell(c)) > 0) {
            return true;
        }
        int last = line.length();
        while (last > first && !isOneOf(line.at(last - 1), QUOTES + ")]}")) {
            last--;
        }
        return line.at(last) == ' ' && Text.isWordPart(line.at(line.skip(last, " "))) && !line.isFence();
    }

    /** Reads one token, and returns the index after it. */
    private int token(Line line, int at) {
        char c = (char) line.at(at);
        switch (c) {
            case '(', '[', '{' -> {
                return open(line, at);
            }
            case ')', ']', '}' -> {
                // "1)" numbers a line.
                if (!(nesting.isOutside() && Cells.isDigit(line.at(at - 1)))) {
                    nesting.close(c, line.number());
                }
            }
            case ',' -> nesting.top().comma();
            case ';' -> nesting.top().semicolon();
            case '=' -> nesting.top().assign();
            case ' ', '\t', '|', ':' -> {}
            case '"', '\'' -> {
                return string(line, at);
            }
            default -> {
                return !commented && line.has(at, COMMENT_MARKS) ? comment(line, at) : word(line, at);
            }
        }
        return at + 1;
    }

    private int open(Line line, int at) {
        int afterIndex = afterIndex(line, at);
        if (afterIndex > at && !nesting.isOutside()) {
            nesting.top().index();
            return afterIndex;
        }
        // A string that is spread, as in [..."R.p"], is that string, as list("R.p") is.
        int afterDots = line.skip(at + (line.has(at + 1, "...") ? 4 : 3), " ");
        boolean spread = line.has(at + 1, "..") && isOneOf(line.at(afterDots), QUOTES);
        Bracket parent = nesting.top();
        Bracket bracket = nesting.open(spread ? '(' : (char) line.at(at), line.number());
        bracket.attached = Text.isWordPart(line.at(at - 1)) || line.at(at - 1) == ']';
        bracket.name = bracket.attached && !parent.words.isEmpty() ? parent.words.get(parent.words.size() - 1) : "";
        // A name that is nested in itself, as in Seq(Seq(...)), is a list's too.
        boolean nested = bracket.name.equals(parent.name) && !parent.name.isEmpty();
        String before = Text.lowerCase(line.text().substring(Math.max(0, at - 9), at));
        boolean listName = nested || bracket.name.equals("c") || Text.containsAny(before, "array", "list", "vec", "[]");
        bracket.isList = spread || (bracket.attached ? listName : before.trim().endsWith("="));
        parent.isList |= nested;
        bracket.calledBoard = namesBoard;
        bracket.announced = namesBoard || !hasWord;
        bracket.commented = commented;
        return spread ? afterDots : at + 1;
    }

    /** The index after {@code [3] =} or {@code [3] =>}, as debuggers and dumps number a list's items; else {@code at}. */
    private static int afterIndex(Line line, int at) {
        int close = line.skip(at + 1, Text.DIGITS);
        int sign = line.skip(close + 1, " ");
        boolean number = line.at(at) == '[' && close > at + 1 && line.at(close) == ']';
        boolean alone = at == 0 || isOneOf(line.at(at - 1), " \t,({");
        return number && alone && line.at(sign) == '=' ? line.skip(sign, "=>") : at;
    }

    /** A string holds no comma or bracket, so an array in a string reads like any other. */
    private int string(Line line, int at) {
        String quote = String.valueOf((char) line.at(at));
        // Two quotes are an empty string, unless CSV has doubled them around a cell.
        int from = line.skip(at, quote);
        from = from == at + 2 && !Cells.isCell(line.at(from)) ? at + 1 : from;
        int to = line.has(at, "'('", "')'", "'['", "']'", "'{'", "'}'") ? at + 2 : line.find(from, STRING_ENDS);
        if (!line.has(to, quote)) {
            nesting.top().hasUnpairedQuote = true;
            return from;
        }
        String text = line.text().substring(from, to);
        int end = Math.min(line.skip(to, quote), to + from - at);
        // A key is no value, and neither is the seam between two joined strings.
        if (line.has(end, ":") || text.equals(" + ")) {
            addWord(line, text, end);
            nesting.top().hasCellForKey |= text.length() == 1 && Cells.isCell(text.charAt(0));
        } else {
            addString(line, text);
        }
        return end;
    }

    private void addString(Line line, String text) {
        Row row = new Row(line.number());
        // Without a dot the spaces may be empty squares, which only the other rows can tell.
        boolean spaced = text.contains(".") && Text.count(text, " ") == text.length() / 2;
        row.addAll(spaced ? text.replace(" ", "") : text);
        // A few unknown cells leave it a row, so that they are reported. Several slashes make it a FEN.
        if (row.size() > 1 && 5 * row.unknowns() <= row.size() && Text.count(text, "/") < 2) {
            nesting.addRow(text, row, '"', commented);
        } else {
            nesting.top().addValue(text);
        }
    }

    private int word(Line line, int at) {
        // A dot that opens a list is no cell.
        if (line.has(at, ".{", ".[")) {
            return at + 1;
        }
        if (joinsNextLine(line, at) && !nesting.top().isBlock()) {
            // It may also stand for rows that were left out.
            nesting.lastTextLine = line.number();
            return at + 3;
        }
        int end = line.find(at + 1, WORD_ENDS);
        // A mark may open a character, as in ?R.
        boolean sigil = end == at + 2 && isOneOf(line.at(at), "?#$@");
        String word = line.text().substring(sigil ? at + 1 : at, end);
        Bracket top = nesting.top();
        if (isUnquotedRow(word) && takesUnquotedRows(top, line, end)) {
            addString(line, word);
            // A word beside it may be a row with a bad cell, so it is no noise.
            top.isWordless = top.fieldHasValue = false;
        } else {
            addWord(line, word, end);
        }
        return end;
    }

    /** Whether an ellipsis starts here that ends the line, as MATLAB writes it, and is not alone on it. */
    private static boolean joinsNextLine(Line line, int at) {
        int rest = line.skip(at + 3, " ");
        return line.has(at, "...")
                && isOneOf(line.at(line.skipBack(at, " ") - 1), QUOTES + ",;[]{}")
                && (rest == line.length() || line.has(rest, COMMENT_MARKS));
    }

    /** Parentheses and braces also hold code and whole grids, so there the rows must be numbered or side by side. */
    private static boolean takesUnquotedRows(Bracket list, Line line, int end) {
        if (list.mark == '[' || list.isIndexed || list.hasUnquotedRows) {
            return true;
        }
        int next = line.skip(end, ", ");
        String neighbour = line.text().substring(next, line.find(next, WORD_ENDS));
        list.hasUnquotedRows = list.mark != Bracket.OUTSIDE
                && list.line == line.number()
                && !list.hasUnpairedQuote
                && isUnquotedRow(neighbour);
        return list.hasUnquotedRows;
    }

    private static boolean isUnquotedRow(String word) {
        return word.length() > 1 && Text.count(word, Cells::isCell) == word.length() && !word.equals("...");
    }

    private void addWord(Line line, String word, int end) {
        hasWord = true;
        boolean board = word.startsWith("board") || Text.containsAny(word, "_board", "chessboard", "Board", "BOARD");
        namesBoard |= board && isOneOf(line.at(line.skip(end, " []0123456789")), "=:{");
        nesting.top().addWord(word);
    }

    /** Skips a remark. A comment that may hold an array is read, unless it stands beside a row. */
    private int comment(Line line, int at) {
        Bracket top = nesting.top();
        boolean first = line.skipBack(at, " \t") == 0;
        int close = line.has(at, "/*") ? line.text().indexOf("*/", at) : -1;
        int end = close < 0 ? line.length() : close + 2;
        boolean array = Text.containsAny(line.text().substring(at, end), "[", "{", "..", ".',", ".\",");
        boolean besideRow = !first && !top.isBlock() && !top.run.rows.isEmpty();
        // After a word the mark may be an operator, as in n // 2.
        boolean operator = !first && close < 0 && !top.words.isEmpty();
        if (besideRow || !(array || operator)) {
            top.runGoesOn |= first;
            nesting.lastTextLine = line.number();
            return end;
        }
        commented = true;
        return line.skip(at, "/*#-%");
    }

    @Override
    protected boolean hasOnlyLooseStrings() {
        return nesting.hasOnlyLooseStrings();
    }

    @Override
    protected long rowsFound() {
        return super.rowsFound() + nesting.top().run.rows.size();
    }

    @Override
    protected boolean isInsideBoard() {
        return nesting.isInsideBoard();
    }

    @Override
    protected void finish() {
        nesting.finish();
    }
}
