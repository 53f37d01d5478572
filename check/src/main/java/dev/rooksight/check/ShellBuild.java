package dev.rooksight.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Readies a command of the user's own. It runs in a temporary folder, yet its relative paths must work. */
final class ShellBuild {
    private static final int MAX_LINKS = 10_000;

    private ShellBuild() {}

    /** The file, if any, goes where the command has {}, or else at its end. It is never read as shell code. */
    static Program build(String command, @Nullable Path file, Workspace workspace) throws IOException {
        Path here = Path.of("").toAbsolutePath();
        try (Stream<Path> entries = Files.list(here)) {
            for (Path entry : entries.limit(MAX_LINKS).toList()) {
                Files.createSymbolicLink(workspace.home().resolve(entry.getFileName()), entry);
            }
        }
        String line = command.replaceAll("(?<=^|[\\s<=])\\.\\./", "\"\\$1\"/../");
        if (file != null) {
            line = line.contains("{}") ? line.replace("{}", "\"$2\"") : line + " \"$2\"";
        }
        String argument = file == null ? "" : file.toAbsolutePath().toString();
        return new Program(List.of("sh", "-c", line, "sh", here.toString(), argument), null);
    }
}
