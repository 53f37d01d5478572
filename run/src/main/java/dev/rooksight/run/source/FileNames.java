package dev.rooksight.run.source;

import dev.rooksight.internal.Decoding;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** File names that came from elsewhere, and what the locale can make of them. */
public final class FileNames {
    private FileNames() {}

    /** Whether Java could use this name under a UTF-8 locale, and cannot under this one. Windows needs no locale for names. */
    public static boolean needsOtherLocale(String name) {
        Charset own = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
        return File.separatorChar == '/'
                && !own.newEncoder().canEncode(name)
                && StandardCharsets.UTF_8.newEncoder().canEncode(name);
    }

    /** Whether the path can be put on a command line. A name on the disk may have bytes that are no letters in the locale. */
    public static boolean canSpell(Path path) {
        return path.toString().indexOf(Decoding.UNDECODABLE) < 0;
    }

    /** A name that is not {@code ..}, and holds no separator nor anything that some system forbids. */
    public static String safe(String name) {
        return name.replaceAll("[\\p{Cc}/\\\\<>:\"|?*]|^\\.", "_");
    }

    /** A file's name up to its first dot. */
    public static String stem(Path file) {
        return String.valueOf(file.getFileName()).split("\\.", -1)[0];
    }

    /** A file's name within a folder that holds it, with slashes. */
    public static String within(Path folder, Path file) {
        return file.toUri().getPath().substring(folder.toUri().getPath().length());
    }
}
