package dev.rooksight.grade.download;

import dev.rooksight.run.exercise.Handout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.jar.Attributes;
import java.util.jar.JarInputStream;
import java.util.jar.Manifest;

/** A student who sends their whole folder sends {@code rook}'s own files too: its jar, the handout and its pages. None is their work. */
final class ToolFiles {
    /** Both a jar's manifest and a page's head are within so many bytes of the start. */
    private static final int HEAD = 2048;

    private static final String MAIN_CLASS = "dev.rooksight.cli.Main";
    private static final String PAGE_MARK = "<meta name=\"generator\" content=\"Rooksight\">";

    private ToolFiles() {}

    /** The names of those entries of one folder or zip that make a handout. There are none unless its data is all there. */
    static List<String> ofHandout(List<Entry> entries) {
        List<String> names = entries.stream().map(Entry::name).toList();
        return names.containsAll(List.of(Handout.DESCRIPTION, Handout.CASES))
                ? List.of(Handout.README, Handout.DESCRIPTION, Handout.CASES)
                : List.of();
    }

    /** It goes by the content, since a student may give their own file any name. */
    static boolean isJarOrPage(Entry.File file) throws IOException {
        String name = file.name().toLowerCase(Locale.ROOT);
        if (!name.matches("(?s).*\\.(jar|html?)")) {
            return false;
        }
        try (InputStream in = file.content().get()) {
            byte[] head = in.readNBytes(HEAD);
            return name.endsWith(".jar")
                    ? startsRook(head)
                    : new String(head, StandardCharsets.UTF_8).contains(PAGE_MARK);
        }
    }

    private static boolean startsRook(byte[] head) {
        try (JarInputStream jar = new JarInputStream(new ByteArrayInputStream(head), false)) {
            Manifest manifest = jar.getManifest();
            return manifest != null
                    && MAIN_CLASS.equals(manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS));
        } catch (IOException | IllegalArgumentException anotherJar) {
            return false;
        }
    }
}
