package dev.rooksight.check;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.Arrays;
import java.util.Map;

/** Skips a test whose language is missing. CI sets -DnoSkips, which makes that a failure. */
final class Installed {
    private static final Map<Language, String> PROGRAMS =
            Map.of(Language.PYTHON, "python3", Language.JAVASCRIPT, "node", Language.CPP, "g++");

    private Installed() {}

    static void assumeFor(String file) {
        Language.of(file).map(PROGRAMS::get).ifPresent(program -> {
            boolean found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                    .anyMatch(folder -> new File(folder, program).canExecute());
            if (!found) {
                System.err.println("Skipping " + file + ": " + program + " is not installed");
            }
            assumeTrue(found || Boolean.getBoolean("noSkips"), program + " is not installed");
        });
    }
}
