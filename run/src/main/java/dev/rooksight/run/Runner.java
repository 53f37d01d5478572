package dev.rooksight.run;

import dev.rooksight.Board;
import dev.rooksight.check.Task;
import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.report.Report;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.language.Languages;
import dev.rooksight.run.language.Source;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a file or a command into a {@link Solution}, checks it, and cleans up. Several threads may use it at once. */
public final class Runner {
    private final Task task;
    private final Checker checker;
    private final String method;
    private final Duration timeout;
    private final int threads;
    private final @Nullable Board board;

    /**
     * @param threads how many processes one solution may have at once
     * @param board the only board to try, if there is one
     */
    public Runner(Task task, String method, Duration timeout, int threads, @Nullable Board board) {
        this.task = task;
        this.method = method;
        this.timeout = timeout;
        this.threads = threads;
        this.board = board;
        checker = new Checker(task);
    }

    /** How many replies have come so far, for a progress line. */
    public long replies() {
        return checker.replies();
    }

    /**
     * Checks a file by its language's driver.
     *
     * @throws IOException if the temporary folder fails
     */
    public Report checkFile(Path file) throws IOException {
        SourceCode code = SourceCode.UNKNOWN;
        try (Workspace workspace = new Workspace()) {
            Language language = Languages.of(file.toString())
                    .orElseThrow(() -> CheckAbortedException.unrunnable("Its extension is not " + Languages.extensions()
                            + ". Other languages go through --command."));
            Source source = Source.read(file);
            code = new SourceCode(source.text().lines().toList(), List.of(), "");
            Driver driver =
                    new Driver(language, language.build(source, method, workspace), method, workspace, limits());
            return check(new DriverSolution(driver, code.lines(), threads));
        } catch (CheckAbortedException e) {
            return Report.aborted(e, 0, code);
        }
    }

    /**
     * Checks a shell command, which may take a file.
     *
     * @throws IOException if the temporary folder fails
     */
    public Report checkCommand(String command, @Nullable Path file) throws IOException {
        try (Workspace workspace = new Workspace()) {
            return check(
                    new CommandSolution(ShellCommand.prepare(command, file, workspace), workspace, limits(), threads));
        }
    }

    private Limits limits() {
        return new Limits(timeout, task.squares());
    }

    private Report check(Solution solution) throws IOException {
        try {
            return board == null ? checker.check(solution) : checker.check(solution, board);
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }
}
