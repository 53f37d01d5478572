package dev.rooksight.internal.read.array;

import dev.rooksight.internal.Row;
import dev.rooksight.internal.RowValidator;
import dev.rooksight.internal.read.Confidence;
import dev.rooksight.internal.read.Line;
import dev.rooksight.internal.read.Scanner;
import dev.rooksight.internal.read.Text;
import java.util.ArrayList;
import java.util.List;

/** The open brackets. Each one that closes becomes a row, a board, the one thing that it wraps, or a word. */
final class Nesting {
    private static final int MAX_DEPTH = 64;

    private final Scanner scanner;
    private final List<Bracket> open = new ArrayList<>(List.of(new Bracket(Bracket.OUTSIDE, 0)));

    /** The last line so far on which a remark or prose was skipped. */
    long lastTextLine = -1;

    /** The last line of a block that had something on it, but no row. */
    private long lastLineWithoutRow = -1;

    boolean hasBracketedBoard;

    Nesting(Scanner scanner) {
        this.scanner = scanner;
    }

    Bracket top() {
        return open.get(open.size() - 1);
    }

    boolean isOutside() {
        return open.size() == 1;
    }

    boolean isInsideBoard() {
        return Text.count(open, Bracket::isPartOfBoard) > 0;
    }

    boolean hasOnlyLooseStrings() {
        return !hasBracketedBoard && Text.count(open, bracket -> bracket.isPartOfBoard() && !isLoose(bracket)) == 0;
    }

    private static boolean isLoose(Bracket bracket) {
        return bracket.isBlock() && bracket.run.couldBeGrid();
    }

    Bracket open(char mark, long line) {
        if (open.size() > MAX_DEPTH) {
            scanner.refuse(line, "brackets nest too deep: the limit is 64");
            open.subList(1, open.size()).clear();
        }
        open.add(new Bracket(mark, line));
        return top();
    }

    void addRow(String text, Row row, char opener, boolean commented) {
        Bracket list = top();
        // With no bracket around them, the first row tells whether the rows are in a comment.
        if (isOutside() && list.run.rows.isEmpty()) {
            list.commented = commented;
        }
        if (commented != list.commented && (commented || isOutside())) {
            list.run.spoil(
                    row.line(),
                    "found a row that is commented out, among rows that are not; remove the row or its mark");
        }
        list.addRow(text, row, opener);
    }

    void close(char mark, long line) {
        Bracket bracket = top();
        if (isOutside()) {
            abandon(
                    bracket,
                    line,
                    "found a closing bracket '" + mark + "' with no opening one: the array's start is missing");
            return;
        }
        // A last comma is a trailing one, unless the cells are bare and others are blank too.
        if (!bracket.hasValue && bracket.cells.blanks() > 0) {
            bracket.comma();
        }
        bracket.endField();
        if (bracket.hasBareRows) {
            bracket.semicolon();
        }
        if ("([{".indexOf(bracket.mark) != ")]}".indexOf(mark)) {
            bracket.run.spoil(line, cutShort(bracket, "'" + mark + "'"));
        }
        open.remove(open.size() - 1);
        // With no commas, one lost quote turns the spaces between cells into blank cells.
        if (bracket.hasUnpairedQuote && !bracket.hasComma && bracket.cells.blanks() > 0 && bracket.isRow()) {
            top().run.spoil(line, "found a quote that is not closed, expected each cell between two quotes");
        }
        top().isWordless &= bracket.isWordless;
        reduce(bracket, bracket.mark + (bracket.cells.size() == 0 ? "" : "...") + mark);
    }

    private void reduce(Bracket bracket, String text) {
        Bracket parent = top();
        List<Row> rows = bracket.run.rows;
        // With no list around it, [p] is a drawing of a square, and no row.
        if (bracket.isCode() || (isOutside() && bracket.cells.size() == 1 && !bracket.hasValue)) {
            parent.addWord(text);
        } else if (bracket.hasUnpairedQuote && !bracket.hasValue) {
            // It holds the text of a string, which may be a whole grid.
            parent.addValue(text);
        } else if (bracket.fillsRow() && !parent.fieldHasValue && !parent.isBlock()) {
            addRow(text, bracket.cells, bracket.mark, bracket.commented);
        } else if (rows.isEmpty() && bracket.wrapsOneValue()) {
            // In "R.p".split("") the field has its value already.
            if (!parent.fieldHasValue) {
                parent.addValue(bracket.lastValue);
            }
        } else if (bracket.isRow() || (rows.isEmpty() && isAsWideAsRows(bracket))) {
            addRow(text, bracket.cells, bracket.mark, bracket.commented);
        } else if (rows.isEmpty() && (bracket.hasValue || bracket.cells.dots() > 0)) {
            parent.addValue(text);
        } else if (rows.isEmpty() || (rows.size() == 1 && bracket.namesAfterValue > 2)) {
            // It is a type, a list of names, or an expression that only uses a row.
            parent.addWord(text);
        } else if (rows.size() == 1 && !isListOfOne(bracket)) {
            addRow(text, rows.get(0), bracket.run.mark, bracket.commented);
            boolean listInParentheses = bracket.attached
                    ? bracket.isList && bracket.run.mark == '('
                    : (bracket.isList || bracket.announced || bracket.hasComma) && bracket.run.mark != '"';
            boolean list = bracket.mark == '(' ? listInParentheses : bracket.announced;
            parent.run.wrapped = bracket.run.wrapped || list;
        } else {
            if (bracket.run.isLikelyBoard(bracket)) {
                endAll("another array on line " + bracket.line);
            }
            report(bracket);
            parent.addWord(text);
        }
    }

