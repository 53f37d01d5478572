package dev.rooksight.run.language.java;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes a method's arguments of a request's bytes, as {@code Protocol} has them. A parameter may be a {@code List} where the
 * signature has an array. It runs beside {@link JavaDriver}.
 */
final class JavaArguments {
    private static final byte END_OF_ROW = 0x1E;

    private final byte[] bytes;
    private final char element;

    private JavaArguments(byte[] bytes, char element) {
        this.bytes = bytes;
        this.element = element;
    }

    /** @param types those of the protocol: the result's, and then the parameters' */
    static boolean fit(Type[] parameters, String[] types) {
        boolean fit = parameters.length == types.length - 1;
        for (int index = 0; fit && index < parameters.length; index++) {
            fit = fits(parameters[index], types[index + 1].charAt(0), types[index + 1].charAt(1) - '0');
        }
        return fit;
    }

    private static boolean fits(Type parameter, char element, int dimensions) {
        if (dimensions > 0) {
            Type item = itemOf(parameter);
            return !item.equals(void.class) && fits(item, element, dimensions - 1);
        }
        List<Type> allowed = switch (element) {
            case 'i' -> List.of(int.class, Integer.class, long.class, Long.class);
            case 'd' -> List.of(double.class, Double.class);
            case 'b' -> List.of(boolean.class, Boolean.class);
            case 'c' -> List.of(char.class, Character.class);
            default -> List.of(String.class);
        };
        return allowed.contains(parameter);
    }

    /** It is void for what is neither an array nor a list. */
    private static Type itemOf(Type type) {
        if (type instanceof ParameterizedType list) {
            return ((Class<?>) list.getRawType()).isAssignableFrom(ArrayList.class)
                    ? list.getActualTypeArguments()[0]
                    : void.class;
        }
        return type instanceof Class<?> array && array.isArray() ? array.getComponentType() : void.class;
    }

    /** One argument, for a parameter that fits. */
    static Object read(byte[] bytes, int from, int to, String type, Type parameter) {
        return new JavaArguments(bytes, type.charAt(0)).read(from, to, type.charAt(1) - '0', parameter);
    }

    private Object read(int from, int to, int dimensions, Type type) {
        if (dimensions == 0) {
            return single(from, to, type);
        } else if (type.equals(char[][].class)) {
            return grid(from, to);
        }
        boolean hasEnds = dimensions > 1 || element != 'c';
        byte end = dimensions > 1 || element == 's' ? END_OF_ROW : (byte) ',';
        Type itemType = itemOf(type);
        List<Object> items = new ArrayList<>();
        for (int start = from, stop; start < to; start = hasEnds ? stop + 1 : stop) {
            stop = hasEnds ? find(end, start) : start + 1;
            items.add(read(start, stop, dimensions - 1, itemType));
        }
        if (!(type instanceof Class<?>)) {
            return items;
        }
        Object array = Array.newInstance((Class<?>) itemType, items.size());
        for (int index = 0; index < items.size(); index++) {
            if (array instanceof int[] numbers) {
                numbers[index] = (Integer) items.get(index);
            } else {
                Array.set(array, index, items.get(index));
            }
        }
        return array;
    }

    private Object single(int from, int to, Type type) {
        String text = new String(bytes, from, to - from, StandardCharsets.ISO_8859_1);
        return switch (element) {
            case 'i' ->
                type.equals(long.class) || type.equals(Long.class)
                        ? (Object) Long.valueOf(text)
                        : (Object) Integer.valueOf(text);
            case 'd' -> Double.valueOf(text);
            case 'b' -> Boolean.valueOf(text);
            case 'c' -> Character.valueOf(text.charAt(0));
            default -> text;
        };
    }

    /** A check may have hundreds of thousands of these, so they take the shortest way. */
    private char[][] grid(int from, int to) {
        int width = from == to ? 0 : find(END_OF_ROW, from) - from;
        char[][] grid = new char[(to - from) / (width + 1)][];
        for (int row = 0, at = from; row < grid.length; row++, at += width + 1) {
            char[] cells = new char[width];
            for (int column = 0; column < width; column++) {
                cells[column] = (char) bytes[at + column];
            }
            grid[row] = cells;
        }
        return grid;
    }

    private int find(byte wanted, int from) {
        while (bytes[from] != wanted) {
            from++;
        }
        return from;
    }
}
