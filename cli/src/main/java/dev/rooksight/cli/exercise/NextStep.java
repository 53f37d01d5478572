package dev.rooksight.cli.exercise;

import dev.rooksight.Rules;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.cli.rook.TaskOptions;
import dev.rooksight.run.exercise.PracticeExercise;
import dev.rooksight.run.language.Language;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a learner might try after a pass, and the commands for it.
 *
 * @param fileName for its starter, with no extension
 * @param flags the options that set it
 * @param followUp null if it is another exercise, which begins with no code
 */
public record NextStep(
        String words,
        String fileName,
        List<String> flags,
        @Nullable Variant followUp) {
    /** The rook's follow-ups come first, and then the practice exercises. Nothing follows a teacher's. */
    public static Optional<NextStep> after(Exercise passed) {
        if (passed instanceof RookExercise rook) {
            return after(rook.variant()).or(() -> practice(0));
        }
        return PracticeExercise.of(passed)
                .flatMap(own -> practice(PracticeExercise.all().indexOf(own) + 1));
    }

    private static Optional<NextStep> practice(int index) {
        return PracticeExercise.all().stream()
                .skip(index)
                .findFirst()
                .map(next -> new NextStep(next.title(), next.name(), List.of("--exercise", next.name()), null));
    }

    /** Each follow-up adds one thing to what was passed. */
    private static Optional<NextStep> after(Variant passed) {
        int rooks = passed.task().rooks();
        Rules rules = passed.task().rules();
        if (!passed.anySize()) {
            return of("any size, with the bounds taken from the board", "any_size", Math.min(rooks, 5), rules);
        } else if (rooks < 2) {
            return of("many rooks, which block each other", "many_rooks", 5, rules);
        } else if (!rules.isDistinct()) {
            return of("counting once what two rooks both reach", "distinct", rooks, rules.withDistinct(true));
        }
        return rules.countsMoves()
                ? Optional.empty()
                : of("the squares that the rooks can move to", "moves", rooks, rules.withMoves(true));
    }

    private static Optional<NextStep> of(String words, String fileName, int rooks, Rules rules) {
        Variant variant = Variant.anySize(rooks, rules);
        return Optional.of(new NextStep(words, fileName, TaskOptions.flags(variant), variant));
    }

    /** For a student who has passed, and runs no command. */
    public static String advice(Exercise passed) {
        if (!(passed instanceof RookExercise rook)) {
            return "Well done.";
        }
        return after(rook.variant())
                .map(step -> "Well done. Now try this follow-up: " + step.words + ". "
                        + new RookExercise(Objects.requireNonNull(step.followUp))
                                .wording()
                                .rule())
                .orElse("Well done. That was the last of the follow-ups.");
    }

    /** Two lines: one writes a starter beside the solution that passed, and the other checks that. */
    public String commands(Terminal terminal, String passed, Language language, List<String> options) {
        String folder =
                passed.substring(0, Math.max(passed.lastIndexOf('/'), passed.lastIndexOf(File.separatorChar)) + 1);
        String file = folder + fileName + language.extensions().get(0);
        List<String> start = new ArrayList<>(List.of("start", "-o", operand(file)));
        start.addAll(followUp == null ? List.of() : List.of("--from", operand(passed)));
        start.addAll(flags);
        return terminal.command(start) + "\n  " + checkCommand(terminal, List.of(file), Lists.join(flags, options));
    }

    /** A line that can be pasted into a shell. */
    public static String checkCommand(Terminal terminal, List<String> files, List<String> options) {
        return terminal.command(Lists.join(List.of("check"), Lists.join(Lists.map(files, NextStep::operand), options)));
    }

    private static String operand(String file) {
        return file.startsWith("-") ? "./" + file : file;
    }
}
