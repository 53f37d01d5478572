package dev.rooksight.cli.rook;

import dev.rooksight.Rules;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.run.language.Language;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What a learner might try after a pass, and the commands for it.
 *
 * @param fileName for its starter, with no extension
 */
public record NextStep(String words, String fileName, Variant variant) {
    /** Each follow-up adds one thing to what was passed. */
    public static Optional<NextStep> after(Variant passed) {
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

    /** For a student who has passed, and runs no command. */
    public static String advice(Exercise passed) {
        if (!(passed instanceof RookExercise rook)) {
            return "Well done.";
        }
        return after(rook.variant())
                .map(step -> "Well done. Now try this follow-up: " + step.words + ". "
                        + new RookExercise(step.variant).wording().rule())
                .orElse("Well done. That was the last of the follow-ups.");
    }

    private static Optional<NextStep> of(String words, String fileName, int rooks, Rules rules) {
        return Optional.of(new NextStep(words, fileName, Variant.anySize(rooks, rules)));
    }

    /** Two lines: one writes a starter beside the solution that passed, with its code, and the other checks that. */
    public String commands(Terminal terminal, String passed, Language language, List<String> options) {
        String folder =
                passed.substring(0, Math.max(passed.lastIndexOf('/'), passed.lastIndexOf(File.separatorChar)) + 1);
        String file = folder + fileName + language.extensions().get(0);
        List<String> start =
                new ArrayList<>(List.of(terminal.program(), "start", "-o", operand(file), "--from", operand(passed)));
        start.addAll(TaskOptions.flags(variant));
        return line(start) + "\n  " + checkCommand(terminal, List.of(file), variant, options);
    }

    /** A line that can be pasted into a shell. */
    public static String checkCommand(Terminal terminal, List<String> files, Variant variant, List<String> options) {
        List<String> words = new ArrayList<>(List.of(terminal.program(), "check"));
        files.forEach(file -> words.add(operand(file)));
        words.addAll(TaskOptions.flags(variant));
        words.addAll(options);
        return line(words);
    }

    private static String operand(String file) {
        return file.startsWith("-") ? "./" + file : file;
    }

    private static String line(List<String> words) {
        return words.stream()
                .map(word -> word.matches("(?U)[\\w./:,+-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
