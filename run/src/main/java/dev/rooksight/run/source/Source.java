package dev.rooksight.run.source;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.internal.Decoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A solution's text. Whatever is done to it before it is run must keep its line numbers. */
public record Source(Path file, String text) {
    public static final int MAX_BYTES = 4 << 20;
    public static final String NO_FILE = "There is no such file. Was it deleted or moved?";

    /** Other encodings than UTF-8 and UTF-16 garble only comments and messages, so they are let through. */
    public static Source read(Path file) {
        StringWriter text = new StringWriter();
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw CheckAbortedException.unrunnable("It is larger than 4 MB, which is the limit for a solution.");
            }
            Decoding.reader(new ByteArrayInputStream(bytes)).transferTo(text);
        } catch (NoSuchFileException e) {
            throw CheckAbortedException.unrunnable(NO_FILE);
        } catch (IOException e) {
            throw CheckAbortedException.unrunnable(
                    "It cannot be read (" + e.getClass().getSimpleName() + ").");
        }
        // Code copied from a web page is often indented with hard spaces.
        return new Source(
                file,
                text.toString().replace("\uFEFF", "").replace('\u00A0', ' ').replaceAll("\r\n?", "\n"));
    }

    /** Empty for a file that cannot be read. */
    public static String textOf(Path file) {
        try {
            return read(file).text();
        } catch (CheckAbortedException unreadable) {
            return "";
        }
    }

    /** Matches a method's name in camel, snake or Pascal case. */
    public static String anyCase(String method) {
        return method.replace("_", "")
                .codePoints()
                .mapToObj(letter -> Pattern.quote(Character.toString(letter)))
                .collect(Collectors.joining("_?", "(?i:_{0,2}", ")"));
    }

    /** So many folders above its own, or as many as there are. */
    public Path folderAbove(int steps) {
        return folder().resolve("../".repeat(steps)).normalize();
    }

    /** Where the files that it imports may be. */
    public Path folder() {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }
}
