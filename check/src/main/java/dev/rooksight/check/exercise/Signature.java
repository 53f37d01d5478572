package dev.rooksight.check.exercise;

import java.util.List;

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
}
