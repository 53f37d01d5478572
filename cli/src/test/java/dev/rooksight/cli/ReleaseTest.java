package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.rooksight.cli.check.CheckCommand;
import dev.rooksight.cli.grade.GradeCommand;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.cli.rook.CountCommand;
import dev.rooksight.cli.rook.ExplainCommand;
import dev.rooksight.cli.rook.GenerateCommand;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Holds the project to what was released. The files in {@code released/} were recorded from 1.0.0, commit
 * b3d7af3, from 1.1.0 and from 1.2.0. A later release adds lines to them, and no line is ever changed or removed.
 */
class ReleaseTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    @Test
    void theExportedApiIsStillThere() throws Exception {
        List<String> api = api(Result.ROOT.resolve("core/target/classes"));
        api.addAll(api(Result.ROOT.resolve("check/target/classes")));
        assertThat(api).containsAll(Files.readAllLines(RELEASED.resolve("api.txt")));
    }

    @Test
    void theFlagsAreStillThere() throws IOException {
        assertThat(flags()).containsAll(Files.readAllLines(RELEASED.resolve("flags.txt")));
    }

    /** JSON may gain keys, and CSV columns at its end. All other output, seeded boards included, is the same. */
    @TestFactory
    Stream<DynamicTest> programsGetTheSameOutput() throws IOException {
        return Arrays.stream(Files.readString(RELEASED.resolve("output.txt")).split("(?m)^\\$ rook ", -1))
                .skip(1)
                .map(text -> text.split("\n", 2))
                .map(parts -> dynamicTest(parts[0], () -> compare(parts[0], parts[1])));
    }

    private static void compare(String arguments, String released) throws IOException {
        String now = Result.of("", arguments.split(" ")).out();
        if (released.startsWith("{")) {
            assertThat(values(now)).containsAll(values(released));
        } else if (arguments.contains("csv")) {
            assertThat(now.lines().findFirst().orElseThrow() + ",").startsWith(released.strip() + ",");
        } else {
            assertThat(now).isEqualTo(released);
        }
    }

    /** Each value with its path. Wording, and how many boards a check tries, may change: there only the type counts. */
    private static List<String> values(String json) throws IOException {
        List<String> values = new ArrayList<>();
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            while (parser.nextToken() != null) {
                String path = parser.getParsingContext().pathAsPointer(true).toString();
                if (parser.currentToken().isScalarValue()) {
                    boolean free = path.matches(".*/(message|error|boards)");
                    values.add(path + " " + parser.currentToken() + " " + (free ? "" : parser.getText()));
                }
            }
        }
        return values;
    }

    static List<String> api(Path classes) throws IOException, ClassNotFoundException {
        ModuleReference module = ModuleFinder.of(classes).findAll().iterator().next();
        List<String> api =
                new ArrayList<>(List.of("module " + module.descriptor().name()));
        try (ModuleReader reader = module.open()) {
            for (String file : reader.list()
                    .filter(name -> name.matches(".*/\\w[\\w$]*\\.class"))
                    .toList()) {
                Class<?> type = Class.forName(file.replace(".class", "").replace('/', '.'));
                boolean exported = module.descriptor().exports().stream()
                        .anyMatch(each -> !each.isQualified() && each.source().equals(type.getPackageName()));
                if (exported
                        && Modifier.isPublic(
                                type.getModifiers() & type.getNestHost().getModifiers())) {
                    api.addAll(members(type));
                }
            }
        }
        return api;
    }

    private static List<String> members(Class<?> type) {
        List<String> lines = new ArrayList<>();
        lines.add(type.toGenericString() + " extends " + type.getSuperclass().getName());
        Stream.of(type.getGenericInterfaces()).forEach(each -> lines.add(type + " implements " + each.getTypeName()));
        Stream.of(type.getConstructors()).map(Constructor::toGenericString).forEach(lines::add);
        Stream.of(type.getFields())
                .map(field -> field.toGenericString() + value(field))
                .forEach(lines::add);
        Stream.of(type.getMethods())
                .filter(method -> method.getDeclaringClass() == type)
                .map(Method::toGenericString)
                .forEach(lines::add);
        return lines;
    }

    /** Numbers are compiled into users' programs, and an enum's order may be stored by them. */
    @SuppressWarnings("EnumOrdinal")
    private static String value(Field field) {
        try {
            Object value = field.get(null);
            return value instanceof Enum<?> constant
                    ? " = #" + constant.ordinal()
                    : value instanceof Number ? " = " + value : "";
        } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
        }
    }

    static List<String> flags() {
        Terminal terminal = Terminal.system();
        List<String> flags = new ArrayList<>();
        for (Object command : List.of(
                new StartCommand(terminal),
                new GradeCommand(terminal),
                new CountCommand(terminal),
                new ExplainCommand(terminal),
                new CheckCommand(terminal),
                new GenerateCommand(terminal))) {
            CommandLine line = new CommandLine(command);
            for (OptionSpec option : line.getCommandSpec().options()) {
                for (String name : option.names()) {
                    String flag = line.getCommandName() + " " + name;
                    flags.add(flag + (option.arity().max() > 0 ? " VALUE" : "") + (option.isMultiValue() ? "..." : ""));
                    for (Object choice : option.type().isEnum() ? option.type().getEnumConstants() : new Object[0]) {
                        flags.add(flag + " " + choice.toString().toLowerCase(Locale.ROOT));
                    }
                }
            }
        }
        return flags;
    }
}
