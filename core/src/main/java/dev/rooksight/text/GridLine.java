package dev.rooksight.text;

import dev.rooksight.internal.Judge;
import dev.rooksight.internal.Row;
import java.util.Arrays;

/**
 * One line as a grid sees it.
 *
 * @param label the number beside a row, or {@link GridWords#NO_LABEL}; for files, {@link GridWords#files}
 * @param twice whether a row has a number on both sides
 * @param marked whether the line opens with a comment mark
 * @param assigned whether a string that is assigned to something starts on it
 * @param separator what parts a row's fields, or a space if it has none
 * @param padded whether a row's blank fields have spaces in them, as in a drawing
 */
record GridLine(
        Kind kind,
        Row row,
        int label,
        boolean twice,
        boolean marked,
        boolean assigned,
        char separator,
        boolean padded) {
    enum Kind {
        BLANK,
        /** A frame's top or bottom, or a line between rows. */
        RULE,
        /** The columns' letters or numbers. */
        FILES,
        ROW,
        /** Cells with words beside them: a row if its neighbours are as long. */
        NOTED,
        /** Prose, unless its neighbours show it to be a row with a bad cell. */
        DOUBT
    }

    private static final String STROKES = "-+=*#~^";

    static GridLine of(Line line) {
        int length = line.end - line.start;
        if (line.onlyCells && length > 0 && length <= Judge.MAX_SIDE) {
            return of(Kind.ROW, new Row(line.number, Arrays.copyOfRange(line.bytes, line.start, line.end)));
        }
        if (isRule(line)) {
            return of(Kind.RULE, new Row(line.number));
        }
        int from = line.afterMarks();
        String text = line.text(from, endOfContent(line, from));
        GridWords words = new GridWords(text);
        int files = words.files();
        if (words.isEmpty() || files != 0) {
            return of(files == 0 ? Kind.BLANK : Kind.FILES, new Row(line.number), files);
        }
        boolean noted = words.dropNotes();
        int left = words.takeLabel(true);
        int right = words.takeLabel(false);
        int label = left == GridWords.NO_LABEL ? right : left;
        boolean twice = left != GridWords.NO_LABEL && right != GridWords.NO_LABEL;
        Row row = words.toRow(line.number);
        if (noted || (from > line.start && line.at(from) > ' ')) {
            row.forbidMending();
        }

        boolean assigned =
                text.indexOf('=') >= 0 && text.indexOf('=') < Math.max(text.indexOf('"'), text.indexOf('\''));
        return new GridLine(
                kindOf(row, noted, label),
                row,
                label,
                twice,
                from > line.start,
                assigned,
                words.fieldSeparator(),
                !text.contains("||"));
    }

    private static GridLine of(Kind kind, Row row) {
        return of(kind, row, GridWords.NO_LABEL);
    }

    private static GridLine of(Kind kind, Row row, int label) {
        return new GridLine(kind, row, label, false, false, false, ' ', true);
    }

    private static Kind kindOf(Row row, boolean noted, int label) {
        if (row.unknowns() > 0 || row.size() == 0) {
            boolean nearly = row.size() >= 6 && 4 * row.unknowns() <= row.size() && 2 * row.dots() >= row.size();
            return nearly ? Kind.ROW : noted ? Kind.NOTED : Kind.DOUBT;
        }
        if (noted) {
            return row.size() >= 4 && row.dots() > 0 ? Kind.ROW : Kind.NOTED;
        }
        // "Q1" is more likely a title than a labelled row of one queen.
        return label != GridWords.NO_LABEL && row.size() == 1 ? Kind.DOUBT : Kind.ROW;
    }

    /** Whether a doubtful line belongs with the row next to it. */
    boolean fits(GridLine neighbour) {
        int width = neighbour.row.size();
        if (kind == Kind.NOTED) {
            if (row.isAllBlank()) {
                // A spreadsheet's title leaves one field too few.
                return row.size() == width
                        && width > 1
                        && neighbour.row.dots() == 0
                        && separator == neighbour.separator;
            }
            boolean cutShort = row.size() == width - 1 && width > 4;
            return row.size() > 1 && row.unknowns() == 0 && (row.size() == width || cutShort);
        }
        return kind == Kind.DOUBT && row.size() == width && (row.unknowns() <= 1 || 2 * row.dots() >= width);
    }

    /** Leaves out a closing comment mark, the end of a call, or the right side of a frame drawn with the left side's mark. */
    private static int endOfContent(Line line, int from) {
        int end = line.end;
        while (end > from && line.at(end - 1) == ' ') {
            end--;
        }
        if (line.has(end - 2, ");") && Line.isOneOf(line.at(end - 3), "\"'")) {
            return end - 2;
        }
        for (String close : new String[] {"*/", "*)", "-}", "-->"}) {
            if (end - close.length() >= from && line.has(end - close.length(), close)) {
                return end - close.length();
            }
        }
        boolean framed = from > line.start && end > from && line.at(end - 1) == line.at(from - 1);
        return framed ? end - 1 : end;
    }

    private static boolean isRule(Line line) {
        int strokes = 0;
        int from = line.skip(line.afterMarks(), " ;");
        for (int index = line.start; index < line.end; index++) {
            int c = line.at(index);
            boolean corner = c == '.' && (line.at(index - 1) == '-' || line.at(index + 1) == '-');
            if (Line.isOneOf(c, STROKES)) {
                strokes++;
            } else if (index >= from && !corner && !Line.isOneOf(c, " \t|:/'")) {
                return false;
            }
        }
        return strokes >= 3;
    }
}
