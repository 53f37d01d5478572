package dev.rooksight.run.locate;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.run.driver.Driver;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.OwnFiles;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.process.Workspaces;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.LongAdder;

/**
 * How a solution and its edited versions are run during a search.
 *
 * @param failing the case that the report shows
 * @param threads how many processes it may have at once
 * @param editsTried counted up, for a progress line
 */
public record Setup(
        Language language,
        Signature signature,
        Exercise exercise,
        Case failing,
        Duration timeout,
        int threads,
        Workspaces workspaces,
        OwnFiles own,
        LongAdder editsTried) {
    String method() {
        return signature.method();
    }

    /** Does the work in a new workspace, which has copies of the solution's files. */
    <T> T use(Workspaces.Work<T> work) throws IOException {
        return workspaces.use(workspace -> {
            workspace.give(own);
            workspace.setVariable("ROOK_EDITED", "1");
            return work.apply(workspace);
        });
    }
    /** With limits of its own, since a hang shortens the timeouts after it. */
    Driver driver(Program program, Workspace workspace) {
        return new Driver(language, program, signature, workspace, new Limits(timeout, exercise.work()));
    }
}
