package dev.rooksight.run;

import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.diagnose.GroupScoring;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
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
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.facts.RunFacts;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.language.OwnFileFinder;
import dev.rooksight.run.language.Signatures;
import dev.rooksight.run.locate.Locator;
import dev.rooksight.run.locate.OperatorSet;
import dev.rooksight.run.locate.SearchListener;
import dev.rooksight.run.locate.Setup;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.OwnFiles;
import dev.rooksight.run.process.Sandbox;
import dev.rooksight.run.process.Sandboxing;
import dev.rooksight.run.process.Workspaces;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes a file or a command into a {@link Solution}, checks it, and cleans up. Several threads may use it at once. An
 * {@link IOException} means that the temporary folder failed.
 */
public final class Runner {
    public record Graded(Report report, GroupScoring.Result groups) {}

    private final Exercise exercise;
    private final Checker checker;
    private final @Nullable String method;
    private final Signature signature;
    private final Duration timeout;
    private final int threads;

    private final Sandboxing sandboxing;
    private final Workspaces workspaces;
    private final LongAdder editsTried;

    /** This one, and those for other tasks that share its processes and its counts. */
    private final Map<Exercise, Runner> byTask;

    private final Set<Path> withheld;

    /**
     * @param method the name to call, in place of the exercise's own
     * @param threads how many processes one solution may have at once
     */
    public Runner(Exercise exercise, @Nullable String method, Duration timeout, int threads, Sandboxing sandboxing) {
        this.exercise = exercise;
        this.method = method;
        this.timeout = timeout;
        this.threads = threads;
        signature = signatureOf(exercise, method);
        this.sandboxing = sandboxing;
        workspaces = new Workspaces(
                sandboxing == Sandboxing.ALL ? Sandbox.ifAvailable().orElseThrow() : null);
        editsTried = new LongAdder();
        checker = new Checker(exercise);
        withheld = ConcurrentHashMap.newKeySet();
        byTask = new ConcurrentHashMap<>(Map.of(exercise, this));
    }

    private Runner(Runner like, Exercise exercise) {
        this.exercise = exercise;
        checker = new Checker(exercise);
        method = like.method;
        timeout = like.timeout;
        threads = like.threads;
        signature = signatureOf(exercise, method);
        sandboxing = like.sandboxing;
        workspaces = like.workspaces;
        editsTried = like.editsTried;
        byTask = like.byTask;
        withheld = like.withheld;
    }

    private static Signature signatureOf(Exercise exercise, @Nullable String method) {
        return method == null ? exercise.signature() : exercise.signature().named(method);
    }

    public Exercise exercise() {
        return exercise;
    }

    public boolean isSandboxed() {
        return workspaces.areSandboxed();
    }

    public Signature signature() {
        return signature;
    }

    /** Keeps these files, such as a model solution, out of every solution's sandbox. They are given by their real paths. */
    public void withhold(Collection<Path> files) {
        withheld.addAll(files);
    }

    /** The same for another task. Cancelling either cancels both. */
    public Runner forTask(Exercise other) {
        return byTask.computeIfAbsent(other, unused -> new Runner(this, other));
    }

