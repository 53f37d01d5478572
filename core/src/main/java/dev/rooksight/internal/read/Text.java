package dev.rooksight.internal.read;

import dev.rooksight.internal.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** What regular expressions and streams would do, if they did not swell the page. */
public final class Text {
    public static final String DIGITS = "0123456789";

    private Text() {}

    public static boolean isOneOf(int c, String characters) {
        return c >= 0 && characters.indexOf(c) >= 0;
    }

    public static boolean isWordPart(int c) {
        return Cells.isLetter(c) || Cells.isDigit(c) || c >= 0x80;
    }

    /** How many of a text's characters are among those given. */
    public static int count(String text, String characters) {
        return count(text, c -> isOneOf(c, characters));
    }

    public static int count(String text, IntPredicate test) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += test.test(text.charAt(i)) ? 1 : 0;
        }
        return count;
    }

    public static <T> int count(List<T> things, Predicate<T> test) {
        int count = 0;
        for (T thing : things) {
            count += test.test(thing) ? 1 : 0;
        }
        return count;
    }

    /** The parts between any of the separators, empty ones included. */
    public static List<String> split(String text, String separators) {
        List<String> parts = new ArrayList<>();
        for (int from = 0, at = 0; at <= text.length(); at++) {
            if (at == text.length() || isOneOf(text.charAt(at), separators)) {
                parts.add(text.substring(from, at));
                from = at + 1;
            }
        }
        return parts;
    }

    /** The parts between any of the separators, without the empty ones. */
    public static List<String> words(String text, String separators) {
        List<String> words = split(text, separators);
        words.removeIf(String::isEmpty);
        return words;
    }

    public static boolean containsAny(String text, String... parts) {
        return count(List.of(parts), text::contains) > 0;
    }

    public static String lowerCase(String text) {
        StringBuilder lower = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            lower.append(Cells.lowerCase(text.charAt(i)));
        }
        return lower.toString();
    }
}
