package dev.rooksight.run.language;

import dev.rooksight.run.process.OwnFiles;
import dev.rooksight.run.source.FileNames;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells a solution's own files from whatever else is near it. They are the helpers that it imports, the files and folders
 * that its strings name, and, if no other solution is beside it, the small files that are. Hidden files and links never are.
 */
public final class OwnFileFinder {
    private static final int MAX_FILES = 2000;
    private static final long MAX_BYTES = 64 << 20;

    /** The folder may be that of the user's downloads, so what the solution does not name gets less. */
    private static final long MAX_UNNAMED_BYTES = 2 << 20;

    private static final int MAX_UNNAMED_FILES = 100;

    private final Set<Path> files = new LinkedHashSet<>();
    private long bytes;

    private OwnFileFinder() {}

    /** For a file in a known language. */
    public static OwnFiles find(Source source, Language language, Predicate<Path> isSolution) throws IOException {
        Path solution = inRealFolder(source.file());
        Path root = language.root(new Source(solution, source.text()));
        List<Path> sources = HelperFiles.with(solution, root, language);
        Stream<String> strings = sources.stream()
                .flatMap(file ->
                        language.syntax().notCode().matcher(Source.textOf(file)).results())
                .map(MatchResult::group);
        return new OwnFileFinder().find(root, sources, strings, isSolution);
    }

    /** For the file of a command. Its language is not known, so any file with the same extension may be another solution. */
    public static OwnFiles find(Path file) throws IOException {
        Path solution = inRealFolder(file);
        return new OwnFileFinder()
                .find(
                        Objects.requireNonNull(solution.getParent()),
                        List.of(solution),
                        Stream.of(Source.textOf(solution)),
                        other -> extension(other).equals(extension(solution)));
    }

    /** For a folder that is known to be one person's. */
    public static OwnFiles all(Path solution, Path folder) {
        return new OwnFiles(
                folder,
                Stream.concat(Stream.of(solution), within(folder)).distinct().toList());
    }

    private OwnFiles find(Path root, List<Path> sources, Stream<String> strings, Predicate<Path> isSolution) {
        Path solution = sources.get(0);
        files.add(solution);
        add(sources.stream(), MAX_BYTES);
        Set<String> words =
                strings.flatMap(text -> HelperFiles.wordsOf(text).stream()).collect(Collectors.toSet());
        List<Path> near = HelperFiles.around(solution, root);
        near.removeAll(sources);
        for (Path entry : near) {
            if (words.containsAll(HelperFiles.wordsOf(FileNames.stem(entry)))) {
                List<Path> named = within(entry).limit(MAX_FILES).toList();
                if (named.stream().noneMatch(isSolution)) {
                    add(named.stream(), MAX_BYTES);
                }
            }
        }
        near.removeIf(entry -> !Objects.equals(entry.getParent(), solution.getParent()));
        if (near.size() <= MAX_UNNAMED_FILES && near.stream().noneMatch(isSolution)) {
            add(near.stream(), Math.min(MAX_BYTES, bytes + MAX_UNNAMED_BYTES));
        }
        return new OwnFiles(root, List.copyOf(files));
    }

    /** Takes the plain files among these, as far as all that were taken fit in so many bytes. */
    private void add(Stream<Path> paths, long maxBytes) {
        paths.filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
                .forEach(file -> {
                    long size = file.toFile().length();
                    if (files.size() < MAX_FILES && bytes + size <= maxBytes && files.add(file)) {
                        bytes += size;
                    }
                });
    }

    /** A file itself, or the files in a folder and below it. */
    private static Stream<Path> within(Path entry) {
        return Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
                ? HelperFiles.list(entry).stream().flatMap(OwnFileFinder::within)
                : Stream.of(entry);
    }

    /** With no link and no "..", which would lead nowhere in a sandbox. */
    private static Path inRealFolder(Path file) throws IOException {
        return file.toAbsolutePath().resolveSibling("").toRealPath().resolve(file.getFileName());
    }

    private static String extension(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?s)^[^.]*", "");
    }
}
