package dev.rooksight.run.exercise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.inputs.InputGroup;
import dev.rooksight.check.inputs.SmallerInputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The inputs that are made from an exercise's ranges. What they must keep to is worked out again here, in plain code. */
class InputsTest {
    @TempDir
    Path folder;

    private ExerciseFile read(String method, String inputs) throws IOException {
        Files.writeString(folder.resolve("model.py"), "");
        String text = "title: T\nstatement: From 8,750 on, it differs.\nmodel: model.py\nmethod: " + method
                + "\ninputs: {" + inputs + "}\n";
        return ExerciseFile.read(Files.writeString(folder.resolve("exercise.yaml"), text), Optional.empty());
    }

    private List<Input> inputs(String method, String inputs) throws IOException {
        return read(method, inputs).inputs().values().stream()
                .flatMap(List::stream)
                .toList();
    }

    private static List<Value> items(Value array) {
        return ((Value.Array) array).items();
    }

    private static List<Long> numbers(Input input, int argument) {
        return input.arguments()
                .get(argument)
                .elements()
                .map(each -> ((Value.Int) each).number())
                .toList();
    }

    private static String text(Value value) {
        return ((Value.Text) value).text();
    }

    @Test
    void boundsFollowOtherInputs() throws IOException {
        List<Input> all = inputs(
                "int f(int n, int[] order, int[][] grid, int index)",
                "n: {values: 0..30}, order: {length: n, values: 1..n, distinct: true}, grid: {length: 1..n+1, width: grid.length-1, values: [2, 7]},"
                        + " index: {values: 0..order.length - 1}");
        assertThat(all).hasSizeGreaterThan(200).allSatisfy(input -> {
            long n = numbers(input, 0).get(0);
            assertThat(numbers(input, 1))
                    .containsExactlyInAnyOrderElementsOf(
                            LongStream.rangeClosed(1, n).boxed().toList());
            List<Value> rows = items(input.arguments().get(2));
            assertThat(rows)
                    .hasSizeBetween(1, (int) n + 1)
                    .allMatch(row -> items(row).size() == rows.size() - 1);
            assertThat(numbers(input, 2)).allMatch(cell -> cell == 2 || cell == 7);
            assertThat(numbers(input, 3).get(0)).isBetween(0L, n - 1);
        });
        assertThat(all)
                .anyMatch(input ->
                        numbers(input, 0).get(0) == 30 && numbers(input, 3).get(0) == 29);
    }

    @Test
    void wordsKeepToTheirLettersWidthsAndOrder() throws IOException {
        List<Input> all = inputs(
                "int f(String[] words, char letter, double share)",
                "words: {length: 0..9, width: 1..4, letters: 'b\\A', sorted: true, distinct: true}, share: {values: 0.001..0.5}");
        assertThat(all).allSatisfy(input -> {
            assertThat(items(input.arguments().get(0)).stream()
                            .map(InputsTest::text)
                            .toList())
                    .isSorted()
                    .doesNotHaveDuplicates()
                    .allMatch(word -> word.matches("[b\\\\A]{1,4}"));
            assertThat(text(input.arguments().get(1))).matches("[a-z]");
            assertThat(((Value.Real) input.arguments().get(2)).number()).isBetween(0.001, 0.5);
        });
        assertThat(all).map(input -> input.arguments().get(2)).contains(new Value.Real(0.001), new Value.Real(0.5));
    }

    @Test
    void middlingInputsHaveTiesAndSumsButNoEdge() throws IOException {
        Map<InputGroup, List<Input>> groups = read(
                        "boolean f(int[] numbers, int target)",
                        "numbers: {length: 0..500, values: -1000000..1000000}, target: {values: -2000000..2000000}")
                .inputs();
        Predicate<Input> hasSum = input -> numbers(input, 0).stream()
                .anyMatch(one -> numbers(input, 0).contains(numbers(input, 1).get(0) - one));
        assertThat(groups.get(InputGroup.TYPICAL))
                .allSatisfy(input -> assertThat(Set.copyOf(numbers(input, 0)))
                        .hasSizeGreaterThan(1)
                        .doesNotContain(1000000L, -1000000L))
                .anyMatch(input -> Collections.frequency(numbers(input, 0), Collections.max(numbers(input, 0))) > 1)
                .anyMatch(input -> Collections.max(numbers(input, 0)) < 0)
                .filteredOn(hasSum)
                .hasSizeGreaterThan(10);
        assertThat(groups.get(InputGroup.EDGES))
                .map(input -> numbers(input, 0))
                .contains(List.of(), List.of(1L, 1L), List.of(1000000L, 1000000L));
        assertThat(groups.get(InputGroup.LARGE))
                .anyMatch(hasSum)
                .anyMatch(hasSum.negate())
                .anyMatch(input -> numbers(input, 0).size() == 500);
    }

    @Test
    void everyShortTextIsTriedAndSomeLongOnesAreMirrored() throws IOException {
        List<String> texts = inputs("boolean f(String text)", "text: {length: 0..100, letters: '()[]'}").stream()
                .map(input -> text(input.arguments().get(0)))
                .toList();
        assertThat(texts.stream().filter(text -> text.length() == 4).distinct()).hasSize(256);
        assertThat(texts)
                .anyMatch(text -> text.length() > 8
                        && text.matches(".*\\(.*\\].*")
                        && new StringBuilder(text).reverse().toString().equals(text));
    }

    @Test
    void aNumberOfTheStatementIsTriedWithItsNeighbours() throws IOException {
        assertThat(inputs("int f(int income)", "income: {values: 0..1000000}"))
                .map(input -> numbers(input, 0).get(0))
                .contains(8749L, 8750L, 8751L, 0L, 1000000L);
    }

    @Test
    void smallerInputsKeepToTheRangesAndTheSimplestComesFirst() throws IOException {
        ExerciseFile file =
                read("int f(int[][] square)", "square: {length: 1..9, width: square.length, values: 0..99}");
        Input start = file.inputs().get(InputGroup.LARGE).get(0);
        List<Input> smaller = SmallerInputs.of(file.ranges(), start);
        assertThat(smaller).isNotEmpty().doesNotContain(start).allSatisfy(input -> {
            List<Value> rows = items(input.arguments().get(0));
            assertThat(rows).isNotEmpty().allMatch(row -> items(row).size() == rows.size());
        });
        assertThat(smaller.get(0).size()).isEqualTo(1);
    }

    @Test
    void eachArrayKeepsItsOwnTypeAndNegativeRangesAreVaried() throws IOException {
        assertThat(inputs(
                        "int f(double[] prices, int[] counts)",
                        "prices: {length: 1..9, values: -50..50}, counts: {length: prices.length, values: -40..-10}"))
                .allSatisfy(input -> assertThat(numbers(input, 1)).allMatch(count -> count >= -40 && count <= -10))
                .filteredOn(input -> Set.copyOf(numbers(input, 1)).size() > 2)
                .hasSizeGreaterThan(60);
    }

    @Test
    void inputsThatCannotBeSmallAreFew() throws IOException {
        assertThat(inputs("int f(int[] a)", "a: {length: 50000..100000, values: 0..9}"))
                .hasSizeBetween(4, 20);
    }

    @Test
    void boundsThatNoInputCanKeepAreAMistake() {
        assertThatThrownBy(() -> read("int f(int[] a)", "a: {length: 5..9, values: 1..3, distinct: true}"))
                .hasMessageContaining("line 5: no input can be made");
    }
}
