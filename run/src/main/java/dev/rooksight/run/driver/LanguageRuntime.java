package dev.rooksight.run.driver;

import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The half of a language that a {@link Driver} needs: how its programs run, and how they fail. */
public interface LanguageRuntime {
    String name();

    Literal literal();

    /** Whether its runtime uses these words for an index that is out of range. */
    boolean isBadIndex(String crash);

    /** What its driver can record of a solution. */
    Tracing tracing();

    /** The command for the modes that trace. */
    default List<String> tracingCommand(Program program, Mode mode, Workspace workspace) throws IOException {
        return program.command();
    }

    default void setEnvironment(Map<String, String> environment, Mode mode) {}

    /** Why its process died, if what it printed last tells. */
    default Optional<Reply> crashIn(String printed) {
        return Optional.empty();
    }

    /** The reply for an error in its runtime's own words. */
    default Reply crash(Diagnostic error) {
        return Reply.of(
                isBadIndex(error.words()) ? Reply.Kind.BAD_INDEX : Reply.Kind.CRASH, error.words(), error.location());
    }

    /** Whether a negative index counts from the far end. */
    default boolean hasNegativeIndexes() {
        return false;
    }
}
