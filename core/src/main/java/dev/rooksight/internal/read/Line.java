package dev.rooksight.internal.read;

import static dev.rooksight.internal.read.Text.isOneOf;

import java.util.function.IntPredicate;

/** A line of the input, or one piece of a very long line: {@code first} if it starts it, {@code last} if it ends it. */
public record Line(String text, long number, boolean first, boolean last) {
    public int length() {
        return text.length();
    }

    /** The character at an index, or -1 outside the line. */
    public int at(int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : -1;
    }

    public boolean has(int index, String... choices) {
        for (String choice : choices) {
            if (text.startsWith(choice, index)) {
                return true;
            }
        }
        return false;
    }

    /** The first index from here on that has none of the characters. */
    public int skip(int from, String characters) {
        while (isOneOf(at(from), characters)) {
            from++;
        }
        return from;
    }

    /** The first index from here on that fails the test, which must fail for -1. */
    public int skip(int from, IntPredicate test) {
        while (test.test(at(from))) {
            from++;
        }
        return from;
    }

    /** The index after the last character before here that is none of those given. */
    public int skipBack(int to, String characters) {
        while (isOneOf(at(to - 1), characters)) {
            to--;
        }
        return to;
    }

    /** The first index from here on that has one of the characters, or else the line's length. */
    public int find(int from, String characters) {
        while (from < length() && !isOneOf(at(from), characters)) {
            from++;
        }
        return from;
    }

    /** Whether the line opens or closes a block of code in Markdown, whose backticks are quotes by now. */
    public boolean isFence() {
        int start = skip(0, " \t");
        int afterLanguage = skip(skip(start, "\"~"), c -> c >= 'a' && c <= 'z');
        return has(start, "\"\"\"", "~~~") && skip(afterLanguage, "+# ") == length();
    }

    /** The index after the comment marks, quote marks and bullets that open the line; 0 if there are none. */
    public int afterMarks() {
        for (int after = 0; ; ) {
            int from = skip(after, " \t");
            boolean word = has(from, "REM ", "rem ", "dnl ", "(*", "{-", "' ") && at(from + 2) != '\'';
            int to = word ? find(from + 1, " \t\"'[") : skip(from, "/#*%!>-+:~@$^&=?<");
            // A mark that comes again, as in "- - - p", or one before a comma, is more likely meant for a cell.
            if (!first || to == from || (after > 0 && (at(from) == at(after - 1) ? at(from) != '>' : at(to) == ','))) {
                return after;
            }
            after = to;
        }
    }
}
