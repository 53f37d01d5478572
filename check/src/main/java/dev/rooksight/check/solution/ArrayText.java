package dev.rooksight.check.solution;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Splits a variable's value, as a driver writes it for a step, into the cells of an array. */
public final class ArrayText {
    private ArrayText() {}

    /** One row for an array, and several for an array of arrays. None for an empty one, or for any other value. */
    public static List<List<String>> rows(String value) {
        List<String> items = value.startsWith("[") ? items(value) : List.of();
        if (items.stream().anyMatch(ArrayText::isRow)) {
            return items.stream()
                    .map(item -> isRow(item) ? items(item) : List.of(item))
                    .toList();
        }
        return items.isEmpty() ? List.of() : List.of(items);
    }

    /** How many items an array has. None for any other value, or for one that was cut short. */
    public static OptionalInt length(String value) {
        return isRow(value) && !isCutShort(value) ? OptionalInt.of(items(value).size()) : OptionalInt.empty();
    }

    public static boolean isCutShort(String value) {
        return value.endsWith("...");
    }

    /** Python's tuples have round brackets. */
    private static boolean isRow(String item) {
        return item.startsWith("[") || item.startsWith("(");
    }

    /** What stands between the commas of the outer brackets. A value that was cut short has no closing one. */
    private static List<String> items(String text) {
        List<String> items = new ArrayList<>();
        int start = 1;
        int depth = 0;
        char quote = 0;
        for (int at = 1; at < text.length() && depth >= 0; at++) {
            char letter = text.charAt(at);
            if (quote != 0) {
                at += letter == '\\' ? 1 : 0;
                quote = letter == quote ? 0 : quote;
                continue;
            }
            quote = letter == '"' || letter == '\'' ? letter : 0;
            depth += "[({".indexOf(letter) >= 0 ? 1 : "])}".indexOf(letter) >= 0 ? -1 : 0;
            if (depth < 0 || (depth == 0 && letter == ',')) {
                items.add(text.substring(start, at).strip());
                start = at + 1;
            }
        }
        items.add(
                depth < 0 ? "" : text.substring(Math.min(start, text.length())).strip());
        items.removeIf(String::isEmpty);
        return items;
    }
}
