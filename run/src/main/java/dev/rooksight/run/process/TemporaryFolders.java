package dev.rooksight.run.process;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Makes this run's temporary folders, and sees to it that none outlasts the run, even if that is killed. */
public final class TemporaryFolders {
    private static final String PREFIX = "rook-" + Long.toHexString(new Random().nextLong()) + "-";

    /** Its input ends when this process does, however that happens. */
    private static final String REMOVE_AT_END = "trap '' HUP INT QUIT TERM; read -r _; command -p rm -rf -- \"$1\"*";

    /** By the folder that each looks after. A process that is forgotten could have its input closed. */
    private static final Map<Path, Process> CLEANERS = new HashMap<>();

    private TemporaryFolders() {}

    /** Java ignores TMPDIR. Its own property still wins where it is not the default of Linux or macOS. */
    public static Path parent() {
        String property = System.getProperty("java.io.tmpdir");
        String variable = System.getenv().getOrDefault("TMPDIR", "");
        return Path.of(property.matches("/tmp|/var/folders/.*/T/") && !variable.isEmpty() ? variable : property);
    }

    /** The path of each is this and a number. */
    public static String prefix() {
        return parent().toAbsolutePath().resolve(PREFIX).toString();
    }

    static synchronized Path create() throws IOException {
        Path parent = parent().toAbsolutePath();
        if (!Workspace.WINDOWS && !CLEANERS.containsKey(parent)) {
            // In a session of its own, it is spared when the whole group of processes is killed.
            List<String> command =
                    new ArrayList<>(Programs.find(List.of("setsid")).stream().toList());
            command.addAll(List.of("/bin/sh", "-c", REMOVE_AT_END, "sh", prefix()));
            CLEANERS.put(
                    parent,
                    new ProcessBuilder(command)
                            .redirectErrorStream(true)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start());
        }
        return Files.createTempDirectory(parent, PREFIX);
    }

    /** Follows no link, and gives up on nothing but the entry that resists. */
    static void delete(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                File folder = path.toFile();
                folder.setReadable(true);
                folder.setWritable(true);
                folder.setExecutable(true);
                try (Stream<Path> entries = Files.list(path)) {
                    entries.toList().forEach(TemporaryFolders::delete);
                }
            }
            Files.deleteIfExists(path);
        } catch (IOException | UncheckedIOException e) {
            path.toFile().deleteOnExit();
        }
    }
}