    /** How many replies have come so far, for a progress line. */
    public long replies() {
        return byTask.values().stream()
                .mapToLong(each -> each.checker.replies())
                .sum();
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
            return Report.aborted(
                    exercise, new Problem.Other(Verdict.UNRUNNABLE, reason, List.of()), 0, SourceCode.UNKNOWN);
        }
        return check(file, language, null, detail, (report, solution) -> GroupScoring.Result.NONE)
                .report()
                .withOptionAdvice();
    }

    /** Checks a file, and tries it on each group. All that is in the folder is its own. */
    public Graded grade(Path file, Language language, Path folder, Detail detail) throws IOException {
        return check(file, language, folder, detail, GroupScoring::of);
    }

    /** The report of {@link #checkFile}, with what the search for the faulty lines finds, if there is any to make. */
    public Report locate(Path file, Report report, boolean withFix) throws IOException {
        Language language = Languages.of(file.toString()).orElse(null);
        return language == null ? report : locate(file, language, null, report, withFix);
    }

    /** The same for a file that was graded, with its folder. */
    public Report locate(Path file, Language language, @Nullable Path folder, Report report, boolean withFix)
            throws IOException {
        return locate(file, language, folder, report, withFix, operator -> true, SearchListener.NONE);
    }

    /** The same with only some operators, for measuring what each is worth. */
    public Report locate(
            Path file,
            Language language,
            @Nullable Path folder,
            Report report,
            boolean withFix,
            Predicate<Operator> allowed,
            SearchListener listener)
            throws IOException {
        if (exercise.onlyCase().isPresent() || !Locator.isWanted(report)) {
            return report;
        }
        Source source = new Source(file, Source.textOf(file));
        // The file may have been saved since it was checked.
        if (!source.text().lines().toList().equals(report.code().lines())) {
            return report;
        }
        OwnFiles own = ownFiles(source, language, folder);
        Sandbox sandbox = sandboxing.sandbox();
        boolean runsAnyCode = sandbox != null || sandboxing == Sandboxing.NONE;
        return report.with(workspaces.<SearchResult>usePart(sandbox, part -> {
            Setup setup = new Setup(
                    language,
                    signature,
                    exercise,
                    Objects.requireNonNull(report.shown()).trial().asked(),
                    timeout,
                    threads,
                    part,
                    own,
                    editsTried);
            OperatorSet operators = OperatorSet.of(language, exercise).only(allowed);
            return new Locator(setup, checker, runsAnyCode, operators, listener).locate(report, withFix);
        }));
    }

    private OwnFiles ownFiles(Source source, Language language, @Nullable Path folder) throws IOException {
        OwnFiles own = folder != null
                ? OwnFileFinder.all(source.file(), folder)
                : OwnFileFinder.find(source, language, this::isSolution);

        return own.without(withheld).reachable();
    }

    private boolean isSolution(Path file) {
        return Languages.of(file.toString())
                .filter(language ->
                        Files.isRegularFile(file) && language.defines(Source.textOf(file), signature.method()))
                .isPresent();
    }

    /** Checks a shell command, which may take a file. */
    public Report checkCommand(String command, @Nullable Path file) throws IOException {
        return workspaces
                .use(workspace -> checker.check(
                        new CommandSolution(
                                ShellCommand.prepare(command, file, withheld, workspace),
                                exercise,
                                workspace,
                                limits(),
                                threads),
                        Detail.REPORT))
                .withOptionAdvice();
    }

    /** Ends every check, present and to come, and their processes. What they then return or throw means nothing. */
    public void cancel() {
        workspaces.cancel();
    }

    /**
     * @param folder one that is all the solution's own, if it is a student's
     * @param groups finds those that it passes, while it is still built
     */
    private Graded check(
            Path file,
            Language language,
            @Nullable Path folder,
            Detail detail,
            BiFunction<Report, Solution, GroupScoring.Result> groups)
            throws IOException {
        SourceCode code = SourceCode.UNKNOWN;
        try {
            Source written = Source.read(file);
            OwnFiles own = ownFiles(written, language, folder);
            Source source = workspaces.areSandboxed() ? new Source(own.solution(), written.text()) : written;
            SourceCode whole = withHelpers(source, language, own);
            code = whole;
            return workspaces.use(workspace -> {
                OwnFiles given = workspace.give(own);
                Source built = workspace.isSandboxed() ? new Source(given.solution(), source.text()) : source;
                Program program = folder == null
                        ? language.build(built, signature, workspace)
                        : language.buildWithLimits(built, signature, workspace);
                Solution solution = new DriverSolution(
                        new Driver(language, program, signature, workspace, limits()), whole, threads);
                Report report =
                        explained(checker.check(solution, detail), language).withRemarks(program.remarks());
                if (report.verdict() == Verdict.WRONG && language.isStarter(source.text(), signature)) {
                    report = report.asStarter();
                }
                GroupScoring.Result passed = groups.apply(report, solution);
                return new Graded(RunFacts.addTo(report, language, solution), passed);
            });
        } catch (CheckAbortedException e) {
            Report aborted =
                    explained(Report.aborted(exercise, e.problem(), 0, code).withRule(), language);
            return new Graded(RunFacts.addTo(aborted, language, null), GroupScoring.Result.NONE);
        }
    }

    private Report explained(Report report, Language language) {
        return report.problem()
                .map(problem -> report.withProblem(Signatures.explain(
                        problem,
                        language,
                        signature,
                        String.join("\n", report.code().lines()))))
                .orElse(report);
    }

    /** A report shows no file that the sandbox would hide. */
    private SourceCode withHelpers(Source source, Language language, OwnFiles own) {
        Map<String, List<String>> helpers = new LinkedHashMap<>();
        HelperFiles.with(source.file(), language).stream()
                .skip(1)
                .filter(file -> !workspaces.areSandboxed() || own.files().contains(file))
                .forEach(file -> helpers.put(
                        HelperFiles.nameOf(file, source),
                        Source.textOf(file).lines().toList()));
        return SourceCode.of(source.text().lines().toList(), helpers);
    }

    private Limits limits() {
        return new Limits(timeout, exercise.work());
    }
}
