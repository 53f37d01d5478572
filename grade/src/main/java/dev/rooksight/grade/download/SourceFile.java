package dev.rooksight.grade.download;

import dev.rooksight.run.language.Language;
import dev.rooksight.run.source.Source;
import java.nio.file.Path;

/**
 * A file that may be run. A notebook or pasted code can be read in several ways, and is then several of these.
 *
 * @param name as the teacher will find it in the download
 * @param isWhole false if something was left out of it that may be part of the solution
 */
public record SourceFile(String name, Path path, Language language, Origin origin, boolean isWhole) {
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

    /** Whether it is a text file that only quotes the method, as a README may. */
    public boolean isProse() {
        return origin == Origin.TEXT_FILE && !CodeText.doesWork(text());
    }

    public String text() {
        return Source.textOf(path);
    }
}
