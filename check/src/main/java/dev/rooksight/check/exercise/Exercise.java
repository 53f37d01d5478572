package dev.rooksight.check.exercise;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One function from values to a value, and the cases on which a solution of it is checked. Every list of cases is the same on each
 * run. It makes a case anew whenever that is asked for, since a solution may change its input.
 */
public interface Exercise {
    /** That by which it is chosen, or else its title. */
    String name();

    Signature signature();

    Wording wording();

    /** Those of the whole check, the simplest first. */
    List<Case> cases();

    /** Those that a report counts, which the learner knows from the statement. There may be none. */
    List<Case> examples();

    /** The parts of a mark, with {@link Group#wholeCheck} last. */
    List<Group> groups();

    /** Those of any group but the whole check. */
    List<Case> cases(Group group);

    /** For screening edits. */
    Sample sample();

    /** The same, where the case that is known to fail tells what else is needed to see its fault. */
    default Sample sample(Case failing) {
        return sample();
    }

    /** Smaller cases, where those of {@link #sample} are slow. They are used if they show the fault. */
    default Optional<Sample> quickSample() {
        return Optional.empty();
    }

    /** About how many elements a solution visits in a typical case. The limits on time and steps grow with it. */
    int work();

    /** Of two failing inputs, the earlier is shown. */
    Comparator<Input> simplestFirst();

    /** An input as a command reads it: a line of JSON. */
    default byte[] lineForCommand(Input input) {
        return (input.toJson(signature()) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /** Whether any input could have this answer. If not, the search takes it for a crash, however near it is. */
    default boolean isPossible(Value answer) {
        return true;
    }

    /** The one case to run and show, right or wrong, if the user has chosen one. */
    default Optional<Case> onlyCase() {
        return Optional.empty();
    }
}
