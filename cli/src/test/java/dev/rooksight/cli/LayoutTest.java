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

    private static final String BOARD_OR_METHOD =
            "dev\\.rooksight\\.(Board|Rules|check\\.Task)\\b|(?i:num_?rook_?captures)";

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

    private static List<Path> sources(String... modules) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : modules) {
            try (Stream<Path> files = Files.walk(Result.ROOT.resolve(module + "/src/main"))) {
                files.filter(Files::isRegularFile).forEach(sources::add);
            }
        }
        return sources;
    }

    private static void assertNoneHas(List<Path> files, String pattern) {
        assertThat(files)
                .hasSizeGreaterThan(100)
                .allSatisfy(file ->
                        assertThat(Files.readString(file)).as("%s", file).doesNotContainPattern(pattern));
    }

    @Test
    void runningAndMarkingKnowNoBoard() throws IOException {
        assertNoneHas(sources("run", "grade"), BOARD_OR_METHOD);
    }

    /** Beside them are the exported API, and the two classes that choose the rook's edits and its pictures. */
    @Test
    void onlyTheRooksOwnPackagesKnowTheRook() throws IOException {
        List<Path> general = sources("check", "run", "grade", "web");
        general.removeIf(file -> Result.ROOT
                .relativize(file)
                .toString()
                .replace(File.separatorChar, '/')
                .matches(".*/rook/.*|.*/(RookCheck|Task|OperatorSet|Article)\\.java"));
        assertNoneHas(general, BOARD_OR_METHOD + "|import [\\w. ]+\\.rook\\.");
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
