package dev.rooksight.check.exercise;

/** An input and its right answer. They travel together, so only an {@link Exercise} needs to know how to solve one. */
public record Case(Input input, Value expected) {
    /** How many elements the two have. */
    public int size() {
        return input.size() + expected.size();
    }
}
