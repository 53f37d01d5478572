package dev.rooksight.cli.check;

import dev.rooksight.Board;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.cli.check.ReportWriter.Format;
import dev.rooksight.cli.check.SolutionFiles.Named;
import dev.rooksight.cli.exercise.ExerciseOptions;
import dev.rooksight.cli.exercise.NextStep;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.OutputOption;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.run.Languages;
import dev.rooksight.run.Runner;
import dev.rooksight.run.exercise.Exercises;
import dev.rooksight.run.exercise.PracticeExercise;
import dev.rooksight.run.process.Sandboxing;
import dev.rooksight.text.BoardFormatException;
import dev.rooksight.text.BoardReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = {
            "Say whether a solution is right, and if not, where and why.",
            "One solution runs with your rights, unless you add --sandbox. Several solutions, and the edited versions "
                    + "that are tried to find a faulty line, run in a sandbox wherever bubblewrap works."
        },
        footer = {
            "  rook check Solution.java",
            "  rook check Solution.java --watch",
            "  rook check Solution.java -o report.html",
            "  rook check Solution.java --show-fix",
            "  rook check solve.py --board 8/3p4/3R3p/8/8/3p4/8/8",
            "  rook check solution.py --exercise transpose",
            "  rook check attempts/ -o results.xml",
            "  rook check --command 'ruby solve.rb'",
            "  rook check many_rooks.py --size any --rooks 5"
        })
public final class CheckCommand implements Callable<Integer> {
    private static final String CLEAR_SCREEN = "\033[H\033[2J";

    private final Terminal terminal;
    private @Nullable Board board;
    private Summary summary = new Summary();

    /** A solution with what it is to be checked as, or with why its own line cannot be followed. */
    private record Job(
            Named solution, Exercise task, @Nullable Problem badTaskLine) {}

    /** The time is that of its check, without the search. */
    private record Checked(Report report, Duration time) {}

    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(paramLabel = "SOLUTION", description = "A ${sys:rook.languages} file, or a folder of them.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, json, csv, html or junit. By default the extension of -o, or else text.")
    @Nullable
    Format format;

    @Option(names = "--verbose", description = "The whole report: also the pawn map, the input as code, and the reads.")
    boolean verbose;

    @Option(names = "--watch", description = "Check again at each save, until Ctrl-C.")
    boolean watch;

    @Option(
            names = "--command",
            paramLabel = "CMD",
            description = "Check a shell command that reads one input a line and prints one answer a line, as JSON. "
                    + "A SOLUTION goes in place of {}, or at the end.")
    @Nullable
    String command;

    @Option(
            names = "--board",
            paramLabel = "TEXT",
            description = "For the rook: run it on this board only, and show what it read, right or wrong.")
    @Nullable
    String boardText;

    @Mixin
    RunOptions running = new RunOptions();

    @Mixin
    ExerciseOptions options = new ExerciseOptions();

    @Mixin
    OutputOption output = new OutputOption();

    public CheckCommand(Terminal terminal) {
        this.terminal = terminal;
        System.setProperty("rook.languages", Languages.names());
    }

    @Override
    public Integer call() throws InterruptedException {
        options.refuseMisuse(parsed());
        board = boardText == null ? null : board(boardText);
        if (names.isEmpty() && (command == null || command.isBlank())) {
            throw new Failure("nothing to check: give a solution's file, a folder, or --command. "
                    + "This writes a file to begin with:\n  " + terminal.command("start"));
        }
        running.refuseMisuse();
        if (running.locates(false) && (command != null || board != null)) {
            terminal.warning(
                    "there is no search for the faulty lines with " + (board != null ? "--board" : "--command"));
        }
        SolutionFiles files = new SolutionFiles(names, command);
        files.requireAll();
        Sandboxing sandboxing = running.sandboxing(files.areSeveral(), terminal);
        try (Exercises exercises = running.exercises(true)) {
            return watch ? watch(files, exercises, sandboxing) : check(files, exercises, sandboxing, () -> false);
        } catch (Output.Closed e) {
            // The verdicts so far still decide the exit code.
            return summary.exitCode();
        }
    }

