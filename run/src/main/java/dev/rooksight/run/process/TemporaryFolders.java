package dev.rooksight.run.process;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Makes this run's temporary folders, and sees to it that none outlasts the run, even if that is killed. */
public final class TemporaryFolders {
    private static final String PREFIX = "rook-" + Long.toHexString(new Random().nextLong()) + "-";

    /** Its input ends when this process does, however that happens. */
    private static final String REMOVE_AT_END = "trap '' HUP INT QUIT TERM; read -r _; command -p rm -rf -- \"$1\"*";

    /** The folders that have a cleaner. */
    private static final Set<Path> WATCHED = new HashSet<>();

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
        if (!Workspace.WINDOWS && WATCHED.add(parent)) {
            startCleaner();
        }
        return Files.createTempDirectory(parent, PREFIX);
    }

    private static void startCleaner() throws IOException {
        // In a session of its own, it is spared when the whole group of processes is killed.
        List<String> command =
                new ArrayList<>(Programs.find(List.of("setsid")).stream().toList());
        command.addAll(List.of("/bin/sh", "-c", REMOVE_AT_END, "sh", prefix()));
        Process cleaner = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            // Java takes 0.3 s longer to exit while a child of its own is running.
            Runtime.getRuntime().addShutdownHook(new Thread(() -> finish(cleaner)));
        } catch (IllegalStateException shuttingDown) {
            // It will do its work when this process has gone.
        }
    }

    private static void finish(Process cleaner) {
        try {
            cleaner.getOutputStream().close();
            Workspace.waitFor(cleaner, 5000);
        } catch (IOException alreadyGone) {
            // Each workspace still removes its own folder.
        }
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
