package dev.rooksight.cli;

import dev.rooksight.cli.check.CheckCommand;
import dev.rooksight.cli.exercise.ExerciseCommand;
import dev.rooksight.cli.grade.GradeCommand;
import dev.rooksight.cli.io.ExitCode;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.cli.rook.CountCommand;
import dev.rooksight.cli.rook.ExplainCommand;
import dev.rooksight.cli.rook.GenerateCommand;
import dev.rooksight.run.exercise.ExerciseException;
import dev.rooksight.run.source.FileNames;
import java.io.File;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the arguments, and turns whatever goes wrong into a message and an exit code. */
@Command(
        name = "rook",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        versionProvider = Main.Version.class,
        description =
                "Checks your solution of the rook puzzle or another exercise, and counts and explains a rook's captures on any board.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  rook start",
            "  rook check Solution.java --watch",
            "  rook grade download.zip -o marks.csv",
            "  rook exercise week3/exercise.yaml -o week3.zip",
            "  rook count --board 8/3p4/3R3p/8/8/3p4/8/8",
            "  rook explain board.txt",
            "  rook generate --count 100 --format jsonl",
            "  rook COMMAND --help",
            "",
            "Exit codes: 0 success; 1 a solution did not pass; 2 bad usage, input or output."
        })
public final class Main {
    private static final List<String> COMMANDS =
            List.of("start", "check", "grade", "exercise", "count", "explain", "generate");

    private static final String OTHER_LOCALE =
            "this locale cannot spell an argument or the name of a file or folder. Set LC_ALL=C.UTF-8";

    @Option(names = "--stack-trace", scope = ScopeType.INHERIT, hidden = true)
    boolean stackTrace;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(Terminal.system(), args));
    }

    static int run(Terminal terminal, String... args) {
        String folder = System.getProperty("user.dir");
        if (FileNames.needsOtherLocale(folder + String.join(" ", args))) {
            terminal.error(OTHER_LOCALE);
            return ExitCode.BAD;
        } else if (!new File(folder).exists() && new File(".").exists()) {
            terminal.error("the name of the current folder, " + folder + ", is not UTF-8. Rename it");
            return ExitCode.BAD;
        }
        // Most of a short run is picocli's start, so it is spared the converters and commands that go unused.
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
        System.setProperty("picocli.disable.closures", "true");
        Main main = new Main();
        CommandLine line = new CommandLine(main);
        for (String name : args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS) {
            line.addSubcommand(
                    switch (name) {
                        case "start" -> new StartCommand(terminal);
                        case "grade" -> new GradeCommand(terminal);
                        case "exercise" -> new ExerciseCommand(terminal);
                        case "count" -> new CountCommand(terminal);
                        case "explain" -> new ExplainCommand(terminal);
                        case "check" -> new CheckCommand(terminal);
                        default -> new GenerateCommand(terminal);
                    });
        }
        Map<String, IHelpSectionRenderer> sections = new HashMap<>(line.getHelpSectionMap());
        sections.put(UsageMessageSpec.SECTION_KEY_FOOTER, help -> examples(help, terminal));
        line.setHelpSectionMap(sections)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(Help.defaultColorScheme(terminal.colour() ? Help.Ansi.ON : Help.Ansi.OFF))
                .setOut(new PrintWriter(new OutputStreamWriter(terminal.out(), StandardCharsets.UTF_8), true))
                .setParameterExceptionHandler((problem, arguments) -> misused(problem, terminal))
                .setExecutionExceptionHandler((problem, command, parsed) -> failed(problem, main.stackTrace, terminal));
        if (args.length == 0) {
            terminal.say(line.getUsageMessage(Help.Ansi.OFF).stripTrailing());
            return ExitCode.BAD;
        }
        try {
            return line.execute(args);
        } catch (Error bug) {
            // Left to Java, the exit code would be 1, which means that a solution is wrong.
            return failed(bug, main.stackTrace, terminal);
        }
    }

    /** They can be pasted: each begins as the user's own command did, and none is wrapped. */
    private static String examples(Help help, Terminal terminal) {
        return Stream.of(help.commandSpec().usageMessage().footer())
                .map(text -> text.replaceFirst("(?<=^  )rook", Matcher.quoteReplacement(terminal.command())) + "\n")
                .collect(Collectors.joining());
    }

    private static int misused(ParameterException problem, Terminal terminal) {
        terminal.error(Pattern.compile("\\[([A-Z, ]+)] \\(case-insensitive\\)")
                .matcher(String.valueOf(problem.getMessage()))
                .replaceAll(choices -> choices.group(1).toLowerCase(Locale.ROOT)));
        StringWriter suggestions = new StringWriter();
        UnmatchedArgumentException.printSuggestions(problem, new PrintWriter(suggestions, true));
        CommandLine misused = problem.getCommandLine();
        String help = misused.getParent() == null
                ? terminal.command("--help")
                : terminal.command(misused.getCommandName(), "--help");
        terminal.say(suggestions + "Try '" + help + "'.");
        return ExitCode.BAD;
    }

    private static int failed(Throwable problem, boolean stackTrace, Terminal terminal) {
        if (problem instanceof Output.Closed) {
            return ExitCode.OK;
        } else if (problem instanceof InvalidPathException invalid) {
            terminal.error(
                    FileNames.needsOtherLocale(invalid.getInput())
                            ? OTHER_LOCALE
                            : "'" + invalid.getInput() + "' is not a file name: " + invalid.getReason());
        } else if (problem instanceof Failure || problem instanceof ExerciseException) {
            terminal.error(String.valueOf(problem.getMessage()));
        } else if (stackTrace) {
            StringWriter trace = new StringWriter();
            problem.printStackTrace(new PrintWriter(trace));
            terminal.error(
                    "this is a bug in " + new Version().getVersion()[0] + ", on Java " + Runtime.version() + ":");
            terminal.say(trace.toString().stripTrailing());
        } else {
            terminal.error("this is a bug in rook: " + problem
                    + ". For the details to report, run it again with --stack-trace");
        }
        return ExitCode.BAD;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"rook " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
