package dev.rooksight.run.source;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Arguments and file names beyond ASCII. Under the C locale Java replaces such bytes before {@code
 * main} sees them, and will not make a path of such a name; a file URI gets the bytes through.
 */
public final class FileNames {
    private static final char LOST = '\uFFFD';

    private FileNames() {}

    /** The arguments as they were typed, if Java lost some bytes and Linux still has them. */
    public static String[] recover(String[] args) {
        if (String.join("", args).indexOf(LOST) < 0) {
            return args;
        }
        try {
            byte[] line = Files.readAllBytes(Path.of("/proc/self/cmdline"));
            String[] all = new String(line, 0, line.length - 1, StandardCharsets.UTF_8).split("\0", -1);
            return all.length > args.length ? Arrays.copyOfRange(all, all.length - args.length, all.length) : args;
        } catch (IOException notLinux) {
            return args;
        }
    }

    /** Throws an {@link InvalidPathException} if this system allows no such name. */
    public static Path path(String name) {
        try {
            Path path = Path.of(name);
            if (path.isAbsolute() || System.getProperty("user.dir", "").indexOf(LOST) < 0) {
                return path;
            }
        } catch (InvalidPathException e) {
            if (name.chars().allMatch(c -> c < 0x80)) {
                throw e;
            }
        }
        StringBuilder uri = new StringBuilder(name.startsWith("/") ? "file://" : "file:///proc/self/cwd/");
        for (byte b : name.getBytes(StandardCharsets.UTF_8)) {
            uri.append(b == '/' ? "/" : String.format("%%%02X", b));
        }
        return Path.of(URI.create(uri.toString()));
    }

    /** Whether the path can be put on a command line. */
    public static boolean canSpell(Path path) {
        return path.toString().indexOf(LOST) < 0;
    }

    /** A name that is not {@code ..}, and holds no separator nor anything that some system forbids. */
    public static String safe(String name) {
        return name.replaceAll("[\\p{Cc}/\\\\<>:\"|?*]|^\\.", "_");
    }

    /** A file's name within a folder that holds it, with slashes. */
    public static String within(Path folder, Path file) {
        return file.toUri().getPath().substring(folder.toUri().getPath().length());
    }
}
