package dev.rooksight.run.language;

import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.OutsideNames;
import dev.rooksight.run.syntax.ParsedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells whether a solution that failed may have needed more than its input: a file, a process or the network. */
public final class OutsideUse {
    /** Too much to read. Such a solution may use anything. */
    private static final int MAX_BYTES = 150_000;

    /** How runtimes complain of a name that does not exist. It was misspelt, and reaches nothing. */
    private static final Pattern UNKNOWN_NAME =
            Pattern.compile("(\\w+)'? is not (?:defined|a function)|has no attribute '(\\w+)'");

    private OutsideUse() {}

    /** The crash is what its runtime said, or nothing. */
    public static boolean isPossible(Path solution, Language language, String crash) throws IOException {
        List<Path> paths = HelperFiles.with(solution, language);
        if (paths.stream().mapToLong(path -> path.toFile().length()).sum() > MAX_BYTES) {
            return true;
        }
        Set<String> harmless = new HashSet<>(language.harmlessNames());
        UNKNOWN_NAME
                .matcher(crash)
                .results()
                .forEach(found -> harmless.add(Objects.requireNonNullElse(found.group(1), found.group(2))));
        List<ParsedFile> files = paths.stream()
                .map(path -> new ParsedFile(new Source(path, Source.textOf(path)), language.syntax()))
                .toList();
        return OutsideNames.first(files, harmless).isPresent();
    }
}
