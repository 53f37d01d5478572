package dev.rooksight.internal.read.grid;

import static dev.rooksight.internal.read.Text.DIGITS;
import static dev.rooksight.internal.read.Text.isOneOf;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Row;
import dev.rooksight.internal.read.Line;
import dev.rooksight.internal.read.Text;
import java.util.List;

/** A line's row: of the stretches between words of prose, the one with most cells. A number at its end is a label. */
final class GridLine {
    static final int NO_LABEL = -1;

    /** What may stand around a cell in its field. */
    private static final String PADDING = " \"'";

    static final String SPACING = "|,;\t" + PADDING;

    /** What separates a row from a remark, or from the code around it. */
    private static final String[] REMARKS = {
        " # ", " //", " /*", " <", " ←", " --", " ->", " =>", " (", " = ", "\")", "],"
    };

    final Row row;
    int label = NO_LABEL;
    boolean labelLeft;
    boolean labelRight;
    boolean barBeforeLabel;
    boolean barred;

    // Whether the row starts or ends with a blank only because what stood beyond its bar was skipped.
    boolean wordInFirstField;
    boolean wordInLastField;

    /** Whether a label or words stand beside the row. */
    boolean textSkipped;

    /** Whether a field between bars has not even a space in it, as it would in a drawing. */
    boolean tight;

    boolean opensString;

    /** Whether it has nothing but underscores, as the top of a frame may. */
    boolean underscores;

    /** What stands beside the row and its labels: comment marks, a frame, remarks. */
    String margin = "";

    /** Whether the line has cells and little else. Any other is a row only if it fits its neighbour. */
    boolean onlyCells = true;

    /** Whether the line is no row, whatever its neighbour. */
    boolean prose;

    /** Whether words stand before the row. */
    private boolean led;

    private int from;
    private int to;

    GridLine(Row nothingButCells) {
        row = nothingButCells;
    }

    GridLine(String marks, Line line) {
        row = new Row(line.number());
        findStretch(line);
        String before = line.text().substring(0, from);
        String after = line.text().substring(to);
        margin = squeeze(marks + before + after);
        opensString = before.contains("=") && before.endsWith("\"") && !after.contains("\"");
        tight = line.text().contains("||");
        underscores = line.skip(0, "_ ") == line.length();
        takeLabels(line);
        addCells(line.text().substring(from, Math.max(from, to)));
        boolean framed = squeeze(before).isEmpty() && squeeze(after).equals(squeeze(marks));
        onlyCells = (framed || squeeze(before + after).isEmpty()) && 2 * row.unknowns() < row.size() - row.blanks();
        textSkipped = label != NO_LABEL || Text.count(before + after, c -> Text.isWordPart(c) || c == '.') > 0;
        boolean hasCells = barred && !row.isAllBlank();
        wordInFirstField =
                hasCells && row.leadingBlanks() > 0 && !squeeze(before).isEmpty();
        wordInLastField =
                hasCells && row.trailingBlanks() > 0 && !squeeze(after).isEmpty();
        // Sentences and code may end in "R." or "...", titles may have blank fields, and brackets make an array.
        led = Text.count(before, Text::isWordPart) > 0;
        boolean inSentence = led && !isOneOf(line.at(line.skipBack(from, " ") - 1), ":=>\"");
        int fewest = !inSentence ? 2 : labelLeft ? 3 : 5;
        boolean indent = row.size() < 5 && line.skip(0, "\t ") >= to;
        boolean title = row.isAllBlank()
                && !labelLeft
                && !squeeze(indent ? after : before).isEmpty();
        prose = !onlyCells && (!fits(2 * fewest) || title || margin.contains("[]"));
    }

    /** Whether this is so like its neighbour that to skip it might be to lose a row. */
    boolean fits(GridLine neighbour) {
        // Words before blank fields, such as "Board 1", are a title unless the neighbour has a label too.
        boolean title = led && row.isAllBlank() && !neighbour.labelLeft;
        return !title && fits(neighbour.row.size());
    }

    private boolean fits(int width) {
        return onlyCells || 2 * (row.size() - row.unknowns()) >= width;
    }

