package dev.rooksight.cli.check;

import dev.rooksight.Board;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.cli.check.ReportWriter.Format;
import dev.rooksight.cli.check.SolutionFiles.Named;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.OutputOption;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.cli.rook.NextStep;
import dev.rooksight.cli.rook.TaskOptions;
import dev.rooksight.run.Languages;
import dev.rooksight.run.Runner;
import dev.rooksight.run.process.Sandboxing;
import dev.rooksight.text.BoardFormatException;
import dev.rooksight.text.BoardReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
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
            "  rook check attempts/ -o results.xml",
            "  rook check --command 'ruby solve.rb'",
            "  rook check many_rooks.py --size any --rooks 5"
        })
public final class CheckCommand implements Callable<Integer> {
    private static final String CLEAR_SCREEN = "\033[H\033[2J";

    private final Terminal terminal;
    private @Nullable Board board;
    private Summary summary = new Summary();

    /** The task is the one that it was checked for. The time is that of its check, without the search. */
    private record Checked(RookExercise task, Report report, Duration time) {}

    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(paramLabel = "SOLUTION", description = "A ${sys:rook.languages} file, or a folder of them.")
    public List<String> names = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, json, csv, html or junit. By default the extension of -o, or else text.")
    @Nullable
    Format format;

    @Option(names = "--verbose", description = "The whole report: also the pawn map, the board as code, and the reads.")
    boolean verbose;

    @Option(names = "--watch", description = "Check again at each save, until Ctrl-C.")
    boolean watch;

    @Option(
            names = "--command",
            paramLabel = "CMD",
            description = "Check a shell command that reads one JSON board a line and prints one integer a line. "
                    + "A SOLUTION goes in place of {}, or at the end.")
    @Nullable
    String command;

    @Option(
            names = "--board",
            paramLabel = "TEXT",
            description = "Run it on this board only, and show what it read, right or wrong.")
    @Nullable
    String boardText;

    @Mixin
    RunOptions running = new RunOptions();

    @Mixin
    public TaskOptions options = new TaskOptions();

    @Mixin
    OutputOption output = new OutputOption();

    public CheckCommand(Terminal terminal) {
        this.terminal = terminal;
        System.setProperty("rook.languages", Languages.names());
    }

    @Override
    public Integer call() throws InterruptedException {
        board = boardText == null ? null : board(boardText);
        RookExercise exercise = exercise();
        if (names.isEmpty() && (command == null || command.isBlank())) {
            throw new Failure("nothing to check: give a solution's file, a folder, or --command. "
                    + "'rook start' writes a file to begin with");
        }
        running.refuseMisuse();
        if (running.locates(false) && (command != null || board != null)) {
            terminal.warning(
                    "there is no search for the faulty lines with " + (board != null ? "--board" : "--command"));
        }
        SolutionFiles files = new SolutionFiles(names, command);
        files.requireAll();
        Sandboxing sandboxing = running.sandboxing(files.areSeveral(), terminal);
        IntFunction<Runner> runner = solutions -> running.runner(exercise, solutions, sandboxing);
        try {
            return watch ? watch(files, runner) : check(files, runner, () -> false);
        } catch (Output.Closed e) {
            // The verdicts so far still decide the exit code.
            return summary.exitCode();
        }
    }

    private RookExercise exercise() {
        return board == null ? options.exercise() : options.on(board);
    }

    /** A board that was given has its own size, and takes only the rules of a file's own task. */
    private RookExercise exercise(Variant own) {
        return board == null
                ? new RookExercise(own)
                : RookExercise.on(board, own.task().rules());
    }

    /** It ends only by Ctrl-C, or by a failure to write. */
    private int watch(SolutionFiles files, IntFunction<Runner> runner) throws InterruptedException {
        if (files.watched().isEmpty() && names.isEmpty()) {
            throw new Failure("--watch: the command names no file to watch. Give its file as a SOLUTION");
        }
        Watcher watcher = new Watcher(files::watched);
        boolean redraws = terminal.canRedraw() && format() == Format.TEXT && Output.isStandard(output.file);
        while (true) {
            if (redraws) {
                Output screen = Output.open(null, List.of(), terminal);
                screen.print(CLEAR_SCREEN);
                screen.commit();
            }
            try {
                check(files, runner, watcher::hasChanged);
                terminal.say("rook: Watching for a save; Ctrl-C stops.");
            } catch (SolutionFiles.NoneFound e) {
                terminal.warning(e.reason() + "\nWatching for one; Ctrl-C stops.");
            } catch (CancellationException savedMeanwhile) {
                // The next check takes its place.
            }
            watcher.awaitChange();
        }
    }

