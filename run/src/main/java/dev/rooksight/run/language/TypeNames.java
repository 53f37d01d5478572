package dev.rooksight.run.language;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import java.util.stream.Collectors;

/**
 * How a language spells the types of a {@link Signature}.
 *
 * @param array with {@code %s} for the type of its elements
 */
public record TypeNames(String integer, String real, String truth, String character, String string, String array) {

    public String of(Type type) {
        if (type.isArray()) {
            return array.formatted(of(type.item()));
        }
        return switch (type.element()) {
            case INT -> integer;
            case DOUBLE -> real;
            case BOOLEAN -> truth;
            case CHAR -> character;
            case STRING -> string;
        };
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
