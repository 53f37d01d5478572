package dev.rooksight.run.exercise;

import dev.rooksight.check.described.DescribedExercise;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.run.build.Tools;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Resources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An exercise that comes with rook. Each is a folder in the jar, with the same files that a teacher would write.
 *
 * @param number that of its puzzle on LeetCode
 */
public record PracticeExercise(String name, String number) {
    /** Only the JDK is sure to be there, so each model is Java. */
    private static final String MODEL = "Model.java";

    /** In the order in which a learner takes them. */
    public static List<PracticeExercise> all() {
        return Resources.text(PracticeExercise.class, "index.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" ", 2))
                .map(words -> new PracticeExercise(words[0], words[1]))
                .toList();
    }

    /** By its name, in any case, or its number. */
    public static Optional<PracticeExercise> named(String word) {
        return all().stream()
                .filter(each -> each.name.equalsIgnoreCase(word) || each.number.equals(word))
                .findFirst();
    }

    /** None for a teacher's, even if its title is one of these names. */
    public static Optional<PracticeExercise> of(Exercise exercise) {
        return named(exercise.name())
                .filter(each -> exercise instanceof DescribedExercise described
                        && described.description().title().equals(each.title()));
    }

    public String title() {
        return heading().title();
    }

    public Signature signature() {
        return heading().signature();
    }

    private ExerciseFile.Heading heading() {
        return ExerciseFile.Heading.of(
                Path.of(name), Resources.text(PracticeExercise.class, name + "/" + ExerciseFile.NAME));
    }

    /** Copies its files, and gives the exercise's own. */
    Path unpack(Workspace workspace) throws IOException {
        return Tools.unpack(PracticeExercise.class, workspace, name + "/" + ExerciseFile.NAME, name + "/" + MODEL);
    }
}
