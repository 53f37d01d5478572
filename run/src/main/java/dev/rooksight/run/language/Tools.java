package dev.rooksight.run.language;

import dev.rooksight.run.process.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Finds what a build needs: programs on PATH, and the drivers in the jar. */
final class Tools {
    private Tools() {}

    /** The first of these programs that is installed. */
    static String find(Language language, List<String> programs) {
        List<String> folders = List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1));
        return programs.stream()
                .flatMap(program ->
                        folders.stream().map(folder -> new File(folder, program + (Workspace.WINDOWS ? ".exe" : ""))))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::getAbsolutePath)
                .findFirst()
                .orElseThrow(() -> Unrunnable.notInstalled(language, programs.get(0)));
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Tools.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        }
    }

    /** Copies files from the jar into the workspace, and gives the first. */
    static Path unpack(Workspace workspace, String... names) throws IOException {
        for (String name : names) {
            workspace.write(name, resource(name));
        }
        return workspace.file(names[0]);
    }
}
