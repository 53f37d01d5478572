package dev.rooksight.run.language.java;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The classes that a solution may use and does not hold. The compiler reads only those that it names. */
final class JavaHelpers {
    record Helper(String fileName, String text) {}

    static final String PAIR = "public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> "
            + "{ public Pair(K key, V value) { super(key, value); } }";

    private final Source solution;
    private final String ownPackage;
    private final String method;
    private final Map<String, Map<String, Helper>> found = new HashMap<>();

    JavaHelpers(Source solution, String ownPackage, String method) {
        this.solution = solution;
        this.ownPackage = ownPackage;
        this.method = method;
    }

    /** The site's own: a package's classes by their simple names. */
    Map<String, Helper> supplied(String name) {
        return name.equals(ownPackage) || name.equals("javafx.util")
                ? Map.of("Pair", new Helper("Pair.java", (name.isEmpty() ? "" : "package " + name + "; ") + PAIR))
                : Map.of();
    }

    /** Those, and the ones beside the solution or in its package tree. */
    Map<String, Helper> all(String name) {
        return found.computeIfAbsent(name, unused -> {
            Map<String, Helper> helpers = new TreeMap<>(supplied(name));
            for (Path file : files(name)) {
                add(file, name, helpers);
            }
            return helpers;
        });
    }

    private Set<Path> files(String name) {
        Set<Path> files = new TreeSet<>();
        try {
            String up = ownPackage.isEmpty() ? "" : "../".repeat(ownPackage.split("\\.", -1).length);
            for (Path folder : List.of(solution.folder(), solution.folder().resolve(up + name.replace('.', '/')))) {
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "*.java")) {
                    entries.forEach(files::add);
                }
            }
        } catch (IOException | InvalidPathException noSuchFolder) {
            // The compiler will say what is missing.
        }
        return files;
    }

    /** A file of the class's own name comes first. Another solution offers nothing but the class that it is named for. */
    private void add(Path file, String name, Map<String, Helper> helpers) {
        try {
            String text = Source.read(file).text();
            JavaSource source = JavaSource.complete(text, method);
            String fileName = String.valueOf(file.getFileName());
            boolean rival = JavaSource.definition(method).matcher(text).find();
            if (source.packageName().equals(name) && !Files.isSameFile(file, solution.file())) {
                for (String type : source.types()) {
                    if (fileName.equals(type + ".java") || (!rival && !helpers.containsKey(type))) {
                        helpers.put(
                                type,
                                new Helper(
                                        solution.folder()
                                                .normalize()
                                                .relativize(file.normalize())
                                                .toString()
                                                .replace('\\', '/'),
                                        source.text()));
                    }
                }
            }
        } catch (IOException | CheckAbortedException unreadable) {
            // It is no helper, then.
        }
    }
}
