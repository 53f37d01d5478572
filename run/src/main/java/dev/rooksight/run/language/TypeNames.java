package dev.rooksight.run.language;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How a language spells the types of a {@link Signature}.
 *
 * @param elements its names for int, double, boolean, char and String
 * @param array with {@code %s} for the type of its elements
 */
public record TypeNames(List<String> elements, String array) {
    public TypeNames(String elements, String array) {
        this(List.of(elements.split(" ", -1)), array);
    }

    public String of(Type type) {
        return type.isArray() ? array.formatted(of(type.item())) : elements.get(type.element().ordinal());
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
