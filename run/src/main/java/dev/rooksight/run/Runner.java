package dev.rooksight.run;

import dev.rooksight.Board;
import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.boards.Group;
import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.diagnose.GroupScoring;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.run.command.CommandSolution;
import dev.rooksight.run.command.ShellCommand;
import dev.rooksight.run.driver.Driver;
import dev.rooksight.run.driver.DriverSolution;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.locate.Locator;
import dev.rooksight.run.locate.Setup;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.Sandbox;
import dev.rooksight.run.process.Workspaces;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes a file or a command into a {@link Solution}, checks it, and cleans up. Several threads may use it at once. An
 * {@link IOException} means that the temporary folder failed.
 */
public final class Runner {
    /** A report, and the groups of boards that were all answered rightly. */
    public record Graded(Report report, Set<Group> groups) {}

    private final Exercise exercise;
    private final Checker checker;
    private final String method;
    private final Duration timeout;
    private final int threads;
    private final @Nullable Board board;
    private final Workspaces workspaces;
    private final LongAdder editsTried = new LongAdder();

    /**
     * @param threads how many processes one solution may have at once
     * @param board the only board to try, if there is one
     */
    public Runner(
            Exercise exercise,
            String method,
            Duration timeout,
            int threads,
            @Nullable Board board,
            @Nullable Sandbox sandbox) {
        this.exercise = exercise;
        this.method = method;
        this.timeout = timeout;
        this.threads = threads;
        this.board = board;
        workspaces = new Workspaces(sandbox);
        checker = new Checker(exercise);
    }

    /** How many replies have come so far, for a progress line. */
    public long replies() {
        return checker.replies();
    }

    /** How many edits the searches for faulty lines have tried so far. */
    public long editsTried() {
        return editsTried.sum();
    }

    /** Checks a file by its language's driver. */
    public Report checkFile(Path file, Detail detail) throws IOException {
        Language language = Languages.of(file.toString()).orElse(null);
        if (language == null) {
            String reason = Files.exists(file)
                    ? "Its extension is not " + Languages.extensions() + ". Other languages go through --command, "
                            + "with a short adapter such as examples/command/adapter.rb."
                    : Source.NO_FILE;
            return Report.aborted(new Problem.Other(Verdict.UNRUNNABLE, reason, List.of()), 0, SourceCode.UNKNOWN);
        }
        List<Path> readable = workspaces.areSandboxed() ? HelperFiles.forSandbox(file, language, method) : List.of();
        return check(file, language, readable, detail, (report, solution) -> Set.of())
                .report();
    }

    /** Checks a file, and tries it on each group. In a sandbox it sees this folder. */
    public Graded grade(Path file, Language language, Path folder, Detail detail) throws IOException {
        return check(
                file,
                language,
                List.of(folder),
                detail,
                (report, solution) -> GroupScoring.passed(exercise, report.verdict(), solution));
    }

    /** The report of {@link #checkFile}, with what the search for the faulty lines finds, if there is any to make. */
    public Report locate(Path file, Report report, boolean withFix) throws IOException {
        Language language = Languages.of(file.toString()).orElse(null);
        if (language == null) {
            return report;
        }
        List<Path> files = workspaces.areSandboxed()
                ? HelperFiles.forSandbox(file, language, method)
                : HelperFiles.with(file, language);
        return locate(files, language, report, withFix);
    }

    /** The same for a file that was graded, which is the first of these. The others are its helpers. */
    public Report locate(List<Path> files, Language language, Report report, boolean withFix) throws IOException {
        Setup setup = new Setup(language, method, exercise, timeout, threads, workspaces, editsTried);
        return board == null ? Locator.locate(setup, checker, files, report, withFix) : report;
    }

    /** Checks a shell command, which may take a file. */
    public Report checkCommand(String command, @Nullable Path file) throws IOException {
        return workspaces.use(workspace -> check(
                new CommandSolution(ShellCommand.prepare(command, file, workspace), workspace, limits(), threads),
                Detail.REPORT));
    }

    /** Ends every check, present and to come, and their processes. What they then return or throw means nothing. */
    public void cancel() {
        workspaces.cancel();
    }

    /** @param groups finds those that it passes, while it is still built */
    private Graded check(
            Path file,
            Language language,
            List<Path> readable,
            Detail detail,
            BiFunction<Report, Solution, Set<Group>> groups)
            throws IOException {
        SourceCode code = SourceCode.UNKNOWN;
        try {
            Source source = Source.read(file);
            SourceCode whole = withHelpers(source, language, readable);
            code = whole;
            return workspaces.use(workspace -> {
                readable.forEach(workspace::allowReading);
                Program program = language.build(source, method, workspace);
                Solution solution =
                        new DriverSolution(new Driver(language, program, method, workspace, limits()), whole, threads);
                Report report = check(solution, detail).withRemarks(program.remarks());
                return new Graded(report, groups.apply(report, solution));
            });
        } catch (CheckAbortedException e) {
            return new Graded(checker.withRule(Report.aborted(e.problem(), 0, code), board != null), Set.of());
        }
    }

    /** A report shows no file that the sandbox would hide. */
    private SourceCode withHelpers(Source source, Language language, List<Path> readable) {
        Map<String, List<String>> helpers = new LinkedHashMap<>();
        HelperFiles.with(source.file(), language).stream()
                .skip(1)
                .filter(file -> !workspaces.areSandboxed() || readable.stream().anyMatch(file::startsWith))
                .forEach(file -> helpers.put(
                        HelperFiles.nameOf(file, source),
                        Source.textOf(file).lines().toList()));
        return SourceCode.of(source.text().lines().toList(), helpers);
    }

    private Limits limits() {
        return new Limits(timeout, exercise.typical().squares());
    }

    private Report check(Solution solution, Detail detail) {
        return board == null ? checker.check(solution, detail) : checker.check(solution, board, detail);
    }
}
