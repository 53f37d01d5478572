package dev.rooksight.grade.download;

import com.fasterxml.jackson.core.JacksonException;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.grade.download.Sent.Obstacle;
import dev.rooksight.grade.download.SourceFile.Origin;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.WorkLimit;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Goes through one student's folders and archives, and has their files copied into a temporary folder. */
public final class Submission {
    private static final int MAX_ARCHIVE_ENTRIES = 100_000;

    /** Hidden files that no solution reads. */
    private static final String CLUTTER = "(?si)\\._.*|\\.DS_Store|\\.git.*|Thumbs\\.db|desktop\\.ini";

    /** Folders that only tools make. They are never opened. */
    private static final String INSTALLED = "node_modules|__pycache__|venv|site-packages|cmake-build-.*";

    /** Folders that tools usually make, though a student's own package may have such a name. */
    private static final String BUILT = "target|build|out|dist|obj";

    public final Path folder;
    public final HeapShare heap;
    public final Copies copies;
    public final List<Sent> sent = new ArrayList<>();

    private final Workspace workspace;

    /** It throws {@link Budget.Exceeded} past a limit, and {@link HeapShare.Exceeded} past the share. */
    public Submission(Student student, Signature signature, Workspace workspace, HeapShare heap) throws IOException {
        this.workspace = workspace;
        this.heap = heap;
        copies = new Copies(signature, workspace, heap);
        folder = folderIn(workspace);
        for (Student.Part part : student.parts()) {
            Origin origin = part.pasted() ? Origin.PASTED : Origin.FILE;
            add(part.entry(), part.ownName(), new Place("", folder.toString(), 0, 0, origin));
        }
    }

    /** Where the copies are. */
    public static Path folderIn(Workspace workspace) {
        return workspace.file("submission");
    }

    static boolean isSystemFile(Entry entry) {
        return entry.name().matches("(?si)\\..*|__MACOSX|META-INF|Thumbs\\.db|desktop\\.ini");
    }

    private void add(Entry entry, String ownName, Place place) throws IOException {
        copies.budgetOf(place).addEntry(entry);
        String shown = place.shown() + entry.name();
        try {
            if (entry instanceof Entry.Folder inner) {
                addFolder(inner, ownName, place);
            } else if (entry instanceof Entry.Duplicate duplicate) {
                list(shown, Obstacle.DUPLICATE, "", place);
                for (Entry copy : duplicate.copies()) {
                    add(copy, ownName, place);
                }
            } else if (entry instanceof Entry.File file && Archive.hasExtension(ownName)) {
                addArchive(file, ownName, place);
            } else if (entry instanceof Entry.File file) {
                list(shown, ToolFiles.isJarOrPage(file) ? null : copies.add(file, ownName, place), "", place);
            } else {
                list(shown, Obstacle.SPECIAL, "", place);
            }
        } catch (JacksonException | CharConversionException e) {
            list(shown, Obstacle.BROKEN_NOTEBOOK, "", place);
        } catch (IOException e) {
            // A full disk is no fault of this file's.
            workspace.requireRoom(true);
            if (e instanceof FileSystemException system) {
                list(
                        shown,
                        Obstacle.UNREADABLE,
                        Objects.requireNonNullElse(system.getReason(), "access denied"),
                        place);
            } else {
                list(shown, Obstacle.DAMAGED, "", place);
            }
        }
    }

    private void list(String shown, @Nullable Obstacle obstacle, String detail, Place place) {
        if (!place.isBuilt()) {
            sent.add(new Sent(shown, obstacle, detail));
        }
    }

    private void addAll(List<Entry> entries, Place place) throws IOException {
        List<String> handout = ToolFiles.ofHandout(entries);
        for (Entry entry : entries) {
            if (handout.contains(entry.name())) {
                list(place.shown() + entry.name(), null, "", place);
            } else if (!isSystemFile(entry)) {
                add(entry, entry.name(), place);
            } else if (entry instanceof Entry.File && !entry.name().matches(CLUTTER)) {
                copies.withheld.add(place.shown() + entry.name());
            }
        }
    }

    /** The student's own folder or archive is no part of its files' names. */
    private static String shownName(Entry entry, Place place) {
        return place.depth() == 0 ? "" : entry.name();
    }

    private void addFolder(Entry.Folder inner, String ownName, Place place) throws IOException {
        String name = shownName(inner, place);
        if (!name.matches(INSTALLED + "|" + BUILT)) {
            addAll(inner.entries().get(), place.inside(ownName, name, 0));
            return;
        }
        list(place.shown() + name + "/", Obstacle.GENERATED, "", place);
        try {
            if (name.matches(BUILT)) {
                addAll(inner.entries().get(), place.inside(ownName, name, 0).from(Origin.BUILD_FOLDER));
            }
        } catch (Budget.Exceeded tooLargeToBeTheirOwn) {
            // The rest of it is passed over.
        }
    }

    private void addArchive(Entry.File file, String ownName, Place place) throws IOException {
        if (place.isBuilt()) {
            return;
        }
        Place inside = place.inside(ownName, shownName(file, place), 1);
        int before = sent.size();
        Path copy = copy(file);
        try (Archive archive = Archive.open(copy, workspace, Budget.MAX_BYTES, heap)) {
            Budget.require(archive.size() <= MAX_ARCHIVE_ENTRIES, "100,000 entries in an archive");
            WorkLimit.spend((long) WorkLimit.SMALL_JOB * archive.size());
            addAll(archive.entries(), inside);
        }
        Files.delete(copy);
        if (sent.size() == before) {
            list(place.shown() + file.name(), Obstacle.EMPTY, "", place);
        }
    }

    private Path copy(Entry.File file) throws IOException {
        Path copy = workspace.newFile("archive");
        try (InputStream in = file.content().get();
                OutputStream out = Files.newOutputStream(copy)) {
            in.transferTo(out);
        }
        return copy;
    }
}
