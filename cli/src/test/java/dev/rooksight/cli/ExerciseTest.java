package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Setting, starting, checking and marking an exercise that is not the rook, through the command. */
@EnabledOnOs(OS.LINUX)
class ExerciseTest {
    private static final String SUM = """
            title: The sum
            statement: |
              Return the sum. */ \\u000a C:\\users\\
              rook: --size any
              <script>
            method: int total(int[] from)
            model: model.py
            inputs:
              from: {length: 0..40, values: -99..99}
            examples:
              - {from: [1, 2]}
              - {from: [5, 6, 7]}
            """;
    private static final String RIGHT = "def total(numbers):\n    return sum(numbers)\n";

    @TempDir
    Path folder;

    @BeforeEach
    void setTheExercise() throws Exception {
        Result.assumeInstalled(folder, "python3");
        write("week 3/exercise.yaml", SUM);
        write("week 3/model.py", RIGHT.replace("sum(numbers)", "sum(numbers)  # the secret"));
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    /** A word that begins with @ is a file in the folder, with ~ for a space. */
    private Result rook(String words) {
        return Result.of(
                "",
                Stream.of((words + (words.startsWith("start") ? "" : " --timeout 20")).split(" "))
                        .map(word -> word.startsWith("@")
                                ? folder.resolve(word.substring(1).replace('~', ' '))
                                        .toString()
                                : word.replace('~', ' '))
                        .toArray(String[]::new));
    }

    @Test
    void aStarterNamesItsExerciseAndAPassLeadsToTheNext() throws IOException {
        assertThat(rook("start -o @s.py --exercise 867").code()).isZero();
        assertThat(rook("check @s.py").out().lines())
                .hasSize(2)
                .last()
                .asString()
                .contains("not written yet");
        write("s.py", Files.readString(folder.resolve("s.py")).replace("return []", "return list(zip(*matrix))"));
        assertThat(rook("check @s.py").out()).contains("PASS", "Transpose Matrix", "flip.py --exercise flip");
        assertThat(rook("check @s.py --exercise flip").out()).contains("no method flipAndInvertImage");
        assertThat(rook("check @s.py --exercise flip --moves").err()).contains("for the rook alone");
    }

    @Test
    void aFileWithAPracticeMethodNeedsNoOption() throws IOException {
        write("t.py", "def transpose(m):\n    return m\n");
        assertThat(rook("check @t.py --format json --no-locate").out())
                .contains(
                        "\"fen\":null,\"expected\":[[1],[2]],\"actual\":\"[[1,2]]\"",
                        "\"exercise\":\"transpose\",\"input\":{\"matrix\":[[1,2]]}");
        assertThat(rook("check @t.py --format junit --no-locate").out())
                .contains("<failure type=\"wrong\"", "&gt;2&lt;");
        write("r.py", "def transpose(m):\n    return m\ndef numRookCaptures(board):\n    return 9\n");
        assertThat(rook("check @r.py --format json --no-locate").out()).contains("\"exercise\":\"rook\"");
    }

    @Test
    void aCommandReadsAnObjectAndPrintsAValue() throws IOException {
        write(
                "c.py",
                "import sys, json\nfor line in sys.stdin:\n    print(json.dumps([*zip(*json.loads(line)['matrix'])]))\n");
        assertThat(rook("check @c.py --command python3 --exercise transpose").out())
                .contains("PASS");
    }

    @Test
    void aHandoutIsEnoughForAStudentAndATableOfItFailsTheTeachersCheck() throws IOException {
        assertThat(rook("exercise @week~3 -o @week~3.zip").out())
                .contains("int total(int[] from)", "[5,6,7] -> 18", "large: ");
        assertThat(rook("exercise @week~3/exercise.yaml -o @again.zip").code()).isZero();
        assertThat(folder.resolve("again.zip")).hasSameBinaryContentAs(folder.resolve("week 3.zip"));
        Files.move(folder.resolve("week 3"), folder.resolve("kept"));
        assertThat(rook("start -o @Solution.java --exercise @week~3.zip").code())
                .isZero();
        assertThat(rook("start -o @s.py --exercise @week~3.zip").code()).isZero();
        assertThat(rook("check @Solution.java").out()).contains("not written yet");
        write("s.py", Files.readString(folder.resolve("s.py")).replace("return -1", "return sum(from_[1:])"));
        assertThat(rook("check @s.py").out()).contains("from\n   1\n", "makes it pass", "| return sum(from_[1:])");
        try (ZipFile zip = new ZipFile(folder.resolve("again.zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .containsExactly("README.txt", "exercise.json", "cases.jsonl");
            String lines =
                    new String(zip.getInputStream(zip.getEntry("cases.jsonl")).readAllBytes(), StandardCharsets.UTF_8);
            write(
                    "class/table.py",
                    "CASES = [" + lines.replace("\n", ",\n") + "]\n"
                            + "TABLE = {str(each['input']['from']): each['expected'] for each in CASES}\ndef total(a):\n    return TABLE.get(str(a))\n");
        }
        assertThat(rook("check @class/table.py --exercise @again.zip").code()).isZero();
        assertThat(rook("grade @class --exercise @kept --format json --no-locate")
                        .out())
                .contains(
                        "\"score\":20,\"groups\":{\"examples\":true,\"typical\":false,\"edges\":false,\"large\":false,\"all\":false}");
    }

    @Test
    void noReportReplacesTheModelOfAnExerciseThatAStarterNames() throws IOException {
        rook("start -o @s.py --exercise @week~3");
        assertThat(rook("check @s.py -o @week~3/model.py").err()).contains("will not write over");
        assertThat(folder.resolve("week 3/model.py")).content().contains("the secret");
    }

    @ParameterizedTest
    @CsvSource({"py, int[], numbers", "java, int[], numbers", "py, boolean, numbers == []", "py, int, len(numbers)"})
    void anUntouchedStarterIsTheStudentsOwn(String extension, String type, String answer) throws IOException {
        write(
                "week 3/exercise.yaml",
                SUM.replace("int total", type + " total").replace("<script>", "Then: return it."));
        write("week 3/model.py", RIGHT.replace("sum(numbers)", answer));
        write("class/ada/notes.log", "");
        rook("start -o @class/ada/s." + extension + " --exercise @week~3");
        assertThat(rook("grade @class --exercise @week~3 --format json").out())
                .contains("\"verdict\":\"wrong\"", "\"review\":false");
    }

    @Test
    void rooksOwnFilesAreNotTheStudentsWork() throws IOException {
        Files.createDirectories(folder.resolve("class/ben"));
        write("class/ada/s.py", RIGHT.replace("sum(numbers)", "sum(numbers[1:])"));
        rook("start -o @class/ben/s.py --exercise @week~3");
        for (String student : List.of("ada", "ben", "cy", "dee")) {
            Manifest manifest = new Manifest();
            manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
            manifest.getMainAttributes().putValue("Main-Class", student.equals("dee") ? "Mine" : Main.class.getName());
            Path own = Files.createDirectories(folder.resolve("class").resolve(student));
            new JarOutputStream(Files.newOutputStream(own.resolve("rook.jar")), manifest).close();
            rook("exercise @week~3 -o @class/" + student + "/week.zip");
        }
        rook("start -o @class/dee/s.py --exercise @week~3");
        rook("check @class/ada/s.py --exercise @week~3 --no-locate -o @class/ada/report.html");
        assertThat(rook("grade @class --exercise @week~3 --format json").out().lines())
                .map(row -> row.replaceAll(".*\"verdict\":\"(\\w+)\".*\"review\":(\\w+).*", "$1 $2"))
                .containsExactly("wrong false", "wrong false", "missing true", "wrong true");
        assertThat(rook("grade @class").out()).contains("name it with --exercise");
    }

    @Test
    void anEmptyExampleIsAnEdgeToo() throws IOException {
        write("week 3/exercise.yaml", SUM + "  - {from: []}\n");
        write("class/ada.py", RIGHT.replace("sum(numbers)", "sum(numbers) if numbers else 1"));
        assertThat(rook("grade @class --exercise @week~3 --format json --no-locate")
                        .out())
                .contains("\"examples\":false,\"typical\":true,\"edges\":false");
    }

    @Test
    void aLengthOfOneIsSingular() throws IOException {
        write("week 3/exercise.yaml", SUM.replace("0..40", "1").replaceAll("(?s)examples:.*", ""));
        assertThat(rook("exercise @week~3").out()).contains("from has 1 value.");
    }

    @Test
    void aDamagedHandoutSaysSo() throws IOException {
        Path stored = Path.of("src/test/resources/released/handout-1.zip");
        Files.write(folder.resolve("cut.zip"), Arrays.copyOf(Files.readAllBytes(stored), 500));
        assertThat(rook("exercise @cut.zip").err()).contains("damaged or was cut short");
        Files.write(folder.resolve("new.zip"), Grading.zip("exercise.json", "{\"version\": 2}"));
        assertThat(rook("exercise @new.zip").err()).contains("version 2", "Get a newer rook");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            sum(numbers) + numbers[0] * 0 @ (?s)crashes.*"from":\\[].*line 2: IndexError
            sum(numbers) + randrange(9)   @ answers differently twice
            sum(numbers) * 10 ** 8        @ does not fit an int
            sum(numbers) / 1              @ does not fit the type int
            sum(numbers                   @ cannot be run. It does not compile
            """)
    void aFaultOfTheModelIsNeverAVerdict(String answer, String cause) throws IOException {
        write("week 3/model.py", RIGHT.replace("sum(numbers)", answer));
        write("class/ada.py", RIGHT);
        Result result = rook("grade @class --exercise @week~3");
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err())
                .contains("exercise.yaml, line 7: the model model.py")
                .containsPattern(cause);
    }

    @Test
    void answersThatAreNearlyAllTheSameGetAWarning() throws IOException {
        write("week 3/model.py", RIGHT.replace("sum(numbers)", "int(numbers == [1, 2])"));
        assertThat(rook("exercise @week~3").out()).contains("Warning: nearly all answers are the same");
    }

    @Test
    void eachFaultLosesItsOwnGroupAndNoPageShowsTheModel() throws IOException {
        write("class/ada.py", RIGHT);
        write("class/ben.py", RIGHT.replace("sum(numbers)", "numbers[0] + sum(numbers[1:])"));
        write("class/cy.py", RIGHT.replace("sum(numbers)", "sum(numbers[:35])"));
        Result result = rook(
                "grade @class --exercise @week~3 --format csv --weights examples=0,edges=40 --no-locate --feedback @pages --overview @class.html");
        assertThat(result.out())
                .contains(
                        "score,examples,typical,edges,large,all,",
                        "ada.py,pass,100,",
                        "ben.py,crash,40,true,true,false,true,false,")
                .containsPattern("cy.py,wrong,\\d+,true,true,\\w+,false,false,");
        assertThat(folder.resolve("pages/ben.html"))
                .content()
                .contains("from = []")
                .doesNotContain("secret");
        assertThat(folder.resolve("class.html")).content().contains("The sum").doesNotContain("secret");
    }

    @Test
    void noSolutionInTheSandboxCanReadTheModel() throws Exception {
        Result.assumeSandbox(folder);
        write("week 3/copycat.py", "from model import total\n");
        assertThat(rook("check @week~3/copycat.py --exercise @week~3 --no-sandbox")
                        .code())
                .isZero();
        assertThat(rook("check @week~3/copycat.py --exercise @week~3 --sandbox").out())
                .contains("UNRUNNABLE", "No module named");
        write("week 3/peek.sh", "cat \"$(dirname \"$0\")/model.py\"\n");
        assertThat(rook("check @week~3/peek.sh --command sh --exercise @week~3 --sandbox")
                        .out())
                .contains("No such file");
        assertThat(rook("grade --single @week~3 --exercise @week~3").err()).contains("the exercise is inside");
    }
}
