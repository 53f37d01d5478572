package dev.rooksight.grade.download;

import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.FileNames;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A class's folder or archive, which is only ever read. */
public final class Download implements Closeable {
    private static final int MAX_WRAPPERS = 5;
    private static final int MAX_SECTION_DEPTH = 3;

    /** Of a compressed tar. It is the teacher's own file, so this only keeps a mistake from filling the disk. */
    private static final long MAX_BYTES = 64L << 30;

    private final Path path;
    private final Workspace workspace;
    private @Nullable Archive archive;

    /** @param path a real one, with no link in it */
    public Download(Path path, Workspace workspace) {
        this.path = path;
        this.workspace = workspace;
    }

    public boolean isNamedAsArchive() {
        return Archive.hasExtension(path.toString());
    }

    /** All of it as one student's. */
    public Student single() throws IOException {
        return Student.single(whole());
    }

    /** The roster has the names in Canvas's gradebook by the users' numbers, or nothing. */
    public List<Student> students(Map<String, String> roster) throws IOException {
        List<Entry> top;
        if (whole() instanceof Entry.Folder folder) {
            top = unwrapped(folder.entries().get(), false, 0);
        } else {
            archive = Archive.open(path, workspace, MAX_BYTES, new HeapShare(Long.MAX_VALUE));
            top = unwrapped(archive.entries(), true, 0);
        }
        return Student.all(ungrouped(top, roster, 0), roster);
    }

    /** A lone folder is looked through at the top of an archive, and wherever that leads to Moodle's or Canvas's names. */
    private static List<Entry> unwrapped(List<Entry> entries, boolean inArchive, int depth) throws IOException {
        List<Entry> top = visible(entries);
        if (top.size() != 1
                || !(top.get(0) instanceof Entry.Folder only)
                || isLabelled(only)
                || depth == MAX_WRAPPERS) {
            return top;
        }
        List<Entry> inner = unwrapped(only.entries().get(), false, depth + 1);
        return inArchive || inner.stream().anyMatch(Download::isLabelled) ? inner : top;
    }

    /** A folder of Moodle's or Canvas's students, such as a section's, is no student itself. */
    private static List<Entry> ungrouped(List<Entry> top, Map<String, String> roster, int depth) {
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : top) {
            List<Entry> inner = isLabelled(entry) || depth == MAX_SECTION_DEPTH
                    ? List.of()
                    : ungrouped(inside(entry), roster, depth + 1);
            long fromMoodle = inner.stream()
                    .map(Label::fromMoodle)
                    .filter(Optional::isPresent)
                    .count();
            boolean isSection = fromMoodle > 1
                    || (fromMoodle == 1 && inner.size() == 1)
                    || new CanvasNames(inner, roster).areStudents();
            entries.addAll(isSection ? inner : List.of(entry));
        }
        return entries;
    }

    /** Whether it is named as Moodle or Canvas name a student's. */
    private static boolean isLabelled(Entry entry) {
        return Label.fromMoodle(entry).isPresent() || CanvasNames.fits(entry);
    }

    private static List<Entry> inside(Entry entry) {
        try {
            return entry instanceof Entry.Folder folder
                    ? visible(folder.entries().get())
                    : List.of();
        } catch (IOException unreadable) {
            // Its student's row will say so.
            return List.of();
        }
    }

    private Entry whole() throws IOException {
        Path parent = path.getParent();
        return Entry.of(parent == null ? "/" : FileNames.within(parent, path).replace("/", ""), path);
    }

    /** A student's name may begin with a dot, but "._" is macOS's. */
    private static List<Entry> visible(List<Entry> entries) {
        return entries.stream()
                .filter(entry -> !Submission.isSystemFile(entry)
                        || (isLabelled(entry) && !entry.name().startsWith("._")))
                .toList();
    }

    @Override
    public void close() throws IOException {
        if (archive != null) {
            archive.close();
        }
    }
}
