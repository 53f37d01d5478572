package dev.rooksight.cli;

import dev.rooksight.Board;
import dev.rooksight.check.Task;
import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.report.Report;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.cli.SolutionFiles.Named;
import dev.rooksight.run.Runner;
import dev.rooksight.run.language.Languages;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.text.BoardFormatException;
import dev.rooksight.text.BoardReader;
import dev.rooksight.web.ReportPage;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = {
            "Say whether a solution is right, and if not, where and why.",
            "It runs in a temporary folder, with limits on time, memory and output. That is not a sandbox: "
                    + "it can do whatever you can, so check only code that you would run yourself."
        },
        footer = {
            "  rook check Solution.java",
            "  rook check Solution.java -o report.html",
            "  rook check solve.py --board 8/3p4/3R3p/8/8/3p4/8/8",
            "  rook check homework/ --format csv -o marks.csv",
            "  rook check --command 'ruby solve.rb'",
            "  rook check many_rooks.py --size 12x10 --rooks 5"
        })
final class CheckCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON,
        CSV,
        HTML
    }

    private static final long GARBAGE_BYTES = 32 << 20;

    private final Terminal terminal;

    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(paramLabel = "SOLUTION", description = "A ${sys:rook.languages} file, or a folder of them.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, json, csv or html. By default the extension of -o, or else text.")
    @Nullable
    Format format;

    @Option(names = "--method", paramLabel = "NAME", description = "The method to call; numRookCaptures by default.")
    String method = "numRookCaptures";

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time one board may take; 2 by default.")
    double timeout = 2;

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
    TaskOptions options = new TaskOptions();

    @Mixin
    OutputOption output = new OutputOption();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
        System.setProperty("rook.languages", Languages.names());
    }

    @Override
    public Integer call() throws InterruptedException {
        Board board = boardText == null ? null : board(boardText);
        Task task = board == null ? options.task() : new Task(board.width(), board.height(), 1, options.rules());
        refuseMisuse(task);
        List<Named> solutions = names.isEmpty()
                ? List.of(new Named(String.valueOf(command), null))
                : SolutionFiles.find(names, command != null, terminal);
        int cores = Runtime.getRuntime().availableProcessors();
        Duration limit = Duration.ofNanos((long) (timeout * 1e9));
        Runner runner = new Runner(task, method, limit, solutions.size() == 1 ? cores : 1, board);
        ExecutorService pool = Executors.newFixedThreadPool(cores);
        Summary summary = new Summary();
        try (Output out = Output.open(
                output.file,
                solutions.stream().map(Named::file).filter(Objects::nonNull).toList(),
                terminal)) {
            // A report is let go of once it is printed.
            Queue<Future<Report>> futures = new ArrayDeque<>();
            solutions.forEach(solution -> futures.add(pool.submit(() -> check(runner, solution))));
            Supplier<String> progress = () -> String.format(
                    Locale.ROOT,
                    "%d of %d checked, %,d boards tried",
                    solutions.size()
                            - futures.stream().filter(each -> !each.isDone()).count(),
                    solutions.size(),
                    runner.replies());
            for (Named solution : solutions) {
                Report report = await(futures.element(), progress);
                summary.add(report);
                print(out, solution.name(), report, futures.size() == solutions.size());
                futures.remove();
                out.flush();
            }
            finish(
                    out,
                    summary,
                    solutions.size() > 1
                            || (!names.isEmpty() && !solutions.get(0).name().equals(names.get(0))));
            out.commit();
        } catch (Output.Closed e) {
            // The verdicts so far still decide the exit code.
        } finally {
            pool.shutdown();
            terminal.clearProgress();
        }
        return summary.allPassed() ? Main.OK : Main.NOT_PASSED;
    }

    private Report check(Runner runner, Named solution) throws IOException {
        // Each check leaves garbage, which Java would let grow to a share of the machine's memory.
        if (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() > GARBAGE_BYTES) {
            System.gc();
        }
        return command == null
                ? runner.checkFile(Objects.requireNonNull(solution.file()))
                : runner.checkCommand(command, solution.file());
    }

    private Board board(String text) {
        for (String option : List.of("--size", "--rooks")) {
            if (Objects.requireNonNull(spec).commandLine().getParseResult().hasMatchedOption(option)) {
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

    private void refuseMisuse(Task task) {
        if (names.isEmpty() && (command == null || command.isBlank())) {
            throw new Failure("nothing to check: give a solution's file, a folder, or --command");
        }
        if (!(timeout >= 0.001 && timeout <= 3600)) {
            throw new Failure("--timeout: found " + timeout + ", expected 0.001 to 3600 seconds");
        }
        if (!method.matches("(?U)[\\p{Alpha}_$][\\w$]*")) {
            throw new Failure("--method: found '" + method + "', expected a plain name such as numRookCaptures");
        }
        if (task.squares() > Checker.MAX_SQUARES) {
            throw new Failure((boardText == null ? "--size" : "--board") + ": found " + task.width() + "x"
                    + task.height() + ", but check's limit is 1,000,000 squares a board");
        }
    }

    private Report await(Future<Report> future, Supplier<String> progress) throws InterruptedException {
        while (true) {
            try {
                return future.get(100, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                terminal.progress(progress);
            } catch (ExecutionException e) {
                if (e.getCause() instanceof IOException cause) {
                    throw Failure.cannot("use the temporary folder " + Workspace.parent(), cause);
                }
                throw e.getCause() instanceof OutOfMemoryError
                        ? Failure.outOfMemory("the check")
                        : new IllegalStateException(e.getCause());
            }
        }
    }

    private Format format() {
        return format != null
                ? format
                : switch (output.extension()) {
                    case "csv" -> Format.CSV;
                    case "html", "htm" -> Format.HTML;
                    case "json", "jsonl", "ndjson" -> Format.JSON;
                    default -> Format.TEXT;
                };
    }

    private void print(Output out, String name, Report report, boolean first) {
        switch (format()) {
            case TEXT -> out.print((first ? "" : "\n") + ReportText.of(name, report, out.hasColour()));
            case JSON -> Json.fields(out, ReportFields.json(name, report));
            case CSV -> ReportFields.csv(out, name, report, first);
            case HTML -> out.print((first ? ReportPage.start() : "") + ReportPage.article(name, report));
        }
    }

    private void finish(Output out, Summary summary, boolean several) {
        if (format() == Format.HTML) {
            out.print(ReportPage.end(several ? summary.text() : ""));
        }
        if (several && format() == Format.TEXT) {
            out.print("\n" + summary.text() + "\n");
        }
        if (several && (format() != Format.TEXT || !Output.isStandard(output.file))) {
            terminal.say(summary.text());
        }
    }
}
