package dev.rooksight.grade.download;

import dev.rooksight.run.source.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Something that was sent, whether it is on the disk or in an archive. Its name is one part of a path. */
public sealed interface Entry {
    String name();

    /** Reads only when it is asked to. */
    interface Lazy<T> {
        T get() throws IOException;
    }

    record Folder(String name, Lazy<List<Entry>> entries) implements Entry {}

    record File(String name, long size, Lazy<InputStream> content) implements Entry {}

    /** Files that an archive holds under one name. */
    record Duplicate(String name, List<Entry> copies) implements Entry {}

    /** A link, a pipe or a device, which is never opened. */
    record Special(String name) implements Entry {}

    static Entry of(String name, Path path) throws IOException {
        BasicFileAttributes kind = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (kind.isDirectory()) {
            return new Folder(name, () -> list(path));
        }
        return kind.isRegularFile() ? new File(name, kind.size(), () -> Files.newInputStream(path)) : new Special(name);
    }

    private static List<Entry> list(Path folder) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder)) {
            for (Path path : paths) {
                entries.add(of(FileNames.within(folder, path).replace("/", ""), path));
            }
        } catch (DirectoryIteratorException e) {
            throw new IOException(e.getCause());
        }
        entries.sort(Comparator.comparing(Entry::name));
        return entries;
    }
}
