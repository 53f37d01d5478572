package dev.rooksight.run.locate;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.run.driver.Driver;
import dev.rooksight.run.driver.DriverSolution;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.OwnFiles;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.process.Workspaces;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.UnaryOperator;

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
    /** Builds these texts in place of the solution's files, in a workspace of their own, and works with the result. */
    <T> T run(List<Source> texts, SourceCode code, Function<Solution, T> work) throws IOException {
        return use(workspace -> {
            OwnFiles copies = own.copyTo(workspace.file("edited"), workspace);
            Candidates.write(texts, workspace, copies.solution(), UnaryOperator.identity());
            workspace.give(copies);
            Program program = language.buildTrusted(
                    new Source(copies.solution(), texts.get(0).text()), signature, workspace);
            return work.apply(new DriverSolution(driver(program, workspace), code, threads));
        });
    }

    /** With limits of its own, since a hang shortens the timeouts after it. */
    Driver driver(Program program, Workspace workspace) {
        return new Driver(language, program, signature, workspace, new Limits(timeout, exercise.work()));
    }
}
