package dev.rooksight.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Some of the wrong solutions that test the search for the faulty lines.
 *
 * @param resource the tests' file that has them
 * @param names a pattern for theirs
 * @param answer what each report must say
 * @param target at most so many times the baseline
 */
record Attempts(String work, String resource, String names, String answer, int target) {
    static final List<Attempts> GROUPS = List.of(
            located("Java", "java", 8),
            located("Python", "py", 8),
            located("JavaScript", "js", 8),
            located("Go", "go", 8),
            located("C++", "cpp", 15),
            located("TypeScript", "ts", 15),
            located("Rust", "rs", 15),
            new Attempts("Report and search, C", "faults.txt", "edge\\.c", "A small ", 15),
            new Attempts("A search that finds nothing, Java", "faults.txt", "Lost\\.java", "No small ", 30),
            new Attempts("A search that finds nothing, C++", "faults.txt", "lost\\.cpp", "No small ", 30));

    private static Attempts located(String language, String extension, int target) {
        return new Attempts("Report and search, " + language, "attempts.txt", ".*\\." + extension, "A small ", target);
    }

    /** Writes each in a folder of its own, and gives the commands that check them. */
    List<Job> write(Path folder) throws IOException {
        List<Job> checks = new ArrayList<>();
        for (String text :
                Files.readString(Path.of("run/src/test/resources", resource)).split("(?m)^=== ", -1)) {
            List<String> args = new ArrayList<>(List.of(text.split(" \\|", 2)[0].split(" ", -1)));
            String name = args.remove(0);
            if (name.matches(names)) {
                Path file = Files.createDirectories(folder.resolve("attempt-" + name))
                        .resolve(name);
                Files.writeString(file, text.substring(text.indexOf('\n') + 1));
                args.addAll(0, List.of("check", file.toString()));
                checks.add(Job.rook(folder, "", args.toArray(String[]::new)).exitingWith(1));
            }
        }
        return checks;
    }
}
