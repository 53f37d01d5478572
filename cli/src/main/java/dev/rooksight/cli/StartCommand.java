package dev.rooksight.cli;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.exercise.ExerciseOptions;
import dev.rooksight.cli.exercise.NextStep;
import dev.rooksight.cli.io.ExitCode;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.run.Languages;
import dev.rooksight.run.exercise.Exercises;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.language.TaskLine;
import dev.rooksight.run.process.Sandboxing;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "start",
        description = "Write a starter file: the task, its examples and the empty method. No file is overwritten.",
        footer = {
            "  rook start",
            "  rook start python",
            "  rook start python --exercise transpose",
            "  rook start -o many_rooks.cpp --size any --rooks 5",
            "  rook start -o any_size.py --from solution.py --size any"
        })
final class StartCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            arity = "0..1",
            paramLabel = "LANGUAGE",
            description = "${sys:rook.languages}. By default that of --from or -o, or else Java.")
    @Nullable
    String languageName;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write, such as Solution.java.")
    @Nullable
    String file;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Begin with this file's code in place of the empty method.")
    @Nullable
    String from;

    @Mixin
    ExerciseOptions options = new ExerciseOptions();

    @Spec
    @Nullable
    CommandSpec spec;

    StartCommand(Terminal terminal) {
        this.terminal = terminal;
        System.setProperty("rook.languages", Languages.names());
    }

    @Override
    public Integer call() {
        options.refuseMisuse(Objects.requireNonNull(spec).commandLine().getParseResult());
        Language language = language();
        Exercise exercise;
        try (Exercises exercises = new Exercises(Sandboxing.EDITS, Duration.ZERO, false)) {
            exercise = options.open(exercises);
        }
        String name = Objects.requireNonNullElse(file, language.starter().fileName());
        List<String> flags = options.flagsIn(Path.of(Output.isStandard(name) ? "-" : name));
        String text = language.starter()
                .text(
                        exercise.wording(),
                        flags,
                        from == null ? language.starter().code(exercise.signature()) : code(from, language));
        Output.printWhole(
                Output.isStandard(name)
                        ? text
                        : write(name, text, language, exercise.signature().method()),
                terminal);
        return ExitCode.OK;
    }

    private Language language() {
        if (languageName == null) {
            return Languages.of(String.valueOf(from))
                    .or(() -> Languages.of(String.valueOf(file)))
                    .orElse(Languages.ALL.get(0));
        }
        return Languages.named(languageName)
                .orElseThrow(
                        () -> new Failure("found the language '" + languageName + "', expected " + Languages.names()
                                + ". For any other, see --command in '" + terminal.command("check", "--help") + "'"));
    }

    private static String code(String name, Language language) {
        Path path = Path.of(name);
        if (!language.owns(name)) {
            throw new Failure("--from: found '" + name + "', expected a file of " + language.name() + ", which ends in "
                    + PlainText.choice(language.extensions()));
        }
        try {
            return TaskLine.without(Source.read(path).text(), language);
        } catch (CheckAbortedException e) {
            throw new Failure("--from " + name + ": " + Sentences.of(e.problem(), Wording.INPUT));
        }
    }

    /** Returns what to do next. */
    private String write(String name, String text, Language language, String method) {
        if (!Languages.of(name).equals(Optional.of(language))) {
            throw new Failure("-o: found '" + name + "', but a file of " + language.name() + " must end in "
                    + PlainText.choice(language.extensions()) + " to be checked");
        }
        String check = NextStep.checkCommand(terminal, List.of(name), options.flags());
        try {
            Files.writeString(Path.of(name), text, StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            boolean isForTask = language.defines(Source.textOf(Path.of(name)), method);
            throw new Failure(name + " exists already, and is left as it is. Name another file with -o, or "
                    + (isForTask ? "check that one:\n  " + check : "move that one away"));
        } catch (IOException e) {
            throw Failure.cannot("write " + name, e);
        }
        return PlainText.printable("Wrote " + name + ". The task is at its top. " + (from == null ? "Write" : "Change")
                + " the method, then run:\n  " + check + "\nWith --watch, that checks again each time you save.\n");
    }
}