    private int check(SolutionFiles files, IntFunction<Runner> runners, BooleanSupplier cancelled) {
        List<Named> solutions = files.find(terminal::warning);
        List<Path> inputs =
                solutions.stream().map(Named::file).filter(Objects::nonNull).toList();
        boolean locates = command == null && running.locates(solutions.size() == 1);
        summary = new Summary();
        try (Output out = Output.open(output.file, inputs, terminal)) {
            ReportWriter writer = new ReportWriter(
                    format(),
                    verbose,
                    out,
                    names.isEmpty() ? String.valueOf(command) : String.join(", ", names),
                    solutions.stream().map(Named::name).toList());
            List<Variant> passed = new ArrayList<>();
            BiConsumer<Named, Checked> finish = (solution, checked) -> {
                summary.add(checked.report);
                passed.addAll(checked.report.verdict() == Verdict.PASS ? List.of(checked.task.variant()) : List.of());
                writer.write(solution.name(), checked.report, checked.time);
            };
            Runner runner = runners.apply(solutions.size());
            Workers workers = new Workers(terminal, runner, cancelled);
            if (locates && solutions.size() == 1) {
                // The report does not wait for the search.
                workers.run(solutions, each -> check(runner, each), (solution, checked) -> {
                    if (checked.report.verdict() != Verdict.PASS) {
                        writer.preview(
                                solution.name(), checked.report, () -> Output.open(output.file, inputs, terminal));
                    }
                    workers.run(solutions, each -> locate(runner, each, checked), finish);
                });
            } else {
                workers.run(
                        solutions,
                        each -> locates ? locate(runner, each, check(runner, each)) : check(runner, each),
                        finish);
            }
            boolean several = files.areSeveral();
            writer.finish(
                    several
                            ? summary.ending()
                            : !passed.isEmpty() && boardText == null ? nextStep(passed.get(0)) : Ending.EMPTY);
            if (several && (format() != Format.TEXT || !Output.isStandard(output.file))) {
                terminal.say(summary.ending().words());
            } else if (!Output.isStandard(output.file)) {
                terminal.say("rook: " + summary.brief() + ", see " + output.file + ".");
            }
        }
        return summary.exitCode();
    }

    private Checked check(Runner runner, Named solution) throws IOException {
        long began = System.nanoTime();
        Path file = solution.file();
        RookExercise task = exercise();
        Report report;
        try {
            if (file != null && !TaskOptions.areIn(parsed())) {
                task = TaskOptions.setBy(file).map(this::exercise).orElse(task);
            }
            boolean showsSteps = format() == Format.HTML || (format() == Format.JSON && boardText != null);
            report = command == null
                    ? runner.forTask(task)
                            .checkFile(Objects.requireNonNull(file), showsSteps ? Detail.STEPS : Detail.REPORT)
                    : runner.forTask(task).checkCommand(command, file);
        } catch (CheckAbortedException badTaskLine) {
            report = Report.aborted(task, badTaskLine.problem(), 0, SourceCode.UNKNOWN);
        }
        return new Checked(task, report, Duration.ofNanos(System.nanoTime() - began));
    }

    private Checked locate(Runner runner, Named solution, Checked checked) throws IOException {
        Path file = Objects.requireNonNull(solution.file());
        return new Checked(
                checked.task, runner.forTask(checked.task).locate(file, checked.report, running.showFix), checked.time);
    }

    private ParseResult parsed() {
        return Objects.requireNonNull(spec).commandLine().getParseResult();
    }

    /** A command has no starter, so it is checked again as it is. */
    private Ending nextStep(Variant passed) {
        NextStep step = NextStep.after(passed).orElse(null);
        if (step == null) {
            return new Ending("Well done", "that was the last of the follow-ups.");
        }
        List<String> flags = new ArrayList<>(running.flags());
        flags.addAll(command == null ? List.of() : List.of("--command", command));
        flags.addAll(watch ? List.of("--watch") : List.of());
        String commands = command == null
                ? step.commands(
                        terminal, names.get(0), Languages.of(names.get(0)).orElseThrow(), flags)
                : NextStep.checkCommand(terminal, names, step.variant(), flags);
        return new Ending("Next follow-up", step.words() + ".\n  " + commands);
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
