package dev.rooksight.run.language;

import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.FileNames;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.source.WorkLimit;
import dev.rooksight.run.syntax.ParsedFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a solution may be using: the source files beside or below it that it imports, and those that they import. */
public final class HelperFiles {
    private record Version(Language language, Path file, long modified, long size) {}

    /** A language may have to read a file for these, and a watch asks about each many times a second. */
    private static final Map<Version, Set<String>> NAMES = new ConcurrentHashMap<>();

    private static final Pattern NOT_A_WORD = Pattern.compile("(?U)[^\\w$-]+");

    /** More than this together is too much to parse. */
    private static final int MAX_BYTES = 150_000;

    private HelperFiles() {}

    /** The solution comes first, whether or not it exists. A file or a folder counts if an import has its name. */
    public static List<Path> with(Path solution, Language language) {
        return with(solution, solution.toAbsolutePath().resolveSibling(""), language);
    }

    /** The same, from the solution's folder and each one above it up to the root. */
    static List<Path> with(Path solution, Path root, Language language) {
        List<Path> files = new ArrayList<>(List.of(solution.toAbsolutePath()));
        if (!language.owns(name(solution))) {
            return files;
        }
        Set<String> words = new HashSet<>(Set.of("__init__"));
        words.addAll(imported(solution, language));
        List<Path> candidates = around(files.get(0), root);
        Map<Path, Set<String>> names = new HashMap<>();
        for (int index = 0; index < candidates.size(); index++) {
            WorkLimit.spend(WorkLimit.SMALL_JOB);
            Path path = candidates.get(index);
            if (names.computeIfAbsent(path, file -> importedAs(file, language)).stream()
                    .anyMatch(name -> words.containsAll(wordsOf(name)))) {
                candidates.remove(index);
                // New words may name a file that was passed by.
                index = -1;
                if (Files.isDirectory(path) && !Files.isSymbolicLink(path)) {
                    candidates.addAll(list(path));
                } else if (language.mayImport(name(path)) && Files.isRegularFile(path)) {
                    files.add(path);
                    words.addAll(imported(path, language));
                }
            }
        }
        return files;
    }

    /** The solution and then its helpers. None if they are too long, or nested too deeply. */
    public static Optional<List<ParsedFile>> parsedWith(Path solution, Language language) {
        List<Path> paths = with(solution, language);
        if (paths.stream().mapToLong(path -> path.toFile().length()).sum() > MAX_BYTES) {
            return Optional.empty();
        }
        try {
            return Optional.of(paths.stream()
                    .map(path -> new ParsedFile(new Source(path, Source.textOf(path)), language.syntax()))
                    .toList());
        } catch (ParsedFile.TooDeep e) {
            return Optional.empty();
        }
    }

    public static boolean hasAny(Source source, Language language) {
        return with(source.file(), language).size() > 1;
    }

    /** What is beside a file, or beside a folder between it and the root. */
    static List<Path> around(Path file, Path root) {
        List<Path> entries = new ArrayList<>();
        for (Path folder = file.getParent(); folder != null && folder.startsWith(root); folder = folder.getParent()) {
            entries.addAll(list(folder));
        }
        entries.removeIf(file::startsWith);
        return entries;
    }

    /** Those that a build may copy into the workspace: no more than its sandbox would show. */
    public static List<Path> readable(Source source, Language language, Workspace workspace) {
        return with(source.file(), language).stream()
                .skip(1)
                .filter(workspace::canRead)
                .toList();
    }

    /** As a report gives it. */
    public static String nameOf(Path helper, Source solution) {
        return FileNames.within(solution.folder(), helper);
    }

    /**
     * Tells a driver which files are the user's own. Each line of {@code helpers.txt} has a name, a tab and a path.
     *
     * @param loadedFrom where a helper is when it runs
     */
    public static void writeList(Source source, Language language, Workspace workspace, UnaryOperator<Path> loadedFrom)
            throws IOException {
        String list = readable(source, language, workspace).stream()
                .map(helper -> nameOf(helper, source) + "\t" + loadedFrom.apply(helper) + "\n")
                .collect(Collectors.joining());
        workspace.write("helpers.txt", list.getBytes(StandardCharsets.UTF_8));
    }

    /** Without hidden files. */
    static List<Path> list(Path folder) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder, "[!.]*")) {
            paths.forEach(entries::add);
        } catch (IOException | DirectoryIteratorException unreadable) {
            // Then the solution cannot use them either.
        }
        Collections.sort(entries);
        return entries;
    }

    private static Set<String> importedAs(Path file, Language language) {
        Version version = new Version(
                language, file, file.toFile().lastModified(), file.toFile().length());
        return NAMES.computeIfAbsent(version, unused -> language.importedAs(file));
    }

    private static List<String> imported(Path file, Language language) {
        return wordsOf(language.imports(Source.textOf(file)));
    }

    static List<String> wordsOf(String text) {
        return List.of(NOT_A_WORD.split(text, -1));
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
