package dev.rooksight.run.language;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import java.util.stream.Collectors;

/**
 * How a language spells the types of a {@link Signature}.
 *
 * @param array with {@code %s} for the type of its elements
 */
public record TypeNames(String integer, String character, String array) {
    public String of(Type type) {
        String name = switch (type.element()) {
            case INT -> integer;
            case CHAR -> character;
        };
        for (int dimension = 0; dimension < type.dimensions(); dimension++) {
            name = array.formatted(name);
        }
        return name;
    }

    public String resultOf(Signature signature) {
        return of(signature.result());
    }

    /** Each in this format, which takes its type and then its name, with commas between them. */
    public String parametersOf(Signature signature, String format) {
        return signature.parameters().stream()
                .map(parameter -> format.formatted(of(parameter.type()), parameter.name()))
                .collect(Collectors.joining(", "));
    }
}
