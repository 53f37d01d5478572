package dev.rooksight.text;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Row;
import java.util.ArrayList;
import java.util.List;

/** The words of a grid's line, pared down step by step: first notes go, then labels, and cells remain. */
final class GridWords {
    static final int NO_LABEL = -1;

    private static final String SEPARATORS = "|,;\t";
    private static final List<String> COMMENT_MARKS = List.of("//", "/*", "--", "<-", "<--", "->");

    /** A word, or "" for a blank field, and which field it stands in. */
    private record Word(String text, int field) {}

    private final char separator;
    private List<Word> words = new ArrayList<>();

    /** Splits at spaces, quotes and separators, and after a label's colon. */
    GridWords(String text) {
        separator = commonestSeparator(text);
        int field = 0;
        int from = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : separator;
            boolean label = Line.isOneOf(c, ":=(") && !isCellLike(text.substring(from, at));
            if (label || Line.isOneOf(c, " \"'" + SEPARATORS)) {
                if (at > from) {
                    words.add(new Word(text.substring(from, label ? at + 1 : at), field));
                }
                from = at + 1;
            }
            if (c == separator && separator != ' ') {
                if (words.isEmpty() || words.get(words.size() - 1).field() < field) {
                    words.add(new Word("", field));
                }
                field++;
            }
        }
    }

    /** A tab that merely pads another separator gives way to it. */
    private static char commonestSeparator(String text) {
        char best = ' ';
        int most = 0;
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            int count = 0;
            for (int at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
                count++;
            }
            if (count > (separator == '\t' ? 2 * most : most)) {
                best = separator;
                most = count;
            }
        }
        return best;
    }

    boolean isEmpty() {
        return words.isEmpty();
    }

    /** How many files a line of a, b, c… names, negative if it counts down; 1 for numbers counting up; else 0. */
    int files() {
        List<String> names = new ArrayList<>();
        for (Word word : words) {
            if (word.text().length() > 1 || (word.text().length() == 1 && !"+-#*\\/".contains(word.text()))) {
                names.add(word.text());
            }
        }
        boolean touching = names.size() == 1 && names.get(0).length() > 1 && words.size() <= 3;
        int count = touching ? names.get(0).length() : names.size();
        boolean forwards = count > 0;
        boolean backwards = count > 0;
        boolean numbers = count > 1;
        int first = NO_LABEL;
        for (int i = 0; i < count && (forwards || backwards || numbers); i++) {
            String name = touching ? names.get(0).substring(i, i + 1) : names.get(i);
            first = i == 0 ? number(name) : first;
            forwards &= isFile(name, i);
            backwards &= isFile(name, count - 1 - i);
            numbers &= first != NO_LABEL && number(name) == first + i;
        }
        return forwards ? count : backwards ? -count : numbers ? 1 : 0;
    }

    private static boolean isFile(String word, int column) {
        String file = Cells.fileName(column);
        boolean same = word.length() == file.length();
        for (int i = 0; same && i < word.length(); i++) {
            same = Cells.lowerCase(word.charAt(i)) == file.charAt(i);
        }
        return same;
    }

    /** Keeps the longest stretch that has no prose or comment mark in it, and says whether any was dropped. */
    boolean dropNotes() {
        List<Word> best = List.of();
        int most = -1;
        int from = 0;
        int length = 0;
        for (int at = 0; at <= words.size(); at++) {
            if (at < words.size() && !isNote(at)) {
                length += text(at).isEmpty() || number(text(at)) != NO_LABEL ? 0 : text(at).length();
                continue;
            }
            if (length > most) {
                best = words.subList(from, at);
                most = length;
            }
            from = at + 1;
            length = 0;
        }
        boolean dropped = best.size() < words.size();
        words = new ArrayList<>(best);
        return dropped;
    }

    private boolean isNote(int at) {
        String word = text(at);
        if (COMMENT_MARKS.contains(word) || word.equals("=")) {
            return true;
        }
        if (at > 0 && at < words.size() - 1 && isOneCell(text(at - 1)) && isOneCell(text(at + 1))) {
            return false;
        }
        if (word.length() == 1) {
            return (at == words.size() - 1 ? "+)" : "#%←").contains(word);
        }
        return words.size() > 1 && number(word) == NO_LABEL && !isCellLike(word);
    }

    private static boolean isOneCell(String word) {
        return word.isEmpty() || (word.length() == 1 && Cells.isCell(word.charAt(0)));
    }

    /** Whether a word is all cells, or near enough to be taken for damaged ones. */
    private static boolean isCellLike(String word) {
        int cells = 0;
        int dots = 0;
        for (int i = 0; i < word.length(); i++) {
            cells += Cells.isCell(word.charAt(i)) ? 1 : 0;
            dots += Cells.of(word.charAt(i)) == Cells.EMPTY ? 1 : 0;
        }
        return cells == word.length() || (cells >= 4 && cells == word.length() - 1) || 2 * dots > word.length();
    }

    /** Removes the number from one end, even if it touches the cells, and returns it. */
    int takeLabel(boolean left) {
        int end = left ? 0 : words.size() - 1;
        int at = end;
        while (at >= 0 && at < words.size() && text(at).isEmpty()) {
            at += left ? 1 : -1;
        }
        if (at < 0 || at >= words.size() || (left && at > 0 && at == words.size() - 1)) {
            return NO_LABEL;
        }
        String word = text(at);
        int digits = 0;
        while (digits < word.length() && Cells.isDigit(word.charAt(left ? digits : word.length() - 1 - digits))) {
            digits++;
        }
        boolean whole = number(word) != NO_LABEL;
        String label = whole ? word : left ? word.substring(0, digits) : word.substring(word.length() - digits);
        if (number(label) == NO_LABEL) {
            return NO_LABEL;
        }
        String rest = left ? word.substring(label.length()) : word.substring(0, word.length() - label.length());
        // A label outside a frame leaves a blank there, like the frame's other side.
        if (!rest.isEmpty() || (separator == '|' && at == end)) {
            words.set(at, new Word(rest, words.get(at).field()));
        } else {
            words.remove(at);
        }
        return number(label);
    }

    /** The value of a label such as 8, 8., 8: or [8]. */
    private static int number(String word) {
        int from = word.startsWith("[") ? 1 : 0;
        int to = from;
        while (to < word.length() && Cells.isDigit(word.charAt(to))) {
            to++;
        }
        boolean closed = to == word.length() || (to == word.length() - 1 && Line.isOneOf(word.charAt(to), ".:)]"));
        return to > from && to - from <= 6 && closed ? Integer.parseInt(word.substring(from, to)) : NO_LABEL;
    }

    /** What parts the cells if each has a field of its own, so that a blank field is a cell too; else a space. */
    char fieldSeparator() {
        for (int at = 1; at < words.size(); at++) {
            if (words.get(at).field() == words.get(at - 1).field()) {
                return ' ';
            }
        }
        return areTouching() ? ' ' : separator;
    }

    private boolean areTouching() {
        int singles = 0;
        int longer = 0;
        boolean inner = false;
        for (int at = 0; at < words.size(); at++) {
            singles += text(at).length() == 1 ? 1 : 0;
            longer += text(at).length() > 1 ? 1 : 0;
            inner |= text(at).isEmpty() && at > 1 && at < words.size() - 2;
        }
        return longer > 0 && longer >= singles && !inner;
    }

    Row toRow(long line) {
        Row row = new Row(line);
        boolean touching = areTouching();
        boolean inFields = fieldSeparator() != ' ';
        for (Word word : words) {
            String text = word.text();
            if (text.isEmpty()) {
                if (inFields) {
                    row.add(Cells.BLANK);
                }
            } else if (touching || text.length() == 1) {
                if (touching && row.size() > 0) {
                    row.addUnknown(String.valueOf(separator));
                }
                for (int i = 0; i < text.length(); i++) {
                    row.add(text.charAt(i));
                }
            } else {
                row.addUnknown(text);
            }
        }
        return row;
    }

    private String text(int at) {
        return words.get(at).text();
    }
}
