package dev.rooksight.grade.download;

import com.fasterxml.jackson.core.JacksonException;
import dev.rooksight.grade.download.Sent.Obstacle;
import dev.rooksight.run.Languages;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.FileNames;
import dev.rooksight.run.source.Source;
import java.io.CharConversionException;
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
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One student's source files, copied out of their folders, archives, notebooks and pasted text into a temporary folder. */
public final class Submission {
    private static final int MAX_ARCHIVE_ENTRIES = 100_000;
    private static final int MAX_ARCHIVE_DEPTH = 5;
    private static final int MAX_DEPTH = 50;

    /** Folders that only tools make. They are never opened. */
    private static final String INSTALLED = "node_modules|__pycache__|venv|site-packages|cmake-build-.*";

    /** Folders that tools usually make, though a student's own package may have such a name. */
    private static final String BUILT = "target|build|out|dist|obj";

    /** Where a source file came from. */
    public enum Origin {
        FILE,
        /** The editor of Moodle or Canvas, which may have changed it. */
        PASTED,
        /** A file whose name tells no language, such as {@code solution.txt}. */
        TEXT_FILE,
        BUILD_FOLDER;

        /** Whether it is offered once in each language that it could be in. */
        public boolean hasUnknownLanguage() {
            return this == PASTED || this == TEXT_FILE;
        }
    }

    /** Its name is as the teacher will find it in the download. */
    public record SourceFile(String name, Path path, Language language, Origin origin) {}

    /** A folder of the submission: as it is shown, and where its copy is. */
    private record Place(String shown, String copy, int depth, int archives, Origin origin) {
        Place inside(String name, String shownName, int moreArchives) {
            Budget.require(depth < MAX_DEPTH, MAX_DEPTH + " folders inside one another");
            Budget.require(
                    archives + moreArchives <= MAX_ARCHIVE_DEPTH, MAX_ARCHIVE_DEPTH + " archives inside one another");
            return new Place(
                    shownName.isEmpty() ? shown : shown + shownName + "/",
                    path(name),
                    depth + 1,
                    archives + moreArchives,
                    origin);
        }

        Place from(Origin other) {
            return new Place(shown, copy, depth, archives, other);
        }

        String path(String name) {
            return copy + "/" + FileNames.safe(name);
        }
    }

    public final Path folder;
    public final List<SourceFile> sources = new ArrayList<>();
    public final List<Sent> sent = new ArrayList<>();

    private final Workspace workspace;
    private final String method;
    private final Budget budget = new Budget();

    /** So that what a tool built costs the student nothing. */
    private final Budget buildBudget = new Budget();

