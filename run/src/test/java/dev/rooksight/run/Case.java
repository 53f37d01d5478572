package dev.rooksight.run;

import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.run.exercise.Exercises;
import dev.rooksight.run.process.Sandboxing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.stream.Stream;

/**
 * One of the solutions in a resource. A line of {@code === name options | expected | ...} begins it, and a line of
 * {@code --- name} begins a file beside it. The solutions are model-written, and their results model-labelled.
 */
record Case(String heading, String text) {
    /** Its models are built once for all tests, and go when the tests end. */
    private static final Exercises EXERCISES = new Exercises(Sandboxing.NONE, Duration.ofSeconds(20), true);

    static Stream<Case> all(String resource) throws IOException {
        return Stream.of(Files.readString(Path.of("src/test/resources", resource))
                        .split("(?m)^=== ", -1))
                .skip(1)
                .map(text -> text.split("\n", 2))
                .filter(parts -> Installed.isChosen(parts[0]))
                .map(parts -> new Case(parts[0], parts[1]));
    }

    String field(int index) {
        return heading.split(" *\\| *", -1)[index];
    }

    /** Whether a name beyond ASCII can be a path at all depends on the locale; the command's tests cover it. */
    String name() {
        return field(0).replaceAll(" --.*", "").replaceAll("\\P{ASCII}", "x");
    }

    /** Writes its files in a new folder, and gives the first. */
    Path writeIn(Path root) throws IOException {
        Path folder = Files.createTempDirectory(root, "case");
        for (String file : (name() + "\n" + text).split("(?m)^--- ", -1)) {
            Path path = folder.resolve(file.substring(0, file.indexOf('\n')));
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.substring(file.indexOf('\n') + 1));
        }
        return folder.resolve(name());
    }

    /** An option that is not known here fails the test. */
    Exercise exercise() throws IOException {
        String size = "8x8";
        int rooks = 1;
        Rules rules = Rules.PUZZLE;
        Iterator<String> words = Stream.of(field(0).split(" +"))
                .dropWhile(word -> !word.startsWith("--"))
                .iterator();
        while (words.hasNext()) {
            String option = words.next();
            switch (option) {
                case "--size" -> size = words.next();
                case "--rooks" -> rooks = Integer.parseInt(words.next());
                case "--exercise" -> {
                    return EXERCISES.open(words.next());
                }
                case "--moves" -> rules = rules.withMoves(true);
                case "--distinct" -> rules = rules.withDistinct(true);
                default -> throw new IllegalArgumentException("unknown option " + option);
            }
        }
        String[] sides = size.split("x", 2);
        return size.equals("any")
                ? new RookExercise(Variant.anySize(rooks, rules))
                : new RookExercise(
                        Variant.of(new Task(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), rooks, rules)));
    }
}
