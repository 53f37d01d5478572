package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.rooksight.check.described.DescribedExercise;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.cli.check.CheckCommand;
import dev.rooksight.cli.exercise.ExerciseCommand;
import dev.rooksight.cli.exercise.ExerciseOptions;
import dev.rooksight.cli.grade.GradeCommand;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.cli.rook.CountCommand;
import dev.rooksight.cli.rook.ExplainCommand;
import dev.rooksight.cli.rook.GenerateCommand;
import dev.rooksight.run.exercise.Exercises;
import dev.rooksight.run.process.Sandboxing;
import java.io.File;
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
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Holds the project to what was released. The files in {@code released/} were written by the releases from 1.0.0
 * on. A later release adds files and lines, and none is ever changed or removed.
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

    @Test
    void aStoredHandoutOpensWhole() throws IOException {
        DescribedExercise gap = open("handout-1.zip");
        assertThat(gap.description().title()).isEqualTo("The largest gap");
        assertThat(gap.description().statement()).endsWith("A difference is never negative.");
        assertThat(gap.description().constraints()).singleElement().asString().contains("2 to 1000");
        assertThat(gap.signature()).hasToString("int largestGap(int[] numbers)");
        assertThat(gap.byGroup().values()).map(List::size).containsExactly(1, 81, 32, 10, 510);
        assertThat(gap.examples()).map(each -> text(each, gap)).containsExactly("{\"numbers\":[3,4,9,7]} 5");
    }

    /** The answers were worked out from its statement. */
    @Test
    void aStoredExerciseFileOpensWhole() throws IOException {
        DescribedExercise exercise = open("week 3");
        assertThat(exercise.description().title()).isEqualTo("Every key");
        assertThat(String.join(" ", exercise.description().constraints()))
                .containsSubsequence(
                        "1 to 6",
                        "grid.length + 1",
                        "-9 to 9",
                        "0 to grid.length - 1",
                        "0 to row + 2",
                        "100 or 200",
                        "ascending",
                        "no repeats",
                        "2 strings",
                        "1 to 4",
                        "ab#",
                        "0.5 to 2.5");
        assertThat(exercise.examples())
                .map(each -> text(each, exercise))
                .singleElement()
                .asString()
                .endsWith(" -10.0");
        assertThat(exercise.cases())
                .map(each -> text(each, exercise))
                .anyMatch(text -> text.matches(".*\\[\\[777]].* 777.0"));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            Puzzle.java, ''
            rooks.py,    --size any --rooks 5 --distinct --moves
            spiral.c,    --exercise spiral
            gap.js,      --exercise src/test/resources/released/starters/../handout-1.zip
            total.go,    --exercise src/test/resources/released/starters/../week 3
            """)
    void aStoredStarterStillSetsItsTask(String name, String flags) {
        ExerciseOptions options = ExerciseOptions.setBy(
                        RELEASED.resolve("starters").resolve(name))
                .orElseThrow();
        assertThat(String.join(" ", options.flags()).replace(File.separatorChar, '/'))
                .isEqualTo(flags);
    }

    private static DescribedExercise open(String name) throws IOException {
        try (Exercises exercises = new Exercises(Sandboxing.NONE, Duration.ofSeconds(20), false)) {
            return exercises.open(RELEASED.resolve(name).toString());
        }
    }

    private static String text(Case each, Exercise exercise) {
        return each.input().toJson(exercise.signature()) + " " + each.expected();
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
                new ExerciseCommand(terminal),
                new CountCommand(terminal),
                new ExplainCommand(terminal),
                new CheckCommand(terminal),
                new GenerateCommand(terminal))) {
            CommandLine line = new CommandLine(command);
            for (OptionSpec option : line.getCommandSpec().options()) {
                for (String name : option.names()) {
                    String flag = line.getCommandName() + " " + name;
                    flags.add(flag + (option.arity().max() > 0 ? " VALUE" : "") + (option.isMultiValue() ? "..." : ""));
                    if (option.negatable()) {
                        flags.add(flag.replace(" --", " --no-"));
                    }
                    for (Object choice : option.type().isEnum() ? option.type().getEnumConstants() : new Object[0]) {
                        flags.add(flag + " " + choice.toString().toLowerCase(Locale.ROOT));
                    }
                }
            }
        }
        return flags;
    }
}
