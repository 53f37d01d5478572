package dev.rooksight.check.finding;

import dev.rooksight.check.solution.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the run on the failing input proves about one line. It needs no search, and does not say that the line is at fault. */
public sealed interface RunFact extends Finding {
    /** It may not be {@linkplain Location#isKnown known}. */
    Location at();

    /**
     * A variable of the solution.
     *
     * @param items how many it has, if it is a list that the line indexes
     */
    record Variable(String name, String value, @Nullable Integer items) {}

    /** The variables that the line uses, as they were when it crashed. */
    record ValuesAtCrash(@Override Location at, List<Variable> variables) implements RunFact {}

    /** The line uses a name that does not exist. */
    record NearestName(@Override Location at, String unknown, String nearest) implements RunFact {}

    /**
     * A function gave no value, and this is the last line that it ran.
     *
     * @param helper its name; empty for the method itself
     * @param fellOffEnd whether it is certain that it met no {@code return}
     */
    record NoResult(@Override Location at, String helper, boolean fellOffEnd) implements RunFact {}

    /** A call gave the language's word for nothing, such as {@code None}. */
    record CallGaveNothing(@Override Location at, String call, String nothing) implements RunFact {}

    record PrintedAnswer(@Override Location at) implements RunFact {}

    /**
     * It was seen to go round and round the loop that starts on the line.
     *
     * @param constant the variables of the loop's test that kept their values
     * @param changing the names of those that did not
     */
    record EndlessLoop(@Override Location at, List<Variable> constant, List<String> changing) implements RunFact {}

    /** It is stuck in the loop that starts on the line, and no line of that assigns to any variable of its test. */
    record TestNeverAssigned(@Override Location at, List<String> names) implements RunFact {}

    /** The line changed a list, and the loop that walks the list then went on. */
    record ChangedWhileWalked(@Override Location at, String list, Location loop) implements RunFact {}
}
