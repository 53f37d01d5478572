package dev.rooksight.check.exercise;

import java.util.List;
import java.util.stream.Collectors;

/**
 * The method that a solution defines. Each language spells it in its own way.
 *
 * @param isRenamed whether the user gave the method's name, in place of the exercise's own
 */
public record Signature(String method, List<Parameter> parameters, Type result, boolean isRenamed) {
    public record Parameter(String name, Type type) {}

    public Signature(String method, List<Parameter> parameters, Type result) {
        this(method, parameters, result, false);
    }

    public Signature named(String name) {
        return name.equals(method) ? this : new Signature(name, parameters, result, true);
    }

    /** As an exercise's file has it: {@code boolean hasPair(int[] numbers, int target)}. */
    @Override
    public String toString() {
        return parameters.stream()
                .map(parameter -> parameter.type + " " + parameter.name)
                .collect(Collectors.joining(", ", result + " " + method + "(", ")"));
    }
}
