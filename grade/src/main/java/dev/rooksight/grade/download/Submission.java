package dev.rooksight.grade.download;

import com.fasterxml.jackson.core.JacksonException;
import dev.rooksight.run.Languages;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.FileNames;
import dev.rooksight.run.source.Source;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.ZipException;

/** One student's source files, copied out of their folders, zips and notebooks into a temporary folder. */
public final class Submission {
    private static final long MAX_BYTES = 1L << 30;
    private static final long MAX_SOURCE_BYTES = 64 << 20;
    private static final int MAX_FILES = 10_000;
    private static final int MAX_ZIP_ENTRIES = 100_000;
    private static final int MAX_ZIP_DEPTH = 5;
    private static final int MAX_DEPTH = 50;

    private static final String GENERATED =
            "node_modules|__pycache__|venv|site-packages|target|build|out|dist|obj|cmake-build-.*";

    /** The student is past a limit. */
    public static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1;

        private TooLarge(String limit) {
            super("it is past the limit of " + limit);
        }
    }

    /** Its name is as the teacher will find it in the download. */
    public record SourceFile(String name, Path path, Language language) {}

    /** A folder of the submission: as it is shown, and where its copy is. */
    private record Place(String shown, String copy, int depth, int zips) {
        Place inside(String name, String shownName, int moreZips) {
            require(depth < MAX_DEPTH, MAX_DEPTH + " folders inside one another");
            require(zips + moreZips <= MAX_ZIP_DEPTH, MAX_ZIP_DEPTH + " zips inside one another");
            return new Place(
                    shownName.isEmpty() ? shown : shown + shownName + "/", path(name), depth + 1, zips + moreZips);
        }

        String path(String name) {
            return copy + "/" + FileNames.safe(name);
        }
    }

    public final Path folder;
    public final List<SourceFile> sources = new ArrayList<>();

    /** All that they sent, each with the reason if it could not be opened. */
    public final List<String> sent = new ArrayList<>();

    private final Workspace workspace;
    private long bytes;
    private long sourceBytes;
    private int files;

    public Submission(Student student, Workspace workspace) throws IOException {
        this.workspace = workspace;
        folder = workspace.file("submission");
        for (Student.Part part : student.parts()) {
            add(part.entry(), part.ownName(), new Place("", folder.toString(), 0, 0));
        }
    }

    static boolean isSystemFile(Entry entry) {
        return entry.name().matches("(?si)\\..*|__MACOSX|META-INF|Thumbs\\.db|desktop\\.ini");
    }

    private static void require(boolean within, String limit) {
        if (!within) {
            throw new TooLarge(limit);
        }
    }

    private void add(Entry entry, String ownName, Place place) throws IOException {
        require(++files <= MAX_FILES, "10,000 files and folders");
        String shown = place.shown + entry.name();
        // The student's own folder or zip is no part of its files' names.
        String part = place.depth == 0 ? "" : entry.name();
        try {
            if (entry instanceof Entry.Folder inner) {
                if (part.matches(GENERATED)) {
                    sent.add(shown + "/ (generated, so passed over)");
                } else {
                    addAll(inner.entries().get(), place.inside(ownName, part, 0));
                }
            } else if (entry instanceof Entry.File file) {
                bytes += Math.min(file.size(), MAX_BYTES + 1);
                require(bytes <= MAX_BYTES, "1 GB unpacked");
                if (ownName.toLowerCase(Locale.ROOT).endsWith(".zip")) {
                    addZip(file, shown, place.inside(ownName, part, 1));
                } else {
                    addFile(file, ownName, place);
                }
            } else {
                sent.add(shown + " (a link or a special file, so not opened)");
            }
        } catch (ZipException | EOFException e) {
            sent.add(shown + " (a broken or encrypted zip: " + e.getMessage() + ")");
        } catch (JacksonException | CharConversionException e) {
            sent.add(shown + " (a broken notebook)");
        } catch (IOException e) {
            // A full disk is no fault of the student's.
            workspace.requireRoom(true);
            String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
            sent.add(shown + " (it cannot be copied: " + Objects.requireNonNullElse(reason, "access denied") + ")");
        }
    }

    private void addAll(List<Entry> entries, Place place) throws IOException {
        for (Entry entry : entries) {
            if (!isSystemFile(entry)) {
                add(entry, entry.name(), place);
            }
        }
    }

    private void addZip(Entry.File file, String shown, Place place) throws IOException {
        int before = sent.size();
        try (Zip zip = new Zip(copy(file))) {
            require(zip.size() <= MAX_ZIP_ENTRIES, "100,000 entries in a zip");
            addAll(zip.entries(), place);
        }
        if (sent.size() == before) {
            sent.add(shown + " (empty)");
        }
    }

    private void addFile(Entry.File file, String ownName, Place place) throws IOException {
        String shown = place.shown + file.name();
        String name = ownName.replaceAll("(?i)\\.txt$", "");
        if (name.toLowerCase(Locale.ROOT).endsWith(".ipynb")) {
            Notebook notebook = Notebook.read(copy(file));
            write(shown, place, name + notebook.extension(), notebook.code().getBytes(StandardCharsets.UTF_8));
        } else if (Languages.importing(name).isPresent() || name.endsWith(".json")) {
            if (file.size() > Source.MAX_BYTES) {
                sent.add(shown + " (past the limit of 4 MB for a source file)");
                return;
            }
            try (InputStream in = file.content().get()) {
                write(shown, place, name, in.readNBytes((int) file.size()));
            }
        }
        sent.add(shown);
    }

    private void write(String shown, Place place, String name, byte[] content) throws IOException {
        sourceBytes += content.length;
        require(sourceBytes <= MAX_SOURCE_BYTES, "64 MB of source files");
        Path path = FileNames.path(place.path(name));
        for (int copies = 2; Files.exists(path); copies++) {
            path = FileNames.path(place.path(copies + "-" + name));
        }
        Path written = workspace.write(path, content);
        Languages.importing(name).ifPresent(language -> sources.add(new SourceFile(shown, written, language)));
    }

    /** A zip can lie about a size, so no more than that is taken. */
    private Path copy(Entry.File file) throws IOException {
        Path path = workspace.write("copy" + files, new byte[0]);
        try (InputStream in = file.content().get();
                OutputStream out = Files.newOutputStream(path)) {
            for (long left = file.size(); left > 0; left -= 1 << 16) {
                out.write(in.readNBytes((int) Math.min(left, 1 << 16)));
            }
        }
        return path;
    }
}
