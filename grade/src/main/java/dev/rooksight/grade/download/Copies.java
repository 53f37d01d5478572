package dev.rooksight.grade.download;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.grade.download.Sent.Obstacle;
import dev.rooksight.grade.download.SourceFile.Origin;
import dev.rooksight.run.Languages;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.source.WorkLimit;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Copies each of a student's files by its kind: source, a notebook, pasted code, or data that the code may read. */
public final class Copies {
    /** A person can read a solution in these, and a solution has no use for them. */
    private static final Pattern DOCUMENT =
            Pattern.compile("(?s).*\\.(pdf|docx?|odt|rtf|pages|pptx?|png|jpe?g|heic|gif|webp|mp4|mov|jar)");

    private static final Pattern COMPILED = Pattern.compile("(?s).*\\.(class|pyc|o|exe)");

    public final List<SourceFile> sources = new ArrayList<>();

    /** Files that are not run, though some solution may be in them: documents, and code without the method. */
    public final List<String> unread = new ArrayList<>();

    /** Files that have the method where it cannot be run, such as in Markdown. */
    public final List<String> notRunnable = new ArrayList<>();

    /** Files that the code may need, and does not get. */
    public final List<String> withheld = new ArrayList<>();

    private final Workspace workspace;
    private final Signature signature;
    private final String method;
    private final HeapShare heap;
    private final Budget budget = new Budget();

    /** So that what a tool built costs the student nothing. */
    private final Budget buildBudget = new Budget();

    Copies(Signature signature, Workspace workspace, HeapShare heap) {
        this.workspace = workspace;
        this.signature = signature;
        method = signature.method();
        this.heap = heap;
    }

    Budget budgetOf(Place place) {
        return place.isBuilt() ? buildBudget : budget;
    }

    /** Returns what kept it from being read, if anything did. */
    @Nullable
    Obstacle add(Entry.File file, String ownName, Place place) throws IOException {
        String name = ownName.replaceAll("(?i)\\.txt$", "");
        String shown = place.shown() + file.name();
        String lowerCase = name.toLowerCase(Locale.ROOT);
        boolean isPasted =
                lowerCase.equals("onlinetext.html") || (place.origin() == Origin.PASTED && lowerCase.endsWith(".html"));
        if (lowerCase.endsWith(".ipynb")) {
            addNotebook(Notebook.read(file.content().get(), method, heap), shown, name, place);
        } else if (Archive.hasOtherExtension(name)) {
            return Obstacle.OTHER_ARCHIVE;
        } else if (place.depth() == 0 && lowerCase.endsWith("_link.html")) {
            return Obstacle.WEB_ADDRESS;
        } else if (isPasted || Languages.importing(name).isPresent()) {
            if (file.size() > Source.MAX_BYTES) {
                return Obstacle.LARGE_SOURCE;
            }
            heap.useCode(file.size());
            try (InputStream in = file.content().get()) {
                if (isPasted) {
                    addPasted(PastedCode.read(in), shown, place.from(Origin.PASTED));
                } else {
                    addSource(shown, place, name, in.readAllBytes(), true);
                }
            }
        } else if (mayBeData(lowerCase, place)) {
            addData(file, ownName, place);
        }
        return null;
    }

    private static boolean mayBeData(String name, Place place) {
        return place.isBuilt()
                ? name.endsWith(".json")
                : !COMPILED.matcher(name).matches();
    }

    private void addData(Entry.File file, String name, Place place) throws IOException {
        String shown = place.shown() + file.name();
        String lowerCase = name.toLowerCase(Locale.ROOT);
        if (DOCUMENT.matcher(lowerCase).matches()) {
            unread.add(shown);
        } else if (file.size() > Source.MAX_BYTES || !budgetOf(place).addData(file.size())) {
            withheld.add(shown);
        } else {
            heap.useText(file.size());
            String text;
            try (InputStream in = file.content().get()) {
                text = Source.textOf(write(place, name, in.readAllBytes()));
            }
            if ((lowerCase.endsWith(".txt") || !name.contains(".")) && CodeText.mentions(text, method)) {
                heap.useCode(file.size());
                addPasted(PastedCode.of(text), shown, place.from(Origin.TEXT_FILE));
            } else if (CodeText.doesWork(text)) {
                (CodeText.defines(text, method) ? notRunnable : unread).add(shown);
            }
        }
    }

    private void addNotebook(Notebook notebook, String shown, String name, Place place) throws IOException {
        if (notebook.hasSolutionAsText()) {
            notRunnable.add(shown);
        }
        for (String code : notebook.readings()) {
            addSource(
                    shown,
                    place,
                    name + notebook.extension(),
                    code.getBytes(StandardCharsets.UTF_8),
                    notebook.isWhole());
        }
        for (Map.Entry<String, String> written : notebook.files().entrySet()) {
            List<String> parts = List.of(written.getKey().split("/+", -1));
            Place inner = place;
            for (String part : parts.subList(0, parts.size() - 1)) {
                inner = part.equals(".") ? inner : inner.inside(part, "", 0);
            }
            addSource(
                    shown,
                    inner,
                    parts.get(parts.size() - 1),
                    written.getValue().getBytes(StandardCharsets.UTF_8),
                    notebook.isWhole());
        }
    }

    private void addPasted(List<PastedCode> readings, String shown, Place place) throws IOException {
        int before = sources.size();
        for (PastedCode pasted : readings) {
            for (Language language : pasted.languages(signature)) {
                addSource(
                        shown,
                        place,
                        language.starter().fileName(),
                        pasted.text().getBytes(StandardCharsets.UTF_8),
                        pasted.isWhole()
                                && language.definitions(pasted.text(), method).count() < 2);
            }
        }
        if (sources.size() == before && CodeText.doesWork(readings.get(0).text())) {
            unread.add(shown);
        }
    }

    private void addSource(String shown, Place place, String name, byte[] content, boolean isWhole) throws IOException {
        budgetOf(place).addSource(content.length);
        Path written = write(place, name, content);
        Languages.importing(name)
                .ifPresent(language -> sources.add(new SourceFile(shown, written, language, place.origin(), isWhole)));
    }

    private Path write(Place place, String name, byte[] content) throws IOException {
        Path path = Path.of(place.path(name));
        for (int copies = 2; Files.exists(path); copies++) {
            WorkLimit.spend(WorkLimit.SMALL_JOB);
            path = Path.of(place.path(copies + "-" + name));
        }
        return workspace.write(path, content);
    }
}