    private void findStretch(Line line) {
        int whole = line.text().trim().length();
        for (int at = 0, opened = -1, weight = 0, most = 0; at < line.length(); ) {
            int end = Math.max(at + 1, line.skip(at, c -> Text.isWordPart(c) || isOneOf(c, "._?")));
            String word = line.text().substring(at, end);
            // Between two lone cells, two letters are a slip and no word.
            int next = line.skip(end, SPACING);
            boolean slip = word.length() == 2
                    && weight > 2
                    && Cells.isCell(line.at(next))
                    && !Text.isWordPart(line.at(next + 1));
            if (line.has(at, REMARKS) || (!slip && isProse(word, word.length() == whole))) {
                opened = -1;
                weight = 0;
            } else if (Text.isWordPart(line.at(at)) || isOneOf(line.at(at), "._?|,;\t")) {
                // Of several numbers before a row, such as a date and a time, only the last may be a label.
                boolean afterNumber = weight == 1 && Cells.isDigit(line.at(opened)) && line.at(at - 2) == '|';
                if (opened < 0 || ((weight == 0 || afterNumber) && Cells.isDigit(line.at(at)))) {
                    opened = at;
                }
                weight += Text.count(word, Cells::isCell) + Text.count(word, SPACING);
                if (weight > most || opened == from) {
                    most = weight;
                    from = opened;
                    to = end;
                }
            }
            at = end;
        }
    }

    /** A number may be a label. A lone character, or a row with a few faults, is kept so as to be reported. */
    private static boolean isProse(String word, boolean alone) {
        int allowed = word.length() / (alone ? 3 : 8) + (word.contains(".") || Text.count(word, "_") > 2 ? 1 : 0);
        int faults = Text.count(word, c -> !Cells.isCell(c));
        return word.length() > 1 && faults > allowed && Text.count(word, DIGITS) < word.length();
    }

    private void takeLabels(Line line) {
        int start = line.skip(from, SPACING);
        int end = line.skip(start, DIGITS);
        // Among blank fields a number belongs to the nearer end.
        labelLeft = start < end && start - from <= to - end;
        if (labelLeft) {
            label = Integer.parseInt(line.text().substring(start, Math.min(end, start + 9)));
            barBeforeLabel = line.find(0, "|") < start;
            from = line.has(end, ". ") ? end + 1 : line.skip(end, ":)] ");
        }
        end = line.skipBack(to, SPACING);
        start = line.skipBack(end, DIGITS);
        labelRight = from <= start && start < end;
        if (labelRight) {
            label = labelLeft ? label : Integer.parseInt(line.text().substring(start, Math.min(end, start + 9)));
            to = start;
        }
        // The field that a label or a word fills is no square. Beside a bar it is left to go with the frame.
        start = line.skip(from, PADDING);
        from = Text.isWordPart(line.at(line.skipBack(from, PADDING + ":") - 1)) && isOneOf(line.at(start), ",;\t")
                ? start + 1
                : from;
        end = line.skipBack(to, PADDING) - 1;
        to = Text.isWordPart(line.at(line.skip(to, PADDING))) && isOneOf(line.at(end), ",;\t") ? end : to;
    }

    private void addCells(String text) {
        String separator = text.contains("|") ? "|" : text.contains(",") ? "," : text.contains(";") ? ";" : "\t";
        List<String> words = Text.words(text, SPACING);
        List<String> fields = Text.split(text, separator);
        fields.replaceAll(GridLine::squeeze);
        if (squeeze(text).length() >= 2 * Math.max(1, words.size())) {
            words.forEach(row::addAll);
        } else if (fields.size() == 1 || Text.count(fields, field -> !field.isEmpty()) < words.size()) {
            // Unless each cell has a field to itself, the separators are only a frame or an indent.
            words.forEach(this::addCell);
        } else {
            barred = separator.equals("|");
            fields.forEach(this::addCell);
        }
    }

    private static String squeeze(String text) {
        return String.join("", Text.words(text, SPACING));
    }

    private void addCell(String word) {
        if (word.length() > 1) {
            row.addUnknown(word);
        } else {
            row.add(word.isEmpty() ? Cells.BLANK : word.charAt(0));
        }
    }
}
