package dev.rooksight.check.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Text for people, and for terminals. */
public final class PlainText {
    private PlainText() {}

    /** Such as "up, left and right". */
    public static String list(Collection<?> items) {
        return join(items, " and ");
    }

    /** Such as "up, left or right". */
    public static String choice(Collection<?> items) {
        return join(items, " or ");
    }

    private static String join(Collection<?> items, String word) {
        List<String> words = items.stream().map(String::valueOf).toList();
        int last = words.size() - 1;
        return last == 0 ? words.get(0) : String.join(", ", words.subList(0, last)) + word + words.get(last);
    }

    /** Spells out what would command a terminal or reorder its text. Line ends and tabs stay. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            if (reorders || (Character.isISOControl(c) && c != '\n' && c != '\t')) {
                shown.append(String.format(reorders ? "\\u%04x" : "\\x%02x", (int) c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** A spreadsheet takes a cell for a formula by its first character, plain or full-width, unless an apostrophe leads. */
    public static String notFormula(String cell) {
        return cell.matches("(?sU)\\s*[=+\\-@＝＋－＠].*|\t.*") ? "'" + cell : cell;
    }

    /** One printable line of at most so many columns, with "..." for what is cut off. */
    public static String shorten(String text, int columns) {
        String line = printable(text).replace('\t', ' ');
        return fitting(line, columns) == line.length() ? line : line.substring(0, fitting(line, columns - 3)) + "...";
    }

    /** Printable lines of at most so many columns, broken at spaces where there are any. */
    public static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        for (String rest : printable(text).replace('\t', ' ').lines().toList()) {
            for (int end = fitting(rest, columns); end < rest.length(); end = fitting(rest, columns)) {
                int space = rest.lastIndexOf(' ', end);
                lines.add(rest.substring(0, space > 0 ? space : end));
                rest = rest.substring(space > 0 ? space + 1 : end);
            }
            lines.add(rest);
        }
        return lines;
    }

    /** The same in at most so many lines, with "..." for what is cut off. */
    public static List<String> wrap(String text, int columns, int maxLines) {
        List<String> lines = wrap(text, columns);
        if (lines.size() <= maxLines) {
            return lines;
        }
        List<String> kept = new ArrayList<>(lines.subList(0, maxLines - 1));
        kept.add(shorten(lines.get(maxLines - 1) + " " + lines.get(maxLines) + " ...", columns));
        return kept;
    }

    /** In columns. From the CJK blocks up, a character may be two columns wide. */
    public static int width(String line) {
        return line.codePoints().map(PlainText::width).sum();
    }

    private static int width(int character) {
        return character >= 0x2E80 ? 2 : 1;
    }

    /** How many of its chars fit. */
    private static int fitting(String line, int columns) {
        int end = 0;
        while (end < line.length()) {
            columns -= width(line.codePointAt(end));
            if (columns < 0) {
                break;
            }
            end = line.offsetByCodePoints(end, 1);
        }
        return end;
    }

    /** With commas between its thousands. */
    public static String number(int count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Such as "1 input" or "1,200 inputs". */
    public static String count(int count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** These words as a line that can be pasted into a shell. */
    public static String shellLine(List<String> words) {
        return words.stream()
                .map(word -> word.matches("(?U)[\\w./:,+-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    /** The first line after one prefix, and each of the others after another. */
    public static List<String> hanging(String first, String others, List<String> lines) {
        return (first + String.join("\n" + others, lines)).lines().toList();
    }

    /** In bold and the colour of that code, if there is to be colour. */
    public static String paint(String text, int code, boolean colour) {
        return colour ? "\033[1;" + code + "m" + text + "\033[0m" : text;
    }
}
