package dev.rooksight.cli.check;

import dev.rooksight.cli.io.Failure;
import dev.rooksight.run.Languages;
import dev.rooksight.run.command.ShellCommand;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.source.FileNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The solutions that the arguments of {@code check} name.
 *
 * @param command if there is one, a folder's files count whatever their extension
 */
record SolutionFiles(List<String> names, @Nullable String command) {
    /** A file under the name that the user knows it by, or a command with no file. */
    record Named(String name, @Nullable Path file) {}

    /** A folder holds no solution, or cannot be read. A later save may change that. */
    static final class NoneFound extends Failure {
        private static final long serialVersionUID = 1;

        NoneFound(String reason) {
            super(reason);
        }
    }

    void requireAll() {
        for (String name : names) {
            try {
                Files.readAttributes(Path.of(name), BasicFileAttributes.class);
            } catch (IOException e) {
                throw Failure.cannot("read " + name, e);
            }
        }
    }

    /** Whether they name more than one file, or a folder. */
    boolean areSeveral() {
        return names.size() > 1 || names.stream().map(Path::of).anyMatch(Files::isDirectory);
    }

    /** @param onSkip is told of each file of a folder that is left out */
    List<Named> find(Consumer<String> onSkip) {
        List<Named> solutions = new ArrayList<>();
        for (String name : names) {
            Path path = Path.of(name);
            solutions.addAll(Files.isDirectory(path) ? inFolder(name, path, onSkip) : List.of(new Named(name, path)));
        }
        return names.isEmpty() ? List.of(new Named(String.valueOf(command), null)) : solutions;
    }

    /** The files whose change could change a result. */
    List<Path> watched() {
        List<Path> files = new ArrayList<>(command == null ? List.of() : ShellCommand.namedFiles(command));
        try {
            find(skipped -> {}).stream()
                    .map(Named::file)
                    .filter(Objects::nonNull)
                    .forEach(file -> files.addAll(withHelpers(file)));
        } catch (NoneFound e) {
            // The check will say so.
        }
        return files;
    }

    private static List<Path> withHelpers(Path file) {
        return Languages.of(file.toString())
                .map(language -> HelperFiles.with(file, language))
                .orElse(List.of(file.toAbsolutePath()));
    }

    private List<Named> inFolder(String name, Path folder, Consumer<String> onSkip) {
        String prefix = name + (name.endsWith("/") ? "" : "/");
        List<Named> solutions = new ArrayList<>();
        List<String> skipped = new ArrayList<>();
        try {
            walk(prefix, folder.toRealPath(), solutions, skipped);
        } catch (IOException e) {
            throw new NoneFound(Failure.cannot("read all of " + name, e).reason());
        } catch (UncheckedIOException e) {
            throw new NoneFound(Failure.cannot("read all of " + name, Objects.requireNonNull(e.getCause()))
                    .reason());
        }
        List<String> notes =
                skipped.stream().sorted().map(file -> "skipped " + file).toList();
        if (solutions.isEmpty()) {
            throw new NoneFound("found no solution in " + name + ", expected " + Languages.extensions() + " files"
                    + notes.stream().map(note -> "\n  " + note).collect(Collectors.joining()));
        }
        notes.forEach(onSkip);
        solutions.sort(Comparator.comparing(Named::name));
        return solutions;
    }

    private void walk(String prefix, Path folder, List<Named> solutions, List<String> skipped) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.toList()) {
                // A folder's name ends in a slash.
                String own = FileNames.within(folder, entry);
                if (own.matches("(?s)\\..*|(node_modules|__pycache__|__MACOSX)/")) {
                    skipped.add(prefix + own + ": hidden, or made by a tool");
                } else if (own.endsWith("/") && !Files.isSymbolicLink(entry)) {
                    walk(prefix + own, entry, solutions, skipped);
                } else if (!Files.isRegularFile(entry)) {
                    skipped.add(prefix + own + ": not a plain file");
                } else if (command == null && Languages.of(own).isEmpty()) {
                    skipped.add(prefix + own + ": not " + Languages.extensions());
                } else {
                    solutions.add(new Named(prefix + own, entry));
                }
            }
        }
    }
}
