package dev.rooksight.cli;

import dev.rooksight.check.Checker;
import dev.rooksight.check.Report;
import dev.rooksight.check.Task;
import dev.rooksight.check.Verdict;
import dev.rooksight.cli.Solutions.Solution;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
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
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {
            "Say whether a solution is right, and if not, where and why.",
            "It runs in a temporary folder, with limits on time, memory and output. That is not a sandbox: "
                    + "it can do whatever you can, so check only code that you would run yourself."
        },
        footer = {
            "  rook check Solution.java",
            "  rook check homework/ --format csv -o marks.csv",
            "  rook check --command 'ruby solve.rb'",
            "  rook check many_rooks.py --size 12x10 --rooks 5"
        })
final class CheckCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON,
        CSV
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "SOLUTION", description = "A Java, Python, JavaScript or C++ file, or a folder of them.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, json or csv. By default the extension of -o, or else text.")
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

    @Mixin
    TaskOptions options = new TaskOptions();

    @Mixin
    OutputOption output = new OutputOption();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        Task task = options.task();
        refuseMisuse(task);
        List<Solution> solutions = names.isEmpty()
                ? List.of(new Solution(String.valueOf(command), null))
                : Solutions.find(names, command != null, terminal);
        Checker checker = new Checker(task, method, Duration.ofNanos((long) (timeout * 1e9)), solutions.size() == 1);
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        List<Report> reports = new ArrayList<>();
        try (Output out = Output.open(
                output.file,
                solutions.stream().map(Solution::file).filter(Objects::nonNull).toList(),
                terminal)) {
            List<Future<Report>> futures = solutions.stream()
                    .map(solution -> pool.submit(() -> checker.check(solution.file(), command)))
                    .toList();
            Supplier<String> progress = () -> String.format(
                    Locale.ROOT,
                    "%d of %d checked, %,d boards tried",
                    futures.stream().filter(Future::isDone).count(),
                    futures.size(),
                    checker.answers());
            for (Solution solution : solutions) {
                reports.add(await(futures.get(reports.size()), progress));
                print(out, solution.name(), reports, task);
                out.flush();
            }
            if (solutions.size() > 1
                    || (!names.isEmpty() && !solutions.get(0).name().equals(names.get(0)))) {
                summarize(out, reports);
            }
            out.commit();
        } catch (Output.Closed e) {
            // The verdicts so far still decide the exit code.
        } finally {
            pool.shutdown();
            terminal.clearProgress();
        }
        return reports.stream().allMatch(report -> report.verdict() == Verdict.PASS) ? Main.OK : Main.NOT_PASSED;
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
        if (task.width() * task.height() > Checker.MAX_SQUARES) {
            throw new Failure("--size: found " + options.size + ", but check's limit is 1,000,000 squares a board");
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
                    throw Failure.cannot("use a temporary folder", cause);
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
                    case "json", "jsonl", "ndjson" -> Format.JSON;
                    default -> Format.TEXT;
                };
    }

    /** Prints the latest report. */
    private void print(Output out, String name, List<Report> reports, Task task) {
        Report report = reports.get(reports.size() - 1);
        switch (format()) {
            case TEXT ->
                out.print(
                        (reports.size() > 1 ? "\n" : "") + ReportText.of(name, report, task.rules(), out.hasColour()));
            case JSON -> Json.fields(out, ReportFields.of(name, report));
            case CSV -> ReportFields.csv(out, ReportFields.of(name, report), reports.size() == 1);
        }
    }

    private void summarize(Output out, List<Report> reports) {
        if (format() == Format.TEXT) {
            out.print("\n" + ReportText.summary(reports) + "\n");
        }
        if (format() != Format.TEXT || !Output.isStandard(output.file)) {
            terminal.say(ReportText.summary(reports));
        }
    }
}
