package dev.rooksight.run.language.java;

import java.lang.reflect.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes what a method returned as the protocol's line. It runs beside {@link JavaDriver}. */
final class JavaAnswers {
    private JavaAnswers() {}

    /** @param type the protocol's, of the result */
    static String line(@Nullable Object answer, String type) {
        StringBuilder json = new StringBuilder();
        if (append(json, answer, type.charAt(0), type.charAt(1) - '0')) {
            return json.toString();
        } else if (answer instanceof List<?>
                || (answer != null && answer.getClass().isArray())) {
            return "?" + JavaValues.of(answer);
        }
        return answer instanceof String ? "?\"" + answer + "\"" : "?" + answer;
    }

    /** Whether it has that type. */
    private static boolean append(StringBuilder json, @Nullable Object value, char element, int dimensions) {
        if (value == null) {
            return false;
        } else if (dimensions > 0) {
            return appendItems(json, value instanceof List<?> list ? list.toArray() : value, element, dimensions - 1);
        } else if (value instanceof String || value instanceof Character) {
            appendString(json, value.toString());
            return element == 'c' || element == 's';
        }
        json.append(value);
        boolean isWhole =
                value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte;
        return switch (element) {
            case 'i' -> isWhole;
            case 'd' -> isWhole || value instanceof Double || value instanceof Float;
            default -> element == 'b' && value instanceof Boolean;
        };
    }

    private static boolean appendItems(StringBuilder json, Object array, char element, int dimensions) {
        if (!array.getClass().isArray()) {
            return false;
        }
        json.append('[');
        for (int index = 0, length = Array.getLength(array); index < length; index++) {
            Object item = array instanceof int[] numbers ? (Object) numbers[index] : Array.get(array, index);
            if (!append(index == 0 ? json : json.append(','), item, element, dimensions)) {
                return false;
            }
        }
        json.append(']');
        return true;
    }

    private static void appendString(StringBuilder json, String text) {
        json.append('"');
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                json.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
            } else {
                json.append(letter);
            }
        }
        json.append('"');
    }
}
