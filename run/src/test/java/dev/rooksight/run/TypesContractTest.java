package dev.rooksight.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Inputs;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.run.driver.Driver;
import dev.rooksight.run.driver.DriverSolution;
import dev.rooksight.run.driver.Protocol;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each type goes through each language's driver and comes back. The solution is that language's starter, with a line or two
 * added, so the starter and the literal are compiled too.
 */
@Execution(ExecutionMode.CONCURRENT)
class TypesContractTest {
    private static final int ECHO = 0;
    private static final int PLACEHOLDER = 1;

    /** It then answers null, or for a double its argument times infinity. */
    private static final int SPECIAL = 2;

    private static final String PLACE = "(//|#) Write your solution here\\.";

    private static final Map<String, List<String>> VALUES = Map.ofEntries(
            Map.entry("int", List.of("0", "-1", "2147483647", "-2147483648")),
            Map.entry("double", List.of("0.0", "-2.5", "3.0", "1.0E300", "4.9E-5")),
            Map.entry("boolean", List.of("true", "false")),
            Map.entry("char", List.of("'a'", "' '", "'\"'", "\"'\"", "'\\\\'", "','")),
            Map.entry("String", List.of("'say \"hi\" \\\\n\\\\u0041, inf'", "''", "' '", "'-'", "'ready'", "\"it's\"")),
            Map.entry("int[]", List.of("[2147483647,-2147483648,0]", "[]", "[-1]")),
            Map.entry("double[]", List.of("[0.1,-1.0E-7,2.0]", "[]")),
            Map.entry("boolean[]", List.of("[true,false,true]", "[]")),
            Map.entry("char[]", List.of("['\"',\"'\",'\\\\',',',' ']", "[]")),
            Map.entry("String[]", List.of("['a,b','','\"\\\\',' ']", "[]", "['']", "['','']")),
            Map.entry(
                    "int[][]", List.of("[[1,-2,3],[2147483647,-2147483648,0]]", "[]", "[[]]", "[[],[]]", "[[7],[8]]")),
            Map.entry("double[][]", List.of("[[0.5],[-1.25]]", "[]", "[[]]")),
            Map.entry("boolean[][]", List.of("[[true,false],[false,false]]", "[]", "[[]]")),
            Map.entry("char[][]", List.of("[['a','\\\\'],['\"',' ']]", "[]", "[[],[]]")));

    /** By extension, a statement that returns VALUE if mode is MODE. */
    private static final Map<String, String> RETURN_IF = Map.of(
            ".py", "if mode == MODE: return VALUE",
            ".go", "if mode == MODE { return VALUE }",
            ".rs", "if mode == MODE { return VALUE; }");

    private static final Map<String, String> INFINITY = Map.of(
            ".java",
            "Double.POSITIVE_INFINITY",
            ".py",
            "inf",
            ".js",
            "Infinity",
            ".ts",
            "Infinity",
            ".c",
            "INFINITY",
            ".cpp",
            "INFINITY",
            ".go",
            "math.Inf(1)",
            ".rs",
            "f64::INFINITY");

    private static final Map<String, String> NULL =
            Map.of(".java", "null", ".py", "None", ".js", "null", ".ts", "null");

    @TempDir
    Path folder;

    static Stream<Arguments> all() {
        List<Type> types = Stream.of(Type.Element.values())
                .flatMap(element -> Stream.of(0, 1, 2).map(dimensions -> new Type(element, dimensions)))
                .filter(type -> VALUES.containsKey(type.toString()))
                .toList();
        assertThat(types).hasSameSizeAs(VALUES.keySet());
        return LanguageContractTest.languages()
                .flatMap(language -> types.stream().map(type -> Arguments.of(language.name(), type)));
    }

    private static Value value(String json, Type type) {
        return Objects.requireNonNull(Protocol.reply(json, type).value(), json);
    }

    private static String returnIf(int mode, String value, String extension) {
        return RETURN_IF
                .getOrDefault(extension, "if (mode == MODE) return VALUE;")
                .replace("MODE", "" + mode)
                .replace("VALUE", value);
    }

