package dev.rooksight.cli.exercise;

import dev.rooksight.check.described.DescribedExercise;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.report.Excerpt;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.io.ExitCode;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.run.exercise.Exercises;
import dev.rooksight.run.exercise.Handout;
import dev.rooksight.run.exercise.PracticeExercise;
import dev.rooksight.run.process.Sandboxing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "exercise",
        description = "Try an exercise, and say what its check covers. With none, list those that come with rook.",
        footer = {"  rook exercise", "  rook exercise transpose", "  rook exercise week3/exercise.yaml -o week3.zip"})
public final class ExerciseCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            arity = "0..1",
            paramLabel = "EXERCISE",
            description = "A name or a number from the list, an exercise.yaml or its folder, or a handout.")
    @Nullable
    String name;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.zip",
            description = "Write its handout, which students check their solutions with.")
    @Nullable
    String handout;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "The time that the model may take on one input; 2 by default.")
    double timeout = 2;

    @Option(names = "--no-sandbox", description = "Run the model with your rights, and not under bubblewrap.")
    boolean unconfined;

    public ExerciseCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (handout != null && !handout.matches("(?is).+\\.zip")) {
            throw new Failure("-o: found '" + handout + "', but a handout's name must end in .zip");
        } else if (name == null && handout != null) {
            throw new Failure("-o writes the handout of an exercise, so name one");
        }
        Output.printWhole(ReportText.text(name == null ? list() : open(name)), terminal);
        return ExitCode.OK;
    }

    private List<String> list() {
        List<String> lines =
                new ArrayList<>(List.of(row(RookExercise.NAME, "Available Captures for Rook (LeetCode 999)")));
        PracticeExercise.all().forEach(each -> lines.add(row(each.name(), each.title())));
        lines.add("\nBegin one with: " + terminal.command("start", "--exercise", "NAME"));
        return lines;
    }

    private static String row(String name, String title) {
        return String.format("%-11s%s", name, title);
    }

    private List<String> open(String chosen) throws IOException {
        ExerciseOptions options = ExerciseOptions.of(chosen);
        options.refuseAmbiguousName();
        try (Exercises exercises = new Exercises(
                unconfined ? Sandboxing.NONE : Sandboxing.EDITS, ExerciseOptions.timeout(timeout), false)) {
            Exercise exercise = options.open(exercises);
            List<String> lines = new ArrayList<>(ExerciseSummary.of(exercise));
            if (handout != null) {
                if (!(exercise instanceof DescribedExercise described) || Exercises.isHandout(Path.of(chosen))) {
                    throw new Failure("-o: " + chosen + " has no model, so no handout can be made of it");
                }
                lines.addAll(write(described, handout, exercises.files()));
            }
            return lines;
        }
    }

    private List<String> write(DescribedExercise exercise, String file, List<Path> inputs) throws IOException {
        try (Output zip = Output.open(file, inputs, terminal)) {
            Handout.write(exercise, zip);
            zip.commit();
        }
        long given = Handout.cases(exercise).values().stream()
                .flatMap(List::stream)
                .distinct()
                .count();
        String begin = PlainText.shellLine(List.of(
                "java",
                "-jar",
                "rook.jar",
                "start",
                "python",
                "--exercise",
                String.valueOf(Path.of(file).getFileName())));
        return Lists.join(
                PlainText.wrap(
                        "\nWrote " + file + ", with " + PlainText.number((int) given)
                                + " of these inputs and no model. The answers are all your model's, so check those above before you hand it out. "
                                + "A student who has it and rook.jar begins with:",
                        Excerpt.WIDTH),
                List.of("  " + begin));
    }
}
