package dev.rooksight.cli.io;

import dev.rooksight.run.process.TemporaryFolders;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@code -o} names, treated as the shell's own redirection would treat it. */
final class Destination {
    private static final int MAX_LINKS = 40;

    private Destination() {}

    /** Follows links to their end, which need not exist yet, or as far as an open descriptor. */
    static Path of(Path name) throws IOException {
        Path path = name.toAbsolutePath();
        for (int links = 0; links < MAX_LINKS; links++) {
            Path folder = path.getParent();
            path = folder == null ? path : folder.toRealPath().resolve(path.getFileName());
            if (isDescriptor(path) || !Files.isSymbolicLink(path)) {
                return path;
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        throw new FileSystemException(name.toString(), null, "too many levels of symbolic links");
    }

    private static boolean isDescriptor(Path path) {
        return path.toString().matches("/(dev|proc/\\d+(/task/\\d+)?)/fd/\\d+");
    }

    /** A descriptor, a pipe or a device is written to as it is, and keeps what it has. Null for a file. */
    static @Nullable OutputStream stream(Path target, Terminal terminal) throws IOException {
        if (isDescriptor(target) && (target.endsWith("1") || target.endsWith("2"))) {
            return target.endsWith("1") ? terminal.out() : terminal.err();
        }
        boolean special = isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target));
        return special ? Files.newOutputStream(target, StandardOpenOption.APPEND) : null;
    }

    /** A new empty file, beside the target if that can be. */
    static Path draft(Path target) throws IOException {
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        Path beside = Objects.requireNonNull(target.getParent());
        Path folder = Files.exists(target) && !Files.isWritable(beside) ? TemporaryFolders.parent() : beside;
        Path draft = Files.createFile(folder.resolve(".rook-" + Long.toHexString(System.nanoTime()) + ".part"));
        draft.toFile().deleteOnExit();
        if (Files.exists(target) && isUnix(target)) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        return draft;
    }

    /** In one step, unless the file would lose its owner or its other names by that. */
    static void replace(Path target, Path draft) throws IOException {
        boolean movable = !Files.exists(target)
                || (draft.resolveSibling(target.getFileName()).equals(target)
                        && Files.getOwner(draft).equals(Files.getOwner(target))
                        && (!isUnix(target)
                                || Files.getAttribute(target, "unix:nlink").equals(1)));
        if (movable) {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            return;
        }
        try (OutputStream out = Files.newOutputStream(target)) {
            Files.copy(draft, out);
        }
    }

    private static boolean isUnix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("unix");
    }
}
