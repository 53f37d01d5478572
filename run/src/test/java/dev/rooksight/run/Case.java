package dev.rooksight.run;

import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;

/**
 * One of the solutions in a resource. A line of {@code === name options | expected | ...} begins it, and a line of
 * {@code --- name} begins a file beside it. The solutions are model-written, and their results model-labelled.
 */
record Case(String heading, String text) {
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
    Task task() {
        Task task = Task.PUZZLE;
        Iterator<String> words = Stream.of(field(0).split(" +"))
                .dropWhile(word -> !word.startsWith("--"))
                .iterator();
        while (words.hasNext()) {
            String option = words.next();
            task = switch (option) {
                case "--size" -> {
                    String[] sides = words.next().split("x", 2);
                    yield new Task(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), task.rooks(), task.rules());
                }
                case "--rooks" -> new Task(task.width(), task.height(), Integer.parseInt(words.next()), task.rules());
                case "--moves" -> withRules(task, task.rules().withMoves(true));
                case "--distinct" -> withRules(task, task.rules().withDistinct(true));
                default -> throw new IllegalArgumentException("unknown option " + option);
            };
        }
        return task;
    }

    private static Task withRules(Task task, Rules rules) {
        return new Task(task.width(), task.height(), task.rooks(), rules);
    }
}
