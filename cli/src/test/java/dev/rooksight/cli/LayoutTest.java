package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the packages to what CONTRIBUTING.md says of them. What a module may see is checked by the compiler. */
class LayoutTest {
    /** {@code Task} is exported beside {@code RookCheck}, so the packages below them import upwards for it alone. */
    private static final Pattern IMPORT =
            Pattern.compile("import (?:static )?(dev\\.rooksight[a-z.]*)\\.(?!Task;)[A-Z]");

    private static Map<String, List<Path>> packages() throws IOException {
        Map<String, List<Path>> packages = new TreeMap<>();
        for (String module : List.of("core", "check", "run", "grade", "web", "cli")) {
            Path root = Result.ROOT.resolve(module + "/src/main/java");
            try (Stream<Path> files = Files.walk(root)) {
                files.filter(Files::isRegularFile)
                        .forEach(file -> packages.computeIfAbsent(
                                        root.relativize(file.getParent())
                                                .toString()
                                                .replace(File.separatorChar, '.'),
                                        unused -> new ArrayList<>())
                                .add(file));
            }
        }
        return packages;
    }

    @Test
    void noPackageHasMoreThanTwentyFiles() throws IOException {
        assertThat(packages().values())
                .isNotEmpty()
                .allSatisfy(files -> assertThat(files).hasSizeLessThanOrEqualTo(20));
    }

    /** The command chooses the exercise, and so does one class for a page. */
    @Test
    void onlyTheRooksOwnPackagesKnowTheRook() throws IOException {
        Pattern rook = Pattern.compile(
                "import dev\\.rooksight\\.(Board|Rules|check\\.Task|\\w+\\.rook\\.)|(?i:num_?rook_?captures)");
        List<Path> general = new ArrayList<>();
        for (String module : List.of("check", "run", "grade", "web")) {
            try (Stream<Path> files = Files.walk(Result.ROOT.resolve(module + "/src/main"))) {
                files.filter(Files::isRegularFile)
                        .map(Result.ROOT::relativize)
                        .filter(file -> !file.toString()
                                .replace(File.separatorChar, '/')
                                .matches("(check|web)/.*/rook/.*|.*/(RookCheck|Task|Article)\\.java"))
                        .forEach(general::add);
            }
        }
        assertThat(general)
                .hasSizeGreaterThan(100)
                .allSatisfy(file -> assertThat(Files.readString(Result.ROOT.resolve(file)))
                        .as("%s", file)
                        .doesNotContainPattern(rook));
    }

    @Test
    void noPackagesImportOneAnotherInACycle() throws IOException {
        Map<String, Set<String>> imports = new TreeMap<>();
        for (Map.Entry<String, List<Path>> each : packages().entrySet()) {
            Set<String> used = new TreeSet<>();
            for (Path file : each.getValue()) {
                IMPORT.matcher(Files.readString(file)).results().forEach(found -> used.add(found.group(1)));
            }
            used.remove(each.getKey());
            imports.put(each.getKey(), used);
        }
        // Take away those that import none of the others, until only cycles and their users are left.
        for (int round = imports.size(); round > 0; round--) {
            imports.values().removeIf(used -> Collections.disjoint(used, imports.keySet()));
        }
        assertThat(imports).isEmpty();
    }
}
