package dev.rooksight.run.language;

import dev.rooksight.run.syntax.Syntax;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Set;

/** The names of a language's libraries that reach no file, process or network. They are in {@code harmless.txt}, beside its driver. */
public final class HarmlessNames {
    private HarmlessNames() {}

    public static Set<String> of(Class<? extends Language> language) {
        try (InputStream in = Objects.requireNonNull(language.getResourceAsStream("harmless.txt"))) {
            return Syntax.words(new String(in.readAllBytes(), StandardCharsets.UTF_8).replaceAll("#.*", ""));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