    /** A board that was given has its own size, and takes only the rules of the options. */
    private Exercise exercise(ExerciseOptions chosen, Exercises exercises) {
        if (board != null && !chosen.isRook()) {
            throw new Failure(
                    "--board is for the rook alone, and this solution is for " + String.join(" ", chosen.flags()));
        }
        return board == null ? chosen.open(exercises) : chosen.followUp.on(board);
    }

    /** Where the command line names no task, a file may: by its comment, or else by the method that it defines. */
    private Optional<ExerciseOptions> ownOptions(Named solution) {
        Path file = solution.file();
        if (file == null || ExerciseOptions.areIn(parsed())) {
            return Optional.empty();
        }
        boolean mayTell = names.contains(solution.name()) && running.method == null && board == null && command == null;
        return ExerciseOptions.setBy(file).or(() -> mayTell ? ExerciseOptions.definedIn(file) : Optional.empty());
    }

    private Job job(Named solution, Exercise asked, Exercises exercises) {
        try {
            return new Job(
                    solution,
                    ownOptions(solution).map(own -> exercise(own, exercises)).orElse(asked),
                    null);
        } catch (CheckAbortedException badTaskLine) {
            return new Job(solution, asked, badTaskLine.problem());
        }
    }

    /** It ends only by Ctrl-C, or by a failure to write. */
    private int watch(SolutionFiles files, Exercises exercises, Sandboxing sandboxing) throws InterruptedException {
        if (files.watched().isEmpty() && names.isEmpty()) {
            throw new Failure("--watch: the command names no file to watch. Give its file as a SOLUTION");
        }
        Watcher watcher = new Watcher(files::watched);
        boolean redraws = terminal.canRedraw() && format() == Format.TEXT && Output.isStandard(output.file);
        while (true) {
            if (redraws) {
                Output.printWhole(CLEAR_SCREEN, terminal);
            }
            try {
                check(files, exercises, sandboxing, watcher::hasChanged);
                terminal.say("rook: Watching for a save; Ctrl-C stops.");
            } catch (SolutionFiles.NoneFound e) {
                terminal.warning(e.reason() + "\nWatching for one; Ctrl-C stops.");
            } catch (CancellationException savedMeanwhile) {
                // The next check takes its place.
            }
            watcher.awaitChange();
        }
    }

    private int check(SolutionFiles files, Exercises exercises, Sandboxing sandboxing, BooleanSupplier cancelled) {
        Exercise asked = exercise(options, exercises);
        List<Named> solutions = files.find(terminal::warning);
        // Every exercise is opened first, so that no report may replace its files, and no solution may read them.
        List<Job> jobs = solutions.stream()
                .map(solution -> job(solution, asked, exercises))
                .toList();
        List<Path> inputs = Stream.concat(
                        solutions.stream().map(Named::file).filter(Objects::nonNull), exercises.files().stream())
                .toList();
        boolean locates = command == null && running.locates(solutions.size() == 1);
        summary = new Summary();
        try (Output out = Output.open(output.file, inputs, terminal)) {
            ReportWriter writer = new ReportWriter(
                    format(),
                    verbose,
                    out,
                    names.isEmpty() ? String.valueOf(command) : String.join(", ", names),
                    solutions.stream().map(Named::name).toList());
            AtomicReference<Report> last = new AtomicReference<>();
            BiConsumer<Job, Checked> finish = (job, checked) -> {
                summary.add(checked.report);
                last.set(checked.report);
                writer.write(job.solution.name(), checked.report, checked.time);
            };
            Runner runner = running.runner(asked, solutions.size(), sandboxing);
            runner.withhold(exercises.files());
            Workers workers = new Workers(terminal, runner, cancelled);
            if (locates && solutions.size() == 1) {
                // The report does not wait for the search.
                workers.run(jobs, each -> check(runner, each), (job, checked) -> {
                    if (checked.report.verdict() != Verdict.PASS) {
                        writer.preview(
                                job.solution.name(), checked.report, () -> Output.open(output.file, inputs, terminal));
                    }
                    workers.run(jobs, each -> locate(runner, each, checked), finish);
                });
            } else {
                workers.run(
                        jobs,
                        each -> locates ? locate(runner, each, check(runner, each)) : check(runner, each),
                        finish);
            }
            boolean several = files.areSeveral();
            Report report = Objects.requireNonNull(last.get());
            boolean hasPassed = report.verdict() == Verdict.PASS && boardText == null;
            writer.finish(several ? summary.ending() : hasPassed ? nextStep(report.exercise()) : Ending.EMPTY);
            if (several && (format() != Format.TEXT || !Output.isStandard(output.file))) {
                terminal.say(summary.ending().words());
            } else if (!Output.isStandard(output.file)) {
                String verdict =
                        solutions.get(0).name() + ": " + report.verdict().name();
                terminal.say("rook: " + verdict + ", see " + output.file + ".");
            }
        }
        return summary.exitCode();
    }

