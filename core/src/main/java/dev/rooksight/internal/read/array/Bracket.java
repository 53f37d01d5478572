package dev.rooksight.internal.read.array;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Row;
import dev.rooksight.internal.RowValidator;
import dev.rooksight.internal.read.Finding.Refusal;
import dev.rooksight.internal.read.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * An open bracket. Only its end shows whether it is a row or a list of rows, so it is read as both. Commas
 * separate its fields, and a field's words are noise if it also has a value: a string or a bracket.
 */
final class Bracket {
    /** The mark of the bracket that stands for the whole input. */
    static final char OUTSIDE = ' ';

    final char mark;
    final long line;

    /** Whether it touches a name, as a call does. */
    boolean attached;

    String name = "";

    /** Whether it is surely a list, since it is assigned or has a name such as listOf. */
    boolean isList;

    /** Whether it is called a board, or at least has no word before it on its line. */
    boolean announced;

    boolean calledBoard;
    boolean commented;

    // What it holds, read as a row and as a list of rows.
    Row cells;
    RowRun run = new RowRun();
    String lastValue = "";
    boolean isWordless = true;
    boolean hasValue;
    boolean hasComma;
    boolean hasUnpairedQuote;
    boolean hasBareRows;
    boolean hasUnquotedRows;
    private boolean hasSemicolon;

    /** Whether its items are numbered, as in <code>{[0] = 'R' [1] = 'p'}</code>. */
    boolean isIndexed;

    /** Whether the last field had several words and no value, and is the only thing among the rows that is no row. */
    private boolean afterPhrase;

    /** Whether a colon follows a quoted cell, as in a map or a switch. */
    boolean hasCellForKey;

    /** How many names follow a value in its field, as in {@code ["R.p" for row in rows]}. */
    int namesAfterValue;

    /** Whether this line has a row, or only a remark. */
    boolean runGoesOn;

    // The present field.
    final List<String> words = new ArrayList<>();
    boolean fieldHasValue;

    Bracket(char mark, long line) {
        this.mark = mark;
        this.line = line;
        cells = new Row(line);
    }

    void addWord(String word) {
        isWordless = false;
        namesAfterValue += fieldHasValue && !word.isEmpty() && Cells.isLetter(word.charAt(0)) ? 1 : 0;
        words.add(word.substring(0, Math.min(word.length(), 32)));
        if (words.size() > RowValidator.MAX_SIDE) {
            endField();
        }
    }

    void addRow(String text, Row row, char opener) {
        run.add(row, opener);
        cells.addUnknown(text);
        hasValue = fieldHasValue = runGoesOn = true;
    }

    void addValue(String text) {
        addCell(text);
        lastValue = text;
        hasValue = fieldHasValue = true;
    }

    /** Adds what is no row. In a row it is a cell, sound or not, and in a list of rows it is a fault. */
    private void addCell(String text) {
        if (text.length() > 1) {
            cells.addUnknown(text);
        } else {
            cells.addAll(text.isEmpty() ? " " : text);
        }
        // A call may take a number beside the rows, as in check(2, "R.p", "p..").
        boolean argument = mark == '(' && Text.count(text, Text.DIGITS) == text.length();
        if (run.stray == null && !argument) {
            long near = run.rows.isEmpty()
                    ? line
                    : run.rows.get(run.rows.size() - 1).line();
            run.stray =
                    new Refusal(near, "found " + Fault.quote(text) + " among an array's rows, expected a row of cells");
        }
    }

    void comma() {
        if (words.isEmpty() && !fieldHasValue && run.rows.isEmpty()) {
            cells.add(' ');
        }
        endField();
        hasComma = true;
    }

    /** An item's number starts a field, as a comma does. */
    void index() {
        endField();
        isIndexed = true;
    }

    /** What stands before an equals sign is a name, commas and all, as in {@code vector of length 8, capacity 8 =}. */
    void assign() {
        hasComma = false;
        run.stray = afterPhrase ? null : run.stray;
    }

    /** It ends a statement, or separates single cells; but if the first one follows several cells, each ends a row. */
    void semicolon() {
        hasBareRows |= !hasSemicolon && mark != OUTSIDE && isWordless && cells.size() > 1 && isRow();
        hasSemicolon = true;
        hasComma = false;
        if (hasBareRows) {
            endField();
            if (cells.size() > 0) {
                run.add(cells, mark);
            }
            endStatement();
        }
    }

    void endField() {
        afterPhrase = run.stray == null && !fieldHasValue && words.size() > 2;
        for (String word : words) {
            boolean dotted = word.contains(".") && Text.count(word, Cells::isCell) == word.length();
            // Dots are never noise: they have lost their quotes or their bracket, or stand for rows left out.
            if (!fieldHasValue || dotted) {
                addCell(word);
            }
        }
        words.clear();
        fieldHasValue = false;
    }

    /** Whether it holds statements, and not a list. */
    boolean isBlock() {
        return mark == OUTSIDE || (mark == '{' && !hasComma && !hasBareRows && !isIndexed);
    }

    /** Forgets all of a statement but its rows. */
    void endStatement() {
        endField();
        cells = new Row(line);
        run.stray = null;
        runGoesOn = false;
    }

    boolean isPartOfBoard() {
        boolean listsCells = cells.size() > 99 || (mark != OUTSIDE && hasValue && hasComma);
        return run.rows.size() > 1 ? run.isLikelyBoard(this) : listsCells && isRow();
    }

    boolean isRow() {
        return !hasCellForKey && 2 * cells.unknowns() < cells.size() + (hasValue && cells.size() > 1 ? 1 : 0);
    }

    /** Whether it is only parentheses, as in {@code Character("R")}, and not a row of one cell, as in {@code ("R",)}. */
    boolean wrapsOneValue() {
        return mark == '(' && cells.size() == 1 && !isList && !hasComma;
    }

    /** Whether it gives one empty square to a method of a list, as in {@code Array(8).fill('.')}: an empty row. */
    boolean fillsRow() {
        return name.startsWith(".") && cells.size() == 1 && cells.dots() == 1;
    }

    /** Whether it is code with no value in it, such as {@code char[]}, {@code (char)}, {@code b[r]} or {@code f(b, r)}. */
    boolean isCode() {
        boolean names = cells.size() == 1 ? attached || mark == '(' : attached && hasComma;
        boolean pieces = cells.unknowns() == 0 && cells.size() > (isList ? 1 : 3);
        return !hasValue && cells.dots() == 0 && !pieces && (names || cells.size() == 0);
    }
}
