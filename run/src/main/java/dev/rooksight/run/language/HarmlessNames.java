package dev.rooksight.run.language;

import dev.rooksight.run.source.Resources;
import dev.rooksight.run.syntax.Syntax;
import java.util.Set;

/** The names of a language's libraries that reach no file, process or network. They are in {@code harmless.txt}, beside its driver. */
public final class HarmlessNames {
    private HarmlessNames() {}

    public static Set<String> of(Class<? extends Language> language) {
        return Syntax.words(Resources.text(language, "harmless.txt").replaceAll("#.*", ""));
    }
}
