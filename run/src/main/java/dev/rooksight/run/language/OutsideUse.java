package dev.rooksight.run.language;

import dev.rooksight.run.syntax.OutsideNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** Tells whether a solution that failed may have needed more than its input: a file, a process or the network. */
public final class OutsideUse {
    private OutsideUse() {}

    /** The crash is what its runtime said, or nothing. A solution that is too long to parse may use anything. */
    public static boolean isPossible(Path solution, Language language, String crash) throws IOException {
        Set<String> harmless = new HashSet<>(language.harmlessNames());
        // A name that does not exist was misspelt, and reaches nothing.
        language.unknownName(crash).ifPresent(harmless::add);
        return HelperFiles.parsedWith(solution, language)
                .map(files -> OutsideNames.first(files, harmless).isPresent())
                .orElse(true);
    }
}
