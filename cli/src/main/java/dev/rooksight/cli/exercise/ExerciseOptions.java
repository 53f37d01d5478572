package dev.rooksight.cli.exercise;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.rook.TaskOptions;
import dev.rooksight.run.Languages;
import dev.rooksight.run.exercise.Exercises;
import dev.rooksight.run.exercise.PracticeExercise;
import dev.rooksight.run.language.TaskLine;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The options that say what a solution is for. They are on a command line, or in a starter's {@link TaskLine}. */
public final class ExerciseOptions {
    private static final Set<String> ROOK = Set.of(RookExercise.NAME, "999");

    @Option(
            names = "--exercise",
            paramLabel = "NAME|FILE",
            description =
                    "Another exercise than the rook: one that the command 'exercise' lists, a teacher's exercise.yaml, or a handout.")
    @Nullable
    String name;

    @Mixin
    public TaskOptions followUp = new TaskOptions();

    public static ExerciseOptions of(String name) {
        ExerciseOptions options = new ExerciseOptions();
        options.name = name;
        return options;
    }

    /** Whether a command line has any of these options. */
    public static boolean areIn(ParseResult parsed) {
        return parsed.hasMatchedOption("--exercise") || TaskOptions.areIn(parsed);
    }

    public boolean isRook() {
        return name == null || ROOK.contains(name.toLowerCase(Locale.ROOT));
    }

    /** For the command line that these options came from. */
    public void refuseMisuse(ParseResult parsed) {
        refuseFollowUps(parsed);
        refuseAmbiguousName();
    }

    void refuseAmbiguousName() {
        Optional<PracticeExercise> practice = Optional.ofNullable(name).flatMap(PracticeExercise::named);
        if (practice.isPresent() && new File(name, "exercise.yaml").exists()) {
            throw new Failure("'" + name + "' is both an exercise that comes with rook and a folder here. Write ./"
                    + name + " for the folder, or "
                    + (practice.get().name().equals(name)
                            ? practice.get().number()
                            : practice.get().name()) + " for the other");
        }
    }

    private void refuseFollowUps(ParseResult parsed) {
        if (!isRook() && (TaskOptions.areIn(parsed) || parsed.hasMatchedOption("--board"))) {
            throw new Failure(
                    "--size, --rooks, --moves, --distinct and --board are for the rook alone, and not for --exercise "
                            + name);
        }
    }

    public Exercise open(Exercises exercises) {
        try {
            return name == null || isRook() ? followUp.exercise() : exercises.open(name);
        } catch (IOException e) {
            throw Failure.cannot("open the exercise " + name, e);
        }
    }

    /** The options that give this task. For the puzzle itself there are none. */
    public List<String> flags() {
        return name == null || isRook() ? TaskOptions.flags(followUp.variant()) : List.of("--exercise", name);
    }

    /** The same for the line in a starter, from which an exercise's file is found. */
    public List<String> flagsIn(Path starter) {
        if (name == null || isRook()) {
            // Even the puzzle's own line has an option, which tells it from a remark about the piece.
            return flags().isEmpty() ? List.of("--size", "8x8") : flags();
        }
        Optional<PracticeExercise> practice = PracticeExercise.named(name);
        if (practice.isPresent()) {
            return List.of("--exercise", practice.get().name());
        }
        Path folder = starter.toAbsolutePath().normalize().resolveSibling("");
        Path file = Path.of(name).toAbsolutePath().normalize();
        String path = (Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file)
                .toString()
                .replace(File.separatorChar, '/');
        if (!path.equals(PlainText.printable(path)) || path.matches("(?s).*[\"“”\\\\\n\u2028\u2029].*")) {
            throw new Failure(
                    "a starter cannot name the exercise '" + name + "'. Rename it, with no quote or backslash");
        }
        boolean looksLikeMore = !path.matches("\\w.*")
                || ROOK.contains(path.toLowerCase(Locale.ROOT))
                || PracticeExercise.named(path).isPresent();
        return List.of("--exercise", looksLikeMore && !path.matches("(\\.\\.)?/.*") ? "./" + path : path);
    }

    /** Those of a file's own {@link TaskLine}. It throws a {@link CheckAbortedException} if that cannot be followed. */
    public static Optional<ExerciseOptions> setBy(Path file) {
        List<TaskLine> lines = Languages.of(file.toString())
                .map(language -> TaskLine.in(Source.textOf(file), language))
                .orElse(List.of());
        Optional<ExerciseOptions> first = lines.stream().findFirst().map(line -> parse(line, file));
        for (TaskLine line : lines) {
            if (!first.orElseThrow().flags().equals(parse(line, file).flags())) {
                throw refusal(line, "line " + lines.get(0).line() + " sets another");
            }
        }
        return first;
    }

    private static ExerciseOptions parse(TaskLine line, Path file) {
        ExerciseOptions options = new ExerciseOptions();
        try {
            options.refuseFollowUps(new CommandLine(options)
                    .setExpandAtFiles(false)
                    .parseArgs(line.options().toArray(String[]::new)));
            options.followUp.exercise();
            String name = options.name;
            if (name != null
                    && !options.isRook()
                    && PracticeExercise.named(name).isEmpty()) {
                Path exercise = file.toAbsolutePath().resolveSibling(name);
                if (!Files.exists(exercise)) {
                    throw refusal(
                            line,
                            "there is no exercise '" + name
                                    + "', nor such a file beside this one. Put it there, or give --exercise");
                }
                options.name = file.resolveSibling(name).toString();
            }
            return options;
        } catch (UnmatchedArgumentException e) {
            throw refusal(
                    line,
                    "found '" + e.getUnmatched().get(0)
                            + "', expected --exercise, --size, --rooks, --moves or --distinct");
        } catch (ParameterException | Failure | InvalidPathException e) {
            throw refusal(line, String.valueOf(e.getMessage()));
        }
    }

    private static CheckAbortedException refusal(TaskLine line, String reason) {
        return new CheckAbortedException(new Problem.BadTaskLine(line.line(), reason));
    }

    /** The practice exercise whose method a file defines, if its code does not name the rook's. */
    public static Optional<ExerciseOptions> definedIn(Path file) {
        String text = Source.textOf(file);
        return Languages.of(file.toString()).flatMap(language -> {
            Code code = language.code(text);
            Predicate<Signature> isNamed = signature -> code.has(Pattern.compile(Source.anyCase(signature.method())));
            return isNamed.test(RookExercise.SIGNATURE)
                    ? Optional.empty()
                    : PracticeExercise.all().stream()
                            .filter(each -> isNamed.test(each.signature())
                                    && language.defines(text, each.signature().method()))
                            // A solution of a later one may have a helper that is named like an earlier one.
                            .reduce((earlier, later) -> later)
                            .map(each -> of(each.name()));
        });
    }

    /** That of the option {@code --timeout}. */
    public static Duration timeout(double seconds) {
        if (!(seconds >= 0.001 && seconds <= 3600)) {
            throw new Failure("--timeout: found " + seconds + ", expected 0.001 to 3600 seconds");
        }
        return Duration.ofNanos((long) (seconds * 1e9));
    }
}
