package dev.rooksight.cli.check;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.cli.exercise.ExerciseOptions;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.run.Runner;
import dev.rooksight.run.exercise.Exercises;
import dev.rooksight.run.process.Sandbox;
import dev.rooksight.run.process.Sandboxing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code check} and {@code grade} share: how a solution is run. */
public final class RunOptions {

    @Option(names = "--method", paramLabel = "NAME", description = "The method to call; the exercise's own by default.")
    @Nullable
    String method;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time one input may take; 2 by default.")
    double timeout = 2;

    @Option(
            names = "--sandbox",
            negatable = true,
            description = "Run solutions under bubblewrap, with no network and none of your other files. "
                    + "Wherever it works it is on, except for one solution as it was written.")
    @Nullable
    Boolean sandboxed;

    @Option(
            names = "--locate",
            negatable = true,
            description = "Search for the faulty lines. On for one solution, and wherever an option needs them.")
    @Nullable
    Boolean locate;

    @Option(names = "--show-fix", description = "Also show the edit that was found, as a diff. No file is changed.")
    public boolean showFix;

    /** Whether to search for the faulty lines. Where the options are silent, that is whether it is usual. */
    public boolean locates(boolean usual) {
        return locate == null ? usual || showFix : locate;
    }

    public void refuseMisuse() {
        if (showFix && !locates(true)) {
            throw new Failure("--show-fix shows what the search finds, so leave out --no-locate");
        }
        ExerciseOptions.timeout(timeout);
        if (method != null && !method.matches("(?U)[\\p{Alpha}_$][\\w$]*")) {
            throw new Failure("--method: found '" + method + "', expected a plain name such as numRookCaptures");
        }
    }

    /** Where the options are silent, other people's code belongs in the sandbox. */
    public Sandboxing sandboxing(boolean othersCode, Terminal terminal) {
        if (Boolean.FALSE.equals(sandboxed)) {
            return Sandboxing.NONE;
        } else if (sandboxed == null && !othersCode) {
            return Sandboxing.EDITS;
        }
        try {
            Sandbox.find();
            return Sandboxing.ALL;
        } catch (Sandbox.Unavailable e) {
            if (sandboxed != null) {
                throw new Failure("--sandbox: " + e.getMessage());
            }
            terminal.warning("there is no sandbox, so the solutions run with your rights: " + e.getMessage());
            return Sandboxing.EDITS;
        }
    }

    /** For so many solutions, which share the cores. */
    public Runner runner(Exercise exercise, int solutions, Sandboxing sandboxing) {
        return new Runner(
                exercise, method, ExerciseOptions.timeout(timeout), solutions == 1 ? Workers.CORES : 1, sandboxing);
    }

    /** Opens exercises, and {@code shrinks} as {@link Exercises} has it. */
    public Exercises exercises(boolean shrinks) {
        return new Exercises(
                Boolean.FALSE.equals(sandboxed) ? Sandboxing.NONE : Sandboxing.EDITS,
                ExerciseOptions.timeout(timeout),
                shrinks);
    }

    /** Those that are not the defaults. Another exercise has another method. */
    List<String> flags(boolean withMethod) {
        List<String> flags = new ArrayList<>();
        flags.addAll(timeout == 2 ? List.of() : List.of("--timeout", String.valueOf(timeout)));
        flags.addAll(method == null || !withMethod ? List.of() : List.of("--method", method));
        flags.addAll(sandboxed == null ? List.of() : List.of(sandboxed ? "--sandbox" : "--no-sandbox"));
        flags.addAll(locates(true) ? List.of() : List.of("--no-locate"));
        return flags;
    }
}