    private static String solution(Language language, Signature signature, Value sample) {
        String extension = language.extensions().get(0);
        Type type = signature.result();
        Signature declared = new Signature("", List.of(new Signature.Parameter("sample", type)), type);
        List<String> lines = new ArrayList<>(List.of(language.literal().of(declared, new Input(List.of(sample)))));
        if (extension.equals(".c") && type.isArray()) {
            String widths = type.dimensions() == 2 ? "*returnColumnSizes = valueColSize; " : "";
            lines.add("if (mode == 0) { *returnSize = valueSize; " + widths + "return value; }");
        } else {
            lines.addAll(List.of(returnIf(ECHO, "value", extension), returnIf(-1, "sample", extension)));
        }
        if (type.toString().equals("double")) {
            lines.add(returnIf(SPECIAL, "value * " + INFINITY.get(extension), extension));
        } else if (type.hasLength() && NULL.containsKey(extension)) {
            lines.add(returnIf(SPECIAL, NULL.get(extension), extension));
        }
        return language.starter()
                .code(signature)
                .replaceFirst(PLACE, Matcher.quoteReplacement(String.join("\n        ", lines)));
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("all")
    @Tag("slow")
    void comesBack(String name, Type type) throws IOException {
        Language language = Languages.named(name).orElseThrow();
        String extension = language.extensions().get(0);
        List<Signature.Parameter> parameters =
                List.of(new Signature.Parameter("value", type), new Signature.Parameter("mode", Type.INT));
        Signature signature = new Signature("sendBack", parameters, type);
        List<Value> values = VALUES.get(type.toString()).stream()
                .map(json -> value(json, type))
                .toList();
        List<Input> inputs = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        BiConsumer<List<Value>, Object> expect = (arguments, answer) -> {
            inputs.add(new Input(arguments));
            expected.add(answer.toString());
        };
        values.forEach(value -> expect.accept(List.of(value, Value.of(ECHO)), value));
        expect.accept(List.of(values.get(0), Value.of(PLACEHOLDER)), value(Starter.placeholder(type, "[]"), type));
        if (type.toString().equals("double")) {
            Map.of(0.0, "NaN", 2.0, "Infinity", -2.0, "-Infinity")
                    .forEach((number, answer) ->
                            expect.accept(List.of(new Value.Real(number), Value.of(SPECIAL)), answer));
        } else if (type.hasLength() && NULL.containsKey(extension)) {
            expect.accept(List.of(values.get(0), Value.of(SPECIAL)), "OTHER_VALUE " + NULL.get(extension));
        }
        if (type.dimensions() == 1) {
            Value longest = Value.array(Collections.nCopies(
                    Value.MAX_SIZE / 3, ((Value.Array) values.get(0)).items().get(0)));
            expect.accept(List.of(longest, Value.of(ECHO)), longest);
        }
        assertThat(answers(language, signature, solution(language, signature, values.get(0)), inputs))
                .isEqualTo(expected);
    }

    @Test
    void javaTakesAListForAnArray() throws IOException {
        Type grid = new Type(Type.Element.INT, 2);
        Signature signature = new Signature("turn", List.of(new Signature.Parameter("rows", grid)), grid);
        String text =
                "List<List<Integer>> turn(List<List<Integer>> rows) { Collections.reverse(rows); rows.get(0).add(9); return rows; }";
        assertThat(answers(
                        Languages.ALL.get(0), signature, text, List.of(new Input(List.of(value("[[1],[2]]", grid))))))
                .containsExactly("[[2,9],[1]]");
    }

    private List<String> answers(Language language, Signature signature, String text, List<Input> inputs)
            throws IOException {
        Source source =
                new Source(Files.writeString(folder.resolve(language.starter().fileName()), text), text);
        List<String> answers = new ArrayList<>();
        try (Workspace workspace = new Workspace(null)) {
            Driver driver = new Driver(
                    language,
                    language.build(source, signature, workspace),
                    signature,
                    workspace,
                    new Limits(Duration.ofSeconds(20), 64));
            new DriverSolution(driver, SourceCode.UNKNOWN, 1)
                    .ask(
                            Inputs.of(inputs),
                            reply ->
                                    answers.add(reply.hasValue() ? reply.answer() : reply.kind() + " " + reply.text()));
        } catch (CheckAbortedException e) {
            assumeTrue(!(e.problem() instanceof Problem.NotInstalled) || Boolean.getBoolean("noSkips"));
            throw new AssertionError(e.problem() + "\n" + text, e);
        }
        return answers;
    }
}
