package dev.rooksight.run.language.java;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A variable's value as short text. It calls no method that the user could have written. It runs beside {@link JavaDriver}. */
final class JavaValues {
    private static final int MAX_LENGTH = 120;
    private static final int MAX_DEPTH = 3;

    /** Any other may be a view of one of the user's own. */
    private static final Pattern PLAIN_COLLECTION = Pattern.compile(
            "java\\.util\\.(Array(List|Deque)|Arrays\\$ArrayList|ImmutableCollections\\$.*|LinkedList|Stack|Vector|PriorityQueue|(Linked)?Hash(Set|Map)|Tree(Set|Map))");

    private final StringBuilder text = new StringBuilder();

    private JavaValues() {}

    static String of(@Nullable Object value) {
        JavaValues values = new JavaValues();
        values.add(value, 0);
        String text = values.isFull() ? values.text.substring(0, MAX_LENGTH - 3) + "..." : values.text.toString();
        return text.replace("\t", "\\t")
                .replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace("\0", "\\0");
    }

    /** The fields that one of the user's classes declares: those of an object, or with null those that are static. */
    static Map<String, @Nullable Object> fields(Class<?> type, @Nullable Object owner) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == (owner == null)
                    && !field.isSynthetic()
                    && field.trySetAccessible()) {
                try {
                    fields.put(field.getName(), field.get(owner));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return fields;
    }

    private boolean isFull() {
        return text.length() > MAX_LENGTH;
    }

    private void add(@Nullable Object value, int depth) {
        boolean isLibrarys = value == null || value.getClass().getClassLoader() == null;
        if (value instanceof Character) {
            text.append(value.equals('\'') || value.equals('\\') ? "'\\" : "'")
                    .append(value)
                    .append('\'');
        } else if (value instanceof String || value instanceof StringBuilder) {
            text.append('"')
                    .append(value.toString().replace("\\", "\\\\").replace("\"", "\\\""))
                    .append('"');
        } else if (value == null || (isLibrarys && (value instanceof Number || value instanceof Boolean))) {
            text.append(value);
        } else if (value instanceof Enum<?> constant) {
            text.append(constant.name());
        } else if (depth == MAX_DEPTH) {
            text.append("...");
        } else if (value.getClass().isArray()) {
            List<Object> items = new ArrayList<>();
            for (int index = 0; index < Math.min(MAX_LENGTH, Array.getLength(value)); index++) {
                items.add(Array.get(value, index));
            }
            addAll("[", items, "]", depth);
        } else if (!isLibrarys) {
            addAll(
                    value.getClass().getSimpleName() + "{",
                    fields(value.getClass(), value).entrySet(),
                    "}",
                    depth);
        } else if (!PLAIN_COLLECTION.matcher(value.getClass().getName()).matches()) {
            text.append(value.getClass().getSimpleName());
        } else if (value instanceof Map<?, ?> map) {
            addAll("{", map.entrySet(), "}", depth);
        } else if (value instanceof Collection<?> items) {
            addAll("[", items, "]", depth);
        }
    }

    private void addAll(String opener, Collection<?> items, String closer, int depth) {
        text.append(opener);
        for (Iterator<?> each = items.iterator(); each.hasNext() && !isFull(); ) {
            Object item = each.next();
            if (closer.equals("}") && item instanceof Map.Entry<?, ?> entry) {
                if (opener.equals("{")) {
                    add(entry.getKey(), depth + 1);
                } else {
                    text.append(entry.getKey());
                }
                text.append('=');
                item = entry.getValue();
            }
            add(item, depth + 1);
            text.append(each.hasNext() ? ", " : "");
        }
        text.append(closer);
    }
}
