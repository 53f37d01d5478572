package dev.rooksight.run.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rooksight.check.inputs.InputGroup;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading an exercise's file. No model is run. */
class ExerciseFileTest {
    private static final String GOOD = """
            title: A pair with a sum
            statement: Return whether two numbers add up to the target.
            method: boolean hasPair(int[] numbers, int target)
            model: model.py
            inputs:
              numbers: {length: 0..50, values: -100..100, sorted: true}
              target: {values: -200..200}
            examples:
              - {numbers: [1, 3, 4], target: 7}
            """;

    @TempDir
    Path folder;

    private ExerciseFile read(byte[] bytes) throws IOException {
        Files.writeString(folder.resolve("model.py"), "");
        return ExerciseFile.read(Files.write(folder.resolve("exercise.yaml"), bytes), Optional.empty());
    }

    private ExerciseFile read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            title: A                 @ titel: A                       @ 1 @ unknown key 'titel'
            title: A pair with a sum @ title: Exercise #3             @ 1 @ what follows a #
            two numbers              @ these: two numbers             @ 2 @ this is not YAML
            Return                   @ !shout Return                  @ 2 @ the tag !shout
            int[] numbers            @ List<Integer> numbers          @ 3 @ the type 'List<Integer>'
            int[] numbers            @ String[][] numbers             @ 3 @ except of String
            boolean hasPair          @ void hasPair                   @ 3 @ the type 'void'
            hasPair                  @ match                          @ 3 @ no solution in Rust
            int target               @ int numbers                    @ 3 @ the same name
            model.py                 @ absent.py                      @ 4 @ a file beside this one
            model: model.py          @ title: Twice                   @ 4 @ 'title' twice
            length: 0..50            @ lenght: 0..50                  @ 6 @ unknown key 'lenght'
            length: 0..50            @ length:0..50                   @ 6 @ needs a space after it
            `length: 0..50, `        @ ``                             @ 6 @ needs the key 'length'
            0..50                    @ 50..0                          @ 6 @ the lower bound first
            0..50                    @ 0-50                           @ 6 @ a range such as
            0..50                    @ 0..100001                      @ 6 @ 100,000
            0..50                    @ 0..size                        @ 6 @ found 'size'
            0..50                    @ 0..numbers.length              @ 6 @ cannot depend on itself
            0..50                    @ 0..target                      @ 6 @ only an earlier input
            -100..100                @ 0..3000000000                  @ 6 @ fit an int
            sorted: true             @ sorted: yes                    @ 6 @ true or false
            -200..200}               @ -200..200, sorted: true}       @ 7 @ unknown key 'sorted'
            `  target: {`            @ `  goal: {`                    @ 7 @ unknown key 'goal'
            [1, 3, 4]                @ [3, 1, 4]                      @ 9 @ does not keep to 'sorted'
            [1, 3, 4]                @ [1, 3, 400]                    @ 9 @ does not keep to 'values'
            [1, 3, 4]                @ [1, 3.5]                       @ 9 @ a whole number
            `, target: 7`            @ ``                             @ 9 @ needs the key 'target'
            target: 7                @ target: 7, answer: true        @ 9 @ unknown key 'answer'
            """)
    void aMistakeHasItsFileItsLineAndItsCause(String right, String wrong, int line, String cause) {
        assertThatThrownBy(() -> read(GOOD.replace(right, wrong)))
                .isInstanceOf(ExerciseException.class)
                .hasMessageContaining("exercise.yaml, line " + line + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void theWayItWasSavedDoesNotMatter() throws IOException {
        ExerciseFile plain = read(GOOD);
        for (byte[] saved : List.of(
                ("\uFEFF" + GOOD.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8),
                GOOD.getBytes(StandardCharsets.UTF_16),
                ("---\n# Week 3\n" + GOOD.replace("\n", "  # why\n").replace("..", " .. "))
                        .getBytes(StandardCharsets.UTF_8))) {
            ExerciseFile other = read(saved);
            assertThat(other.description()).isEqualTo(plain.description());
            assertThat(other.inputs()).isEqualTo(plain.inputs());
        }
        assertThatThrownBy(() -> read(GOOD.replace("two", "zwölf").getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("line 2: this is not UTF-8");
    }

    @Test
    void aFileThatIsTooLargeTooDeepOrFullOfAliasesIsRefused() {
        assertThatThrownBy(() -> read(GOOD + "#".repeat(1 << 20))).hasMessageContaining("larger than 1 MB");
        assertThatThrownBy(() -> read(GOOD + "cases: " + "[".repeat(20_000))).isInstanceOf(ExerciseException.class);
        String aliases = GOOD.replace("[1, 3, 4]", "&same [1]") + "  - {numbers: *same, target: 1}\n".repeat(51);
        assertThatThrownBy(() -> read(aliases)).hasMessageContaining("aliases");
    }

    @Test
    void textStaysTextWhateverYamlWouldMakeOfIt() throws IOException {
        ExerciseFile file = read(GOOD.replaceAll("(?s)method:.*", """
                method: int count(String[] words)
                model: model.py
                inputs: {words: {length: 0..5, values: [no, 007, null]}}
                examples: [{words: [no, 007, null]}]
                """));
        assertThat(file.inputs().get(InputGroup.EXAMPLES).get(0).arguments())
                .hasToString("[[\"no\",\"007\",\"null\"]]");
    }

    @Test
    void listedInputsNeedNoRangesAndABadOneHasItsLine() throws IOException {
        String text = GOOD.replaceAll("(?s)inputs:.*", "cases: more.jsonl\n");
        Path cases = Files.writeString(
                folder.resolve("more.jsonl"),
                "{\"target\": 5, \"numbers\": [9, 1]}\r\n\r\n{\"numbers\": [], \"target\": 0}");
        assertThat(read(text).inputs().values().stream()
                        .flatMap(List::stream)
                        .map(input -> input.arguments().toString()))
                .containsExactly("[[9,1], 5]", "[[], 0]");
        Files.writeString(cases, "\n{\"numbers\": [true], \"target\": 0}", StandardOpenOption.APPEND);
        assertThatThrownBy(() -> read(text))
                .hasMessageContaining("more.jsonl, line 4: numbers must be of the type int[]");
    }
}
