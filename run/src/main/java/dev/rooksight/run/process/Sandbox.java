package dev.rooksight.run.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Puts a command under bubblewrap. It starts from an empty file system and adds only what is listed here, so that
 * nothing private is there by oversight.
 */
public final class Sandbox {
    /** Bubblewrap is absent, or the system will not let it run. The message says what to do. */
    public static final class Unavailable extends Exception {
        private static final long serialVersionUID = 1;

        Unavailable(String message) {
            super(message);
        }
    }

    /** The parts of an installation. Its other files may be private, as in {@code ~/.local} and {@code ~/.cargo}. */
    private static final String INSTALLED = "{bin,sbin,lib,lib32,lib64,libexec,include,conf,pyvenv.cfg,*-linux-*}";

    private static final String SETTINGS = "{alternatives,ld.so.*,java*,crypto-policies}";
    private static final String VARIABLES = "PATH|LANG|LC_\\w+|LD_LIBRARY_PATH|CONDA_PREFIX";

    private static final List<String> SIZE = List.of("--size", String.valueOf(512 << 20));

    /** Copies each pair of folders up to the "--", and then becomes the command that follows. */
    private static final String COPY_THEN_RUN =
            "while [ \"$1\" != -- ]; do command -p cp -R \"$1/.\" \"$2\" 2>/dev/null; shift 2; done; shift; exec \"$@\"";

    private static @Nullable Sandbox found;

    private final String program;
    private final List<String> size;
    private final List<Path> system = new ArrayList<>();

    private Sandbox(String program, List<String> size) {
        this.program = program;
        this.size = size;
        for (String prefix : List.of("/usr", "/usr/local", "/")) {
            system.addAll(list(Path.of(prefix), INSTALLED));
        }
        system.addAll(list(Path.of("/usr"), "share"));
        system.addAll(list(Path.of("/etc"), SETTINGS));
    }

    /** The sandbox, if it works on this machine. */
    public static Optional<Sandbox> ifAvailable() {
        try {
            return Optional.of(find());
        } catch (Unavailable e) {
            return Optional.empty();
        }
    }

    public static synchronized Sandbox find() throws Unavailable {
        found = found == null ? firstThatRuns() : found;
        return found;
    }

    /** Tries it on a command that does nothing. */
    private static Sandbox firstThatRuns() throws Unavailable {
        String program = Programs.find(List.of("bwrap"))
                .orElseThrow(() -> new Unavailable("bubblewrap was not found. It needs Linux: install it with "
                        + "'apt install bubblewrap' or 'dnf install bubblewrap'"));
        String complaint = "";
        // Before version 0.7 it cannot limit a folder's size.
        for (Sandbox sandbox : List.of(new Sandbox(program, SIZE), new Sandbox(program, List.of()))) {
            try (Workspace workspace = new Workspace(sandbox)) {
                Workspace.Result result = workspace
                        .run(List.of("/bin/sh", "-c", ":"), Duration.ofSeconds(30))
                        .orElse(new Workspace.Result(1, "it did not start"));
                if (result.code() == 0) {
                    return sandbox;
                }
                complaint = result.printed().strip();
            } catch (IOException e) {
                complaint = "the temporary folder cannot be used: " + e;
            }
        }
        throw new Unavailable("bubblewrap is installed, but cannot run here (" + complaint + "). It needs user "
                + "namespaces, which many containers forbid. On Ubuntu 24.04, install apparmor-profiles and enable "
                + "bwrap-userns-restrict");
    }

    /** What every process sees: the system, and the installations of these programs, wherever they are. */
    Mounts mounts(Collection<Path> programs) throws IOException {
        List<Path> installed = new ArrayList<>(system);
        for (Path each : programs) {
            for (Path file : List.of(each, each.toRealPath())) {
                if (file.resolveSibling("").endsWith("bin")) {
                    installed.addAll(list(file.resolveSibling("..").normalize(), INSTALLED));
                }
                installed.add(file);
            }
        }
        Mounts mounts = new Mounts(size);
        for (Path path : installed) {
            mounts.addInstalled(path);
        }
        return mounts;
    }

    /**
     * Changes the builder's command and environment. The process may write in its home and its working folder, which go
     * when it ends.
     *
     * @param copies from each folder that it can read to the place where it gets a copy of its own
     */
    void wrap(ProcessBuilder builder, Mounts mounts, Map<Path, Path> copies, Path home) {
        Path folder = builder.directory().toPath().toAbsolutePath();
        mounts.addScratch(home);
        copies.values().forEach(mounts::addScratch);
        if (copies.values().stream().noneMatch(folder::startsWith)) {
            mounts.addScratch(folder);
        }
        List<String> command = new ArrayList<>(List.of(program, "--unshare-all", "--die-with-parent"));
        command.addAll(List.of("--new-session", "--cap-drop", "ALL"));
        command.addAll(mounts.options());
        command.addAll(List.of("--dir", folder.toString(), "--chdir", folder.toString(), "--"));
        if (!copies.isEmpty()) {
            command.addAll(List.of("/bin/sh", "-c", COPY_THEN_RUN, "sh"));
            copies.forEach((from, to) -> command.addAll(List.of(from.toString(), to.toString())));
            command.add("--");
        }
        command.addAll(builder.command());
        builder.command(command).directory(new File("/"));
        // What was inherited may hold passwords.
        Map<String, String> environment = builder.environment();
        System.getenv().forEach((name, value) -> {
            if (!name.matches(VARIABLES)) {
                environment.remove(name, value);
            }
        });
        environment.put("HOME", home.toString());
    }

    private static List<Path> list(Path folder, String glob) {
        List<Path> paths = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
            entries.forEach(paths::add);
        } catch (IOException absent) {
            // There is nothing of it to show, then.
        }
        return paths;
    }
}
