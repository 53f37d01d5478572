package dev.rooksight.check.exercise;

import java.util.List;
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

    /** Each argument begins a line. */
    @Override
    public String toString() {
        return arguments.stream().map(Value::toString).collect(Collectors.joining("\n"));
    }
}
