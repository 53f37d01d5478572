package dev.rooksight.run;

import dev.rooksight.check.text.PlainText;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.language.c.C;
import dev.rooksight.run.language.c.Cpp;
import dev.rooksight.run.language.go.Go;
import dev.rooksight.run.language.java.Java;
import dev.rooksight.run.language.js.JavaScript;
import dev.rooksight.run.language.js.TypeScript;
import dev.rooksight.run.language.python.Python;
import dev.rooksight.run.language.rust.Rust;
import java.util.List;
import java.util.Optional;

/** The one list of languages. Help, messages and the contract test come from it. */
public final class Languages {
    public static final List<Language> ALL = List.of(
            new Java(), new Python(), new JavaScript(), new TypeScript(), new C(), new Cpp(), new Go(), new Rust());

    private Languages() {}

    public static Optional<Language> of(String fileName) {
        return ALL.stream().filter(language -> language.owns(fileName)).findFirst();
    }

    /** As {@link #of}, but a header counts too. */
    public static Optional<Language> importing(String fileName) {
        // Both C and C++ import a header. The later takes it, and tells them apart when it builds.
        return of(fileName)
                .or(() -> ALL.stream()
                        .filter(language -> language.mayImport(fileName))
                        .reduce((earlier, later) -> later));
    }

    /** By its name or an extension, in any case, and with any version number after it. */
    public static Optional<Language> named(String name) {
        String plain = name.replaceAll("\\d+$", "");
        return ALL.stream()
                .filter(language -> language.name().equalsIgnoreCase(plain))
                .findFirst()
                .or(() -> name.contains(".") ? Optional.empty() : of("." + plain));
    }

    /** Such as "Java, Python or C++". */
    public static String names() {
        return PlainText.choice(ALL.stream().map(Language::name).toList());
    }

    /** Such as ".java, .py or .cpp". */
    public static String extensions() {
        return PlainText.choice(
                ALL.stream().map(each -> each.extensions().get(0)).toList());
    }
}
