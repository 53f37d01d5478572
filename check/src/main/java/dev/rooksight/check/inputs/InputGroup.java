package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Group;
import java.util.Locale;

/** The parts into which an exercise's inputs fall. All but the last are parts of a mark. */
public enum InputGroup {
    EXAMPLES("The examples"),
    TYPICAL("Middling sizes and values"),
    EDGES("Empty, single, all equal, and values at their bounds"),
    LARGE("The largest inputs"),
    /** Those that only the whole check has. */
    OTHER("");

    private final String description;

    InputGroup(String description) {
        this.description = description;
    }

    public Group group() {
        return new Group(name().toLowerCase(Locale.ROOT), description);
    }
}