    private Checked check(Runner runner, Job job) throws IOException {
        if (job.badTaskLine != null) {
            return new Checked(Report.aborted(job.task, job.badTaskLine, 0, SourceCode.UNKNOWN), Duration.ZERO);
        }
        long began = System.nanoTime();
        Path file = job.solution.file();
        boolean showsSteps = format() == Format.HTML || (format() == Format.JSON && boardText != null);
        Report report = command == null
                ? runner.forTask(job.task)
                        .checkFile(Objects.requireNonNull(file), showsSteps ? Detail.STEPS : Detail.REPORT)
                : runner.forTask(job.task).checkCommand(command, file);
        return new Checked(report, Duration.ofNanos(System.nanoTime() - began));
    }

    private Checked locate(Runner runner, Job job, Checked checked) throws IOException {
        Path file = Objects.requireNonNull(job.solution.file());
        return new Checked(runner.forTask(job.task).locate(file, checked.report, running.showFix), checked.time);
    }

    private ParseResult parsed() {
        return Objects.requireNonNull(spec).commandLine().getParseResult();
    }

    /** A command has no starter, so for a follow-up it is checked again as it is. */
    private Ending nextStep(Exercise passed) {
        NextStep step = NextStep.after(passed).orElse(null);
        if (step == null) {
            return PracticeExercise.of(passed).isEmpty()
                    ? Ending.EMPTY
                    : new Ending("Well done", "that was the last of the practice exercises.");
        }
        boolean isFollowUp = step.followUp() != null;
        List<String> flags = new ArrayList<>(running.flags(isFollowUp));
        flags.addAll(command == null ? List.of() : List.of("--command", command));
        flags.addAll(watch ? List.of("--watch") : List.of());
        String commands;
        if (command == null) {
            commands = step.commands(
                    terminal, names.get(0), Languages.of(names.get(0)).orElseThrow(), flags);
        } else if (isFollowUp) {
            commands = NextStep.checkCommand(terminal, names, Lists.join(step.flags(), flags));
        } else {
            commands = terminal.command("exercise", step.fileName());
        }
        return new Ending(isFollowUp ? "Next follow-up" : "Next exercise", step.words() + ".\n  " + commands);
    }

    private Board board(String text) {
        for (String option : List.of("--size", "--rooks")) {
            if (parsed().hasMatchedOption(option)) {
                throw new Failure("--board has its own size and rooks, so leave out " + option);
            }
        }
        try {
            List<Board> boards = BoardReader.of(text)
                    .named("--board")
                    .onWarning(warning -> terminal.warning(warning.message()))
                    .readAll();
            if (boards.size() > 1) {
                throw new Failure("--board: found " + boards.size() + " boards, expected one");
            }
            return boards.get(0);
        } catch (BoardFormatException e) {
            throw new Failure(String.valueOf(e.getMessage()));
        }
    }

    private Format format() {
        return format != null ? format : Format.of(output.extension());
    }
}
