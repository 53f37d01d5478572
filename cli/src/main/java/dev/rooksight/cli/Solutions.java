package dev.rooksight.cli;

import dev.rooksight.check.Checker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the solutions that the arguments name. */
final class Solutions {
    /** A file under the name that the user knows it by, or a command with no file. */
    record Solution(String name, @Nullable Path file) {}

    private Solutions() {}

    /** @param anyFile whether a folder's files count whatever their extension */
    static List<Solution> find(List<String> names, boolean anyFile, Terminal terminal) {
        List<Solution> solutions = new ArrayList<>();
        for (String name : names) {
            Path path = FileNames.path(name);
            try {
                boolean folder =
                        Files.readAttributes(path, BasicFileAttributes.class).isDirectory();
                solutions.addAll(folder ? inFolder(name, path, anyFile, terminal) : List.of(new Solution(name, path)));
            } catch (IOException e) {
                throw Failure.cannot("read " + name, e);
            } catch (UncheckedIOException e) {
                throw Failure.cannot("read all of " + name, Objects.requireNonNull(e.getCause()));
            }
        }
        return solutions;
    }

    private static List<Solution> inFolder(String name, Path given, boolean anyFile, Terminal terminal)
            throws IOException {
        Path folder = given.toRealPath();
        List<Solution> all = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String within = FileNames.within(folder, file);
                if (!("/" + within).matches("(?s).*/(\\..*|(node_modules|__pycache__|__MACOSX)/.*)")) {
                    all.add(new Solution(name + (name.endsWith("/") ? "" : "/") + within, file));
                }
            }
        }
        all.sort(Comparator.comparing(Solution::name));
        List<Solution> others = all.stream()
                .filter(each -> !anyFile && !Checker.knows(each.name()))
                .toList();
        if (others.size() == all.size()) {
            throw new Failure("found no solution in " + name + ", expected .java, .py, .js or .cpp files");
        }
        if (!others.isEmpty()) {
            terminal.warning("skipped " + others.get(0).name()
                    + (others.size() > 1 ? " and " + (others.size() - 1) + " more" : "")
                    + ": not .java, .py, .js or .cpp");
        }
        all.removeAll(others);
        return all;
    }
}
