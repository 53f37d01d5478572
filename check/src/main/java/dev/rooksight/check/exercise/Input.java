package dev.rooksight.check.exercise;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The arguments of one call, in the order of the {@link Signature}. */
public record Input(List<Value> arguments) {
    public static Input of(char[][] grid) {
        return new Input(List.of(new Value.CharGrid(grid)));
    }

    /** The argument of a method that takes one grid of characters. */
    public Value.CharGrid grid() {
        return (Value.CharGrid) arguments.get(0);
    }

    /** One that a solution may change. */
    public Input copy() {
        return new Input(arguments.stream().map(Value::copy).toList());
    }

    public int size() {
        return arguments.stream().mapToInt(Value::size).sum();
    }

    /** Its arguments by the names of their parameters, in order. */
    public Map<String, Value> byName(Signature signature) {
        Map<String, Value> named = new LinkedHashMap<>();
        signature.parameters().forEach(parameter -> named.put(parameter.name(), arguments.get(named.size())));
        return named;
    }

    /** One object, with a member for each parameter. */
    public String toJson(Signature signature) {
        return byName(signature).entrySet().stream()
                .map(each -> new Value.Text(each.getKey()) + ":" + each.getValue())
                .collect(Collectors.joining(",", "{", "}"));
    }
}
