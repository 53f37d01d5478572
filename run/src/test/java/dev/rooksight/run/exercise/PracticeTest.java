package dev.rooksight.run.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.report.ShortReport;
import dev.rooksight.check.solution.Inputs;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.run.process.Sandboxing;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The exercises that come with rook, and the reports on them. The solutions here are lambdas, so only the models are processes. */
class PracticeTest {
    private static Exercises exercises;

    @BeforeAll
    static void open() {
        exercises = new Exercises(Sandboxing.EDITS, Duration.ofSeconds(20), true);
    }

    @AfterAll
    static void close() {
        exercises.close();
    }

    private static int[][] grid(Input input) {
        return ((Value.Array) input.arguments().get(0))
                .items().stream()
                        .map(row -> row.elements()
                                .mapToInt(cell -> (int) ((Value.Int) cell).number())
                                .toArray())
                        .toArray(int[][]::new);
    }

    private static Report check(String name, Function<Input, int[][]> solve) throws IOException {
        Solution solution = new Solution() {
            @Override
            public void ask(Inputs inputs, Predicate<Reply> listener) {
                for (Input input : inputs.all()) {
                    List<Value> rows = Stream.of(solve.apply(input))
                            .<Value>map(row -> Value.array(
                                    IntStream.of(row).mapToObj(Value::of).toList()))
                            .toList();
                    if (!listener.test(Reply.of(Value.array(rows)))) {
                        return;
                    }
                }
            }

            @Override
            public Literal literal() {
                return Literal.JAVA;
            }
        };
        return new Checker(exercises.open(name)).check(solution, Detail.REPORT);
    }

    /** By peeling the first cell off each row, again and again. */
    private static int[][] transpose(Input input) {
        List<PrimitiveIterator.OfInt> rows =
                Stream.of(grid(input)).map(row -> IntStream.of(row).iterator()).toList();
        List<int[]> columns = new ArrayList<>();
        while (rows.get(0).hasNext()) {
            columns.add(rows.stream().mapToInt(PrimitiveIterator.OfInt::nextInt).toArray());
        }
        return columns.toArray(int[][]::new);
    }

    /** Through text. */
    private static int[][] flip(Input input) {
        return Stream.of(grid(input))
                .map(row -> new StringBuilder(Arrays.toString(row).replaceAll("\\D", "")).reverse())
                .map(bits -> bits.chars().map(bit -> bit == '0' ? 1 : 0).toArray())
                .toArray(int[][]::new);
    }

    /** With no walk: the cells are sorted by their ring around the start, and then by their angle. A ring begins just under its top right. */
    private static int[][] spiral(Input input) {
        int[] given = input.arguments().stream()
                .mapToInt(each -> (int) ((Value.Int) each).number())
                .toArray();
        Comparator<int[]> byRing =
                Comparator.comparingInt(cell -> Math.max(Math.abs(cell[0] - given[2]), Math.abs(cell[1] - given[3])));
        return IntStream.range(0, given[0] * given[1])
                .mapToObj(index -> new int[] {index / given[1], index % given[1]})
                .sorted(byRing.thenComparingDouble(cell ->
                        (Math.toDegrees(Math.atan2(cell[0] - given[2], cell[1] - given[3])) + 404.999) % 360))
                .toArray(int[][]::new);
    }

    @Test
    void eachModelAgreesWithASolutionThatIsWrittenAnotherWay() throws IOException {
        assertThat(PracticeExercise.all()).map(PracticeExercise::name).containsExactly("transpose", "flip", "spiral");
        assertThat(List.of(
                        check("867", PracticeTest::transpose),
                        check("832", PracticeTest::flip),
                        check("885", PracticeTest::spiral)))
                .allSatisfy(report -> assertThat(report.verdict())
                        .as(Sentences.message(report))
                        .isEqualTo(Verdict.PASS));
    }

    private static String screen(Report report) {
        List<String> lines = new ShortReport("s", report, false).diagnosis();
        assertThat(lines).hasSizeLessThanOrEqualTo(18).allMatch(line -> line.length() <= 80);
        return String.join("\n", lines);
    }

    @Test
    void oneThatIsRightOnSquaresAloneIsShownOneRowOfTwo() throws IOException {
        Report report = check(
                "transpose", input -> grid(input).length == grid(input)[0].length ? transpose(input) : grid(input));
        assertThat(screen(report)).contains("""
                A smallest failing input:
                  matrix   expected   actual
                   1  2     1          1 >2<
                            2
                """);
        assertThat(Sentences.message(report))
                .contains(
                        "That is matrix, unchanged.",
                        "it has 1 row of 2, and should have 2 rows of 1",
                        "only where matrix is not square");
    }

    @Test
    void theRightValuesInAnotherOrderAreCalledThat() throws IOException {
        Report report = check(
                "flip",
                input -> Stream.of(grid(input))
                        .map(row -> IntStream.of(row).map(bit -> 1 - bit).toArray())
                        .toArray(int[][]::new));
        assertThat(Sentences.message(report))
                .contains("the right values in another order")
                .doesNotContain("shape", "square", "unchanged");
    }

    @Test
    void aFaultThatNeedsALargeInputIsShrunkAndStillFitsTheScreen() throws IOException {
        Report report = check("transpose", input -> {
            int[][] answer = transpose(input);
            if (answer[0].length > 50) {
                answer[0][50]++;
            }
            return answer;
        });
        assertThat(grid(report.shown().trial().input())).hasDimensions(51, 1);
        assertThat(screen(report)).containsPattern(">-?\\d+<");
        assertThat(Sentences.message(report))
                .contains("The first difference is at [0][50]")
                .doesNotContain("another order");
    }

    @Test
    void noConstantPassesAGroup() throws IOException {
        for (PracticeExercise each : PracticeExercise.all()) {
            Exercise exercise = exercises.open(each.name());
            assertThat(exercise.groups())
                    .map(Group::name)
                    .containsExactly("examples", "typical", "edges", "large", "all");
            assertThat(exercise.groups().subList(0, 4))
                    .allSatisfy(group -> assertThat(exercise.cases(group).stream()
                                    .map(Case::expected)
                                    .distinct())
                            .hasSizeGreaterThan(1));
        }
    }
}
