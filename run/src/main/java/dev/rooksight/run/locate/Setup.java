package dev.rooksight.run.locate;

import dev.rooksight.check.boards.Exercise;
import dev.rooksight.run.driver.Driver;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.process.Workspaces;
import java.time.Duration;
import java.util.concurrent.atomic.LongAdder;

/**
 * How a solution is run during a search: as it was in its check.
 *
 * @param threads how many processes it may have at once
 * @param editsTried counted up, for a progress line
 */
public record Setup(
        Language language,
        String method,
        Exercise exercise,
        Duration timeout,
        int threads,
        Workspaces workspaces,
        LongAdder editsTried) {
    /** With limits of its own, since a hang shortens the timeouts after it. */
    Driver driver(Program program, String calledMethod, Workspace workspace) {
        return new Driver(
                language,
                program,
                calledMethod,
                workspace,
                new Limits(timeout, exercise.typical().squares()));
    }
}
