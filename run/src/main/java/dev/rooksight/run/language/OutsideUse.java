package dev.rooksight.run.language;

import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.OutsideNames;
import dev.rooksight.run.syntax.ParsedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells whether a solution that failed may have needed more than its input: a file, a process or the network. */
public final class OutsideUse {
    /** Too much to read. Such a solution may use anything. */
    private static final int MAX_BYTES = 150_000;

    private OutsideUse() {}

    /** The crash is what its runtime said, or nothing. */
    public static boolean isPossible(Path solution, Language language, String crash) throws IOException {
        List<Path> paths = HelperFiles.with(solution, language);
        if (paths.stream().mapToLong(path -> path.toFile().length()).sum() > MAX_BYTES) {
            return true;
        }
        Set<String> harmless = new HashSet<>(language.harmlessNames());
        // A name that does not exist was misspelt, and reaches nothing.
        language.unknownName(crash).ifPresent(harmless::add);
        List<ParsedFile> files = paths.stream()
                .map(path -> new ParsedFile(new Source(path, Source.textOf(path)), language.syntax()))
                .toList();
        return OutsideNames.first(files, harmless).isPresent();
    }
}
