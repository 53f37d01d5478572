package dev.rooksight.text;

import dev.rooksight.internal.Cells;
import java.nio.charset.StandardCharsets;

/**
 * A window on one line's UTF-8 bytes. It is reused for the next line, so nothing may keep it. A very
 * long line comes as several pieces.
 */
final class Line {
    /** Punctuation that may open a line as a comment mark, a quote mark or a bullet. */
    private static final String MARKS = "/#*%!>-+:~@$^&=?<";

    byte[] bytes = {};
    int start;
    int end;
    long number;

    /** Whether this piece starts its line. */
    boolean first = true;

    /** Whether this piece ends its line. */
    boolean last = true;

    /** Whether the line is known to hold nothing but dots and chess letters. */
    boolean onlyCells;

    /** The byte at an index, from 0 to 255, or -1 outside the line. */
    int at(int index) {
        return index >= start && index < end ? bytes[index] & 0xFF : -1;
    }

    boolean has(int index, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (at(index + i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Where the text next stands, or {@link #end}. */
    int find(int from, String text) {
        while (from < end && !has(from, text)) {
            from++;
        }
        return from;
    }

    int skip(int from, String characters) {
        while (isOneOf(at(from), characters)) {
            from++;
        }
        return from;
    }

    int skipSpace(int from) {
        return skip(from, " \t");
    }

    /** The index after the line's comment marks, or {@link #start} if it has none. */
    int afterMarks() {
        int after = start;
        while (first) {
            int from = skipSpace(after);
            int to = endOfMark(from);
            // A mark that comes again, as in "- - - p", or one before a comma, is more likely meant for a cell.
            boolean cell = after > start && (at(from) == at(after - 1) ? at(from) != '>' : at(to) == ',');
            if (to == from || cell) {
                break;
            }
            after = to;
        }
        return after;
    }

    private int endOfMark(int from) {
        if (has(from, "(*") || has(from, "{-") || has(from, "' ")) {
            return at(from + 2) == '\'' ? from : from + (at(from) == '\'' ? 1 : 2);
        }
        if (has(from, "REM ") || has(from, "rem ") || has(from, "dnl ")) {
            return from + 3;
        }
        return skip(from, MARKS);
    }

    /** Whether a stretch has a letter, a digit or anything beyond ASCII. */
    boolean hasWords(int from, int to) {
        for (int index = from; index < to; index++) {
            if (Cells.isLetter(at(index)) || Cells.isDigit(at(index)) || at(index) >= 0x80) {
                return true;
            }
        }
        return false;
    }

    String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    static boolean isOneOf(int c, String characters) {
        return c >= 0 && characters.indexOf(c) >= 0;
    }
}
