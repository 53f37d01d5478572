package dev.rooksight.text;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Judge;
import dev.rooksight.text.Item.Value;

/**
 * Cuts text into brackets, commas, strings and bare words, for {@link Nesting} to make sense of.
 *
 * <p>Brackets and commas count even inside quotes, and any quote closes any other. That way one
 * reading serves an array inside a string, mismatched curly quotes, and an apostrophe in prose.
 */
final class ArrayScanner extends Scanner {
    private static final String QUOTES = "\"'";
    private static final String[] COMMENT_MARKS = {"//", "/*", "# ", "--", "% "};

    private final Nesting nesting = new Nesting(findings);
    private final StringBuilder string = new StringBuilder();
    private boolean inString;
    private long stringLine;

    /** The line on which the open string last ran over a line end, and how often it has. */
    private long breakLine;

    private int breaks;
    private boolean marked;
    private boolean commentedOut;
    private boolean skippingLine;

    @Override
    void scan(Line line) {
        int at = line.start;
        boolean wholeComment = false;
        if (line.first) {
            int start = line.skipSpace(at);
            at = inString ? start : skipComment(line, start, nesting.top().commented);
            wholeComment = at == line.end && at > start;
            boolean badCell = line.has(start + 1, ",") && !nesting.top().commented;
            marked = at == start && line.afterMarks() > line.start && !badCell;
            commentedOut = marked && (isCommentMark(line, start) || line.has(start, "#[") || line.has(start, "* "));
            boolean prompt = nesting.top().commented && line.has(at, "... ");
            at = line.skip(marked ? line.afterMarks() : prompt ? at + 3 : at, " \t;");
            marked |= line.has(start, ";");
            skippingLine = false;
            continueString(line, at);
        }
        int content = at;
        int end = line.end;
        while (line.last && end > at && (line.at(end - 1) == ' ' || line.at(end - 1) == '\t')) {
            end--;
        }
        while (at < end && !skippingLine) {
            at = step(line, at, at == content && line.first);
        }
        if (line.last && !inString && !wholeComment) {
            nesting.endLine(content == end);
        }
        breakLine = line.last ? line.number : 0;
    }

    /** A string may be wrapped once. One that holds several lines is a grid, and nothing to an array. */
    private void continueString(Line line, int at) {
        if (inString && at < line.end && !Line.isOneOf(line.at(at), QUOTES) && string.length() > 1) {
            breaks += breakLine == line.number ? 2 : 1;
        }
    }

    private int step(Line line, int at, boolean startsLine) {
        int c = line.at(at);
        if (c == '"' || c == '\'') {
            return quotes(line, at);
        } else if (c == ',' || c == ';') {
            abandonString(line);
            nesting.endField(c);
        } else if (Nesting.isOpener(c)) {
            for (int i = 0; inString && i < string.length(); i++) {
                nesting.top().addText(string.charAt(i));
            }
            inString = false;
            skippingLine = !nesting.open(c, line.number, marked, startsLine);
        } else if (Nesting.isCloser(c)) {
            abandonString(line);
            nesting.close(c, line.number, marked, line.has(at + 1, ".") && Cells.isLetter(line.at(at + 2)));
            noteComment(line);
        } else {
            int after = inString ? at : skipComment(line, at, false);
            return after > at ? after : text(line, at);
        }
        return at + 1;
    }

    private int text(Line line, int at) {
        int b = line.at(at);
        int length = Math.min(b >= 0xE0 ? 3 : b >= 0xC0 ? 2 : 1, line.end - at);
        char c = length == 1 ? (char) b : line.text(at, at + length).charAt(0);
        if (!inString) {
            nesting.top().addText(c == '\t' || c == '|' ? ' ' : c);
        } else if (string.length() <= 2 * Judge.MAX_SIDE) {
            string.append(c);
        }
        return at + length;
    }

    /** A run of quotes counts as one, since CSV doubles them; but "" on its own is an empty string. */
    private int quotes(Line line, int at) {
        int after = line.skip(at, QUOTES);
        if (nesting.isOutside()) {
            return after;
        }
        if (!inString) {
            string.setLength(0);
            stringLine = line.number;
            breaks = 0;
            inString = true;
            int next = line.at(after);
            if ((after - at) % 2 == 1 || !(next < 0 || Line.isOneOf(next, " ,;.") || Nesting.isCloser(next))) {
                return after;
            }
            if ((next == '.' && !Cells.isLetter(line.at(after + 1))) || line.has(after, " \"\",")) {
                return after;
            }
        }
        inString = false;
        if (stringLine != line.number && "+".contains(string.toString().trim())) {
            // This was the gap between two strings that a program joins.
            return after;
        }
        if (line.at(line.skipSpace(after)) == ':') {
            nesting.top().addKey(string.toString());
        } else {
            nesting.top().add(Value.of(breaks > 1 ? "several lines" : string.toString(), true, line.number));
            noteComment(line);
        }
        return after;
    }

    /** A string that a comma or a bracket cuts off was prose, or has lost its closing quote. */
    private void abandonString(Line line) {
        if (inString && !string.toString().trim().isEmpty()) {
            nesting.top().add(Value.of("\"" + string, false, line.number));
        }
        inString = false;
    }

    private void noteComment(Line line) {
        Bracket list = nesting.top();
        if (commentedOut
                && !list.items.isEmpty()
                && list.items.get(list.items.size() - 1).line() == line.number) {
            list.commentedItem = line.number;
        }
    }

    private static boolean isCommentMark(Line line, int at) {
        for (String mark : COMMENT_MARKS) {
            if (line.has(at, mark)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The index after a comment inside brackets, if it is only a remark; one that may hold cells is
     * read like any other text.
     *
     * @param wary whether the array itself is in a comment, so that any line may be part of it
     */
    private int skipComment(Line line, int at, boolean wary) {
        if (nesting.isOutside() || !Line.isOneOf(line.at(at), "/#-%") || !isCommentMark(line, at)) {
            return at;
        }
        int end = Math.min(at + 200, line.end);
        int depth = 0;
        boolean remark = false;
        for (int index = at + 2; index < end; index++) {
            int c = line.at(index);
            if (line.has(at, "/*") && line.has(index, "*/")) {
                return remark && depth == 0 ? index + 2 : at;
            }
            boolean structure = Nesting.isOpener(c) || Line.isOneOf(c, QUOTES);
            int next = line.at(index + 1);
            boolean cells = structure && (Nesting.isOpener(next) || (next == '.' && line.at(index + 2) > ' '));
            depth += Nesting.isOpener(c) ? 1 : Nesting.isCloser(c) ? -1 : 0;
            if (cells || (wary && (structure || c == '.')) || (c == '.' && next == ',')) {
                return at;
            }
            remark |= line.hasWords(index, index + 1) && !Cells.isCell(c);
        }
        // Beside the rows of an array that is live code, even a lone bracket is only a remark's.
        boolean balanced =
                depth == 0 || (!nesting.top().commented && !nesting.top().items.isEmpty());
        return remark && balanced && end == line.end && line.last ? end : at;
    }

    @Override
    void finish() {
        nesting.finish();
    }

    @Override
    boolean showsNotation() {
        return nesting.showsBoard();
    }
}
