package dev.rooksight.run.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The file system of one sandboxed process, as bubblewrap's options. Each place is mounted after those that hold it. */
final class Mounts {
    private static final Path ROOT = Path.of("/");
    private static final Path TMP = Path.of("/tmp");

    private record Mount(Path at, List<String> options) {}

    private final List<Mount> mounts = new ArrayList<>();
    private final Set<Path> scratch = new HashSet<>();
    private final List<String> sizeLimit;

    /** @param sizeLimit the options that limit a folder in memory */
    Mounts(List<String> sizeLimit) {
        this.sizeLimit = sizeLimit;
        add(Path.of("/proc"), "--proc");
        add(Path.of("/dev"), "--dev");
        addScratch(TMP);
    }

    /** A part of the system or of a toolchain, unless it is there already. */
    void addInstalled(Path path) throws IOException {
        if (mounts.stream().anyMatch(mount -> path.startsWith(mount.at) && !scratch.contains(mount.at))) {
            return;
        }
        if (Files.isSymbolicLink(path) && path.getNameCount() == 1) {
            add(path, "--symlink", Files.readSymbolicLink(path).toString());
        } else {
            add(path, "--ro-bind-try", path.toString());
        }
    }

    void addReadable(Path path) {
        add(path, "--ro-bind", path.toString());
    }

    void addWritable(Path path) {
        add(path, "--bind", path.toString());
    }

    /** An empty folder in memory, so that what is written there cannot fill the disk, and goes with the process. */
    void addScratch(Path folder) {
        if (scratch.add(folder)) {
            add(folder, Stream.concat(sizeLimit.stream(), Stream.of("--tmpfs")).toArray(String[]::new));
        }
    }

    private void add(Path at, String... options) {
        mounts.add(new Mount(at, List.of(options)));
    }

    List<String> options() {
        List<String> options = new ArrayList<>();
        Set<Path> readOnly = new LinkedHashSet<>(List.of(ROOT, Path.of("/dev")));
        // The folders that lead to a mount are no place to write, in /tmp as anywhere else.
        for (Mount mount : List.copyOf(mounts)) {
            if (mount.at.startsWith(TMP) && mount.at.getNameCount() > 2) {
                Path outermost = TMP.resolve(mount.at.getName(1));
                if (mounts.stream().noneMatch(other -> other.at.equals(outermost))) {
                    add(outermost, "--tmpfs");
                    readOnly.add(outermost);
                }
            }
        }
        readOnly.removeAll(scratch);
        mounts.sort(Comparator.comparingInt(mount -> mount.at.getNameCount()));
        for (Mount mount : mounts) {
            options.addAll(mount.options);
            options.add(mount.at.toString());
        }
        readOnly.forEach(folder -> options.addAll(List.of("--remount-ro", folder.toString())));
        return options;
    }
}