    /** What is as wide as the rows beside it is meant for one, unless it has only words and follows one. */
    private boolean isAsWideAsRows(Bracket bracket) {
        List<Row> rows = top().run.rows;
        boolean asWide = !rows.isEmpty() && rows.get(0).size() == bracket.cells.size();
        return asWide
                && bracket.cells.size() > 2
                && (bracket.hasValue || top().words.isEmpty());
    }

    /** Tells {@code [["R"]]} from what only wraps a row, as calls and C++'s doubled braces do. */
    private boolean isListOfOne(Bracket bracket) {
        boolean element = !isOutside() && top().words.isEmpty();
        return switch ("" + bracket.mark + bracket.run.mark) {
            case "[[" -> true;
            case "{{" -> !(element && top().mark == '{');
            default -> false;
        };
    }

    /** In a block, a line with no row ends the rows above it, unless there is a blank one after each. */
    void endLine(Line line) {
        boolean blank = line.skip(line.afterMarks(), " \t") == line.length();
        if (top().isBlock()) {
            List<Row> rows = top().run.rows;
            boolean doubleSpaced =
                    blank && !rows.isEmpty() && line.number() - rows.get(0).line() == 2L * rows.size() - 1;
            if (!top().runGoesOn && !doubleSpaced) {
                lastLineWithoutRow = blank || line.isFence() ? lastLineWithoutRow : line.number();
                endBlock(top());
            }
            top().endStatement();
        }
    }

    void finish() {
        // A statement that stops in the middle of its row spoils the rows above it.
        boolean inRow = top().isRow();
        for (Bracket bracket : open.subList(0, open.size() - 1)) {
            if (inRow && bracket.isBlock()) {
                bracket.run.spoil(top().line, cutShort(top(), "the end of the input"));
            }
        }
        // A list that is still open after a board has lost the others.
        if (!endAll("the end of the input")
                && scanner.hasFound(Confidence.LIKELY)
                && Text.count(open, bracket -> bracket.mark == '[') > 0) {
            scanner.refuse(top().line, cutShort(top(), "the end of the input"));
        }
    }

    /** Ends the rows that still wait when a board or the end of the input comes. True if some were cut short. */
    private boolean endAll(String found) {
        for (int depth = 0; depth < open.size(); depth++) {
            Bracket bracket = open.get(depth);
            if (bracket.isBlock()) {
                endBlock(bracket);
            } else if (abandon(bracket, bracket.line, cutShort(bracket, found))) {
                open.subList(1, open.size()).clear();
                return true;
            }
        }
        return false;
    }

    private static String cutShort(Bracket bracket, String found) {
        char closer = ")]}".charAt("([{".indexOf(bracket.mark));
        return "the array is cut short: found " + found + ", expected a closing bracket '" + closer + "'";
    }

    private void endBlock(Bracket block) {
        block.endStatement();
        List<Row> rows = block.run.rows;
        if (rows.size() == 1 && !block.run.wrapped) {
            String found = "found a row of " + rows.get(0).size() + " cells alone";
            block.run.spoil(rows.get(0).line(), found + ", expected a list of rows such as [[...],[...]]");
        }
        endRun(block);
    }

    /** Empties a bracket that lacks one of its ends. True if that was worth a refusal. */
    private boolean abandon(Bracket bracket, long line, String reason) {
        bracket.endField();
        if (bracket.isRow()) {
            bracket.run.add(bracket.cells, bracket.mark);
        }
        bracket.endStatement();
        bracket.run.spoil(line, reason);
        return endRun(bracket);
    }

    private boolean endRun(Bracket bracket) {
        RowRun run = bracket.run;
        // A string alone may be a line of a grid.
        boolean refused = (run.rows.size() > 1 || run.mark != '"' || run.wrapped) && report(bracket);
        bracket.run = new RowRun();
        return refused;
    }

    /** Reports a bracket's rows, if they may be a board. True if they were refused. */
    private boolean report(Bracket list) {
        RowRun run = list.run;
        if (run.rows.isEmpty()) {
            return run.refused;
        }
        // No bracket shows where loose rows begin and end, so any line beside them may be a damaged one.
        boolean loose = open.contains(list);
        hasBracketedBoard |= run.isLikelyBoard(list) && !(loose && run.couldBeGrid());
        long skipped = loose ? Math.max(lastTextLine, lastLineWithoutRow) : lastTextLine;
        return run.report(list, skipped >= (loose ? run.rows.get(0).line() : list.line) - 1, scanner);
    }

    /** Refuses a board as soon as it is too large. */
    void checkSize(long line) {
        Bracket bracket = top();
        boolean tall = bracket.run.rows.size() > RowValidator.MAX_SIDE && bracket.run.isLikelyBoard(bracket);
        boolean wide = bracket.cells.size() > RowValidator.MAX_SIDE && bracket.isRow() && !isOutside();
        if ((tall || wide) && !bracket.run.refused) {
            scanner.refuse(
                    wide
                            ? RowValidator.tooWide(
                                    line,
                                    "row " + open.get(open.size() - 2).run.rows.size())
                            : RowValidator.tooTall(line));
            open.forEach(each -> each.run.refused = true);
        }
    }
}
