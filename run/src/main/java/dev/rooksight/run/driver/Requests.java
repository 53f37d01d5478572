package dev.rooksight.run.driver;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.solution.Inputs;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines that one process of a driver is given, as the {@link Protocol} has them. */
record Requests(int count, Stream<byte[]> lines) {
    private static final char END_OF_ROW = 0x1E;

    /** For the solution as it was written. */
    static Requests of(Inputs inputs, Signature signature) {
        return new Requests(inputs.size(), inputs.encoded(input -> line("", input, signature)));
    }

    /** All of the file. */
    Stream<byte[]> text(Signature signature) {
        String types = Stream.concat(
                        Stream.of(signature.result()),
                        signature.parameters().stream().map(Signature.Parameter::type))
                .map(type -> type.element().name().substring(0, 1).toLowerCase(Locale.ROOT) + type.dimensions())
                .collect(Collectors.joining(" ", "", "\n"));
        return Stream.concat(Stream.of(types.getBytes(StandardCharsets.ISO_8859_1)), lines);
    }

    static byte[] line(String version, Input input, Signature signature) {
        StringBuilder line = new StringBuilder(128).append(version);
        for (int index = 0; index < input.arguments().size(); index++) {
            append(
                    line.append('\t'),
                    input.arguments().get(index),
                    signature.parameters().get(index).type());
        }
        return line.append('\n').toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    private static void append(StringBuilder line, Value value, Type type) {
        if (value instanceof Value.CharGrid grid) {
            for (char[] row : grid.rows()) {
                line.append(row).append(END_OF_ROW);
            }
        } else if (value instanceof Value.Array array) {
            Type itemType = type.item();
            String end =
                    itemType.hasLength() ? String.valueOf(END_OF_ROW) : type.element() == Type.Element.CHAR ? "" : ",";
            for (Value item : array.items()) {
                append(line, item, itemType);
                line.append(end);
            }
        } else {
            line.append(value instanceof Value.Text text ? text.text() : value.toString());
        }
    }
}
