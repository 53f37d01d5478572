package dev.rooksight.check.finding;

import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.solution.Reply;
import java.util.List;

/** What is known of why the solution fails. */
public sealed interface Cause extends Finding {
    /** The names of the mistakes, such as {@code keeps-state}, if this proves any. */
    default List<String> names() {
        return List.of();
    }

    /** One that only some exercise can find. */
    non-sealed interface Own extends Cause, Finding.Own {}

    /** It always gives this answer, as the starter does. */
    record NotWritten(Value answer) implements Cause {}

    record KeepsState() implements Cause {
        @Override
        public List<String> names() {
            return List.of("keeps-state");
        }
    }

    /** Given the failing input twice in one run, it first gave this other reply. */
    record DiffersWhenRepeated(Reply first) implements Cause {}

    /** The input failed after others. Given that input alone, it gave this other reply. */
    record DiffersWhenAlone(Reply alone) implements Cause {}

    /** Its crashes took too long to wait for. */
    record SlowCrashes() implements Cause {}
}
