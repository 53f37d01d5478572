package dev.rooksight.cli;

import dev.rooksight.run.language.Languages;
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
final class SolutionFiles {
    /** A file under the name that the user knows it by, or a command with no file. */
    record Named(String name, @Nullable Path file) {}

    private SolutionFiles() {}

    /** @param anyFile whether a folder's files count whatever their extension */
    static List<Named> find(List<String> names, boolean anyFile, Terminal terminal) {
        List<Named> solutions = new ArrayList<>();
        for (String name : names) {
            Path path = FileNames.path(name);
            try {
                boolean folder =
                        Files.readAttributes(path, BasicFileAttributes.class).isDirectory();
                solutions.addAll(folder ? inFolder(name, path, anyFile, terminal) : List.of(new Named(name, path)));
            } catch (IOException e) {
                throw Failure.cannot("read " + name, e);
            } catch (UncheckedIOException e) {
                throw Failure.cannot("read all of " + name, Objects.requireNonNull(e.getCause()));
            }
        }
        return solutions;
    }

    private static List<Named> inFolder(String name, Path given, boolean anyFile, Terminal terminal)
            throws IOException {
        Path folder = given.toRealPath();
        List<Named> all = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String within = FileNames.within(folder, file);
                if (!("/" + within).matches("(?s).*/(\\..*|(node_modules|__pycache__|__MACOSX)/.*)")) {
                    all.add(new Named(name + (name.endsWith("/") ? "" : "/") + within, file));
                }
            }
        }
        all.sort(Comparator.comparing(Named::name));
        List<Named> others = all.stream()
                .filter(each -> !anyFile && Languages.of(each.name()).isEmpty())
                .toList();
        if (others.size() == all.size()) {
            throw new Failure("found no solution in " + name + ", expected " + Languages.extensions() + " files");
        }
        if (!others.isEmpty()) {
            terminal.warning("skipped " + others.get(0).name()
                    + (others.size() > 1 ? " and " + (others.size() - 1) + " more" : "")
                    + ": not " + Languages.extensions());
        }
        all.removeAll(others);
        return all;
    }
}