    /** It throws {@link Budget.Exceeded} past a limit. */
    public Submission(Student student, String method, Workspace workspace) throws IOException {
        this.workspace = workspace;
        this.method = method;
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
        budgetOf(place).addEntry(entry);
        String shown = place.shown + entry.name();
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
                list(shown, addFile(file, ownName, place), "", place);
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

    private Budget budgetOf(Place place) {
        return place.origin == Origin.BUILD_FOLDER ? buildBudget : budget;
    }

    private void list(String shown, @Nullable Obstacle obstacle, String detail, Place place) {
        if (place.origin != Origin.BUILD_FOLDER) {
            sent.add(new Sent(shown, obstacle, detail));
        }
    }

    private void addAll(List<Entry> entries, Place place) throws IOException {
        for (Entry entry : entries) {
            if (!isSystemFile(entry)) {
                add(entry, entry.name(), place);
            }
        }
    }

    /** The student's own folder or archive is no part of its files' names. */
    private static String shownName(Entry entry, Place place) {
        return place.depth == 0 ? "" : entry.name();
    }

    private void addFolder(Entry.Folder inner, String ownName, Place place) throws IOException {
        String name = shownName(inner, place);
        if (!name.matches(INSTALLED + "|" + BUILT)) {
            addAll(inner.entries().get(), place.inside(ownName, name, 0));
            return;
        }
        list(place.shown + name + "/", Obstacle.GENERATED, "", place);
        try {
            if (name.matches(BUILT)) {
                addAll(inner.entries().get(), place.inside(ownName, name, 0).from(Origin.BUILD_FOLDER));
            }
        } catch (Budget.Exceeded tooLargeToBeTheirOwn) {
            // The rest of it is passed over.
        }
    }

    private void addArchive(Entry.File file, String ownName, Place place) throws IOException {
        if (place.origin == Origin.BUILD_FOLDER) {
            return;
        }
        Place inside = place.inside(ownName, shownName(file, place), 1);
        int before = sent.size();
        Path copy = copy(file);
        try (Archive archive = Archive.open(copy, workspace, Budget.MAX_BYTES)) {
            Budget.require(archive.size() <= MAX_ARCHIVE_ENTRIES, "100,000 entries in an archive");
            addAll(archive.entries(), inside);
        }
        Files.delete(copy);
        if (sent.size() == before) {
            list(place.shown + file.name(), Obstacle.EMPTY, "", place);
        }
    }

    private Path copy(Entry.File file) throws IOException {
        Path copy = Files.createTempFile(workspace.home(), "", "");
        try (InputStream in = file.content().get();
                OutputStream out = Files.newOutputStream(copy)) {
            in.transferTo(out);
        }
        return copy;
    }

    /** Returns what kept it from being read, if anything did. */
    private @Nullable Obstacle addFile(Entry.File file, String ownName, Place place) throws IOException {
        String name = ownName.replaceAll("(?i)\\.txt$", "");
        boolean isText = !(name.equals(ownName) && name.contains(".")) && !isImportable(name);
        String shown = place.shown + file.name();
        String lowerCase = name.toLowerCase(Locale.ROOT);
        boolean isPasted =
                lowerCase.equals("onlinetext.html") || (place.origin == Origin.PASTED && lowerCase.endsWith(".html"));
        if (lowerCase.endsWith(".ipynb")) {
            addNotebook(Notebook.read(file.content().get()), shown, name, place);
        } else if (lowerCase.matches("(?s).*\\.(rar|7z)")) {
            return Obstacle.OTHER_ARCHIVE;
        } else if (place.depth == 0 && lowerCase.endsWith("_link.html")) {
            return Obstacle.WEB_ADDRESS;
        } else if (isText && file.size() <= Source.MAX_BYTES && place.origin != Origin.BUILD_FOLDER) {
            Path copy = copy(file);
            addPasted(PastedCode.of(Source.textOf(copy)), shown, place.from(Origin.TEXT_FILE));
            Files.delete(copy);
        } else if (isPasted || isImportable(name)) {
            if (file.size() > Source.MAX_BYTES) {
                return name.endsWith(".json") ? Obstacle.LARGE_DATA : Obstacle.LARGE_SOURCE;
            }
            try (InputStream in = file.content().get()) {
                if (isPasted) {
                    addPasted(PastedCode.read(in), shown, place.from(Origin.PASTED));
                } else {
                    write(shown, place, name, in.readAllBytes());
                }
            }
        }
        return null;
    }

    private static boolean isImportable(String name) {
        return Languages.importing(name).isPresent() || name.endsWith(".json");
    }

    private void addNotebook(Notebook notebook, String shown, String name, Place place) throws IOException {
        write(shown, place, name + notebook.extension(), notebook.code().getBytes(StandardCharsets.UTF_8));
        for (Map.Entry<String, String> written : notebook.files().entrySet()) {
            List<String> parts = List.of(written.getKey().split("/+", -1));
            Place inner = place;
            for (String part : parts.subList(0, parts.size() - 1)) {
                inner = part.equals(".") ? inner : inner.inside(part, "", 0);
            }
            if (isImportable(written.getKey())) {
                byte[] content = written.getValue().getBytes(StandardCharsets.UTF_8);
                write(shown, inner, parts.get(parts.size() - 1), content);
            }
        }
    }

    private void addPasted(PastedCode pasted, String shown, Place place) throws IOException {
        for (Language language : pasted.languages(method)) {
            write(shown, place, language.starter().fileName(), pasted.text().getBytes(StandardCharsets.UTF_8));
        }
    }

    private void write(String shown, Place place, String name, byte[] content) throws IOException {
        budgetOf(place).addSource(content.length);
        Path path = FileNames.path(place.path(name));
        for (int copies = 2; Files.exists(path); copies++) {
            path = FileNames.path(place.path(copies + "-" + name));
        }
        Path written = workspace.write(path, content);
        Languages.importing(name)
                .ifPresent(language -> sources.add(new SourceFile(shown, written, language, place.origin)));
    }
}
