package dev.rooksight.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.run.process.Sandboxing;
import dev.rooksight.text.BoardReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each solution in steps.txt searches a large board, and then crashes in a helper as it walks down. It is headed: file |
 * helper and line of the crash | some of the values that its steps have, where the language has steps.
 */
@Tag("slow")
@Execution(ExecutionMode.CONCURRENT)
class StepsTest {
    private static final Board BOARD = BoardReader.parse("30/".repeat(28) + "27R1p/30");

    @TempDir
    Path root;

    @TestFactory
    Stream<DynamicTest> solutions() throws IOException {
        return Case.all("steps.txt").map(each -> dynamicTest(each.name(), () -> check(each)));
    }

    private Report report(String name, String text) throws IOException {
        Runner runner = new Runner(
                RookExercise.on(Board.of("R"), Rules.PUZZLE), null, Duration.ofSeconds(20), 1, Sandboxing.NONE);
        return Installed.assume(runner.checkFile(Files.writeString(root.resolve(name), text), Detail.STEPS));
    }

    @ParameterizedTest
    @ValueSource(strings = {"s.js", "s.ts"})
    void aScriptsVariablesAreThoseOfARunByHand(String name) throws IOException {
        String text = """
                function numRookCaptures(b) {
                  const at_1 = {row: b.length};
                  for (let k = 0; k < 2; k++) {
                    // Find the row.
                    const next = at_1.row + 'row'.length * k;
                    const row = next + 1, unused = () => k;
                    at_1.row = row
                  }
                  return 0;
                }
                """;
        assertThat(report(name, text).shown().steps().all())
                .map(step -> step.at().line() + " " + step.values())
                .map(step -> step.replace("b=the board", "b"))
                .containsExactly(
                        "2 {b}",
                        "3 {b, at_1={row: 1}}",
                        "5 {b, at_1={row: 1}, k=0}",
                        "6 {b, at_1={row: 1}, k=0, next=1}",
                        "7 {b, at_1={row: 1}, k=0, next=1, row=2}",
                        "3 {b, at_1={row: 2}, k=0}",
                        "5 {b, at_1={row: 2}, k=1}",
                        "6 {b, at_1={row: 2}, k=1, next=5}",
                        "7 {b, at_1={row: 2}, k=1, next=5, row=6}",
                        "3 {b, at_1={row: 6}, k=1}",
                        "9 {b, at_1={row: 6}}");
    }

    /** Text that is copied from a page or a chat may hold separators at which Node ends a line and an editor does not. */
    @ParameterizedTest
    @ValueSource(strings = {"s.js", "s.mjs", "s.ts"})
    void aScriptsLinesAreThoseOfAnEditor(String name) throws IOException {
        String text = """
                function numRookCaptures(b) {
                  /* %c %c */
                  let n = 0;
                  n += b[0][0].length;
                  return b[n][0].length;
                }
                """.formatted(0x2028, 0x2029);
        Report report = report(name, text);
        assertThat(report.shown().steps().all()).map(step -> step.at().line()).containsExactly(3, 4, 5);
        assertThat(report.shown().trace().reads()).map(read -> read.at().line()).containsExactly(4, 5);
        assertThat(report.blamed()).contains(Location.of(5));
    }

    /** The two inner calls follow one another, with no step of their caller between them. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            S.java @ int numRookCaptures(char[][] b) { return f(1); }~int f(int n) {~while (n == 0) return 0;~return f(0) + f(0); }
            s.py   @ def numRookCaptures(b): return f(1)~def f(n):~  while n == 0: return 0~  return f(0) + f(0)
            s.js   @ function numRookCaptures(b) { return f(1) }~function f(n) {~while (n == 0) return 0~return f(0) + f(0) }
            """)
    void theFirstStepOfEachCallSaysSo(String name, String text) throws IOException {
        assertThat(report(name, text.replace('~', '\n')).shown().steps().all())
                .filteredOn(Steps.Step::beginsCall)
                .map(step -> step.at().line() + " at depth " + step.depth())
                .containsExactly("1 at depth 1", "3 at depth 2", "3 at depth 3", "3 at depth 3");
    }

    /** The test on line 7 is wrong only at the left edge, which is the third direction that it is asked about. */
    @Test
    void theRunOfTheFaultyLineThatGoesWrongIsKnown() throws IOException {
        Path file = Files.writeString(root.resolve("s.py"), """
                def numRookCaptures(board, total=0):
                    r, c = next((r, c) for r in range(8) for c in range(8) if board[r][c] == "R")
                    for dr, dc in [(-1, 0), (0, 1), (0, -1), (1, 0)]:
                        x, y = r + dr, c + dc
                        while 0 <= x < 8 and 0 <= y < 8 and board[x][y] == ".":
                            x, y = x + dr, y + dc
                        if 0 <= x < 8 and (0 < y if dc else 0 <= y) and y < 8:
                            total += board[x][y] == "p"
                    return total
                """);
        Runner runner = new Runner(new RookExercise(Variant.PUZZLE), null, Duration.ofSeconds(20), 2, Sandboxing.NONE);
        Report report = runner.locate(file, Installed.assume(runner.checkFile(file, Detail.STEPS)), false);
        Steps.Step wrong = report.located().orElseThrow().wrongStep();
        assertThat(wrong.at()).isEqualTo(Location.of(7));
        assertThat(wrong.values()).containsEntry("dc", "-1").containsEntry("y", "0");
    }

    private void check(Case solution) throws IOException {
        Runner runner =
                new Runner(RookExercise.on(BOARD, Rules.PUZZLE), null, Duration.ofSeconds(20), 1, Sandboxing.NONE);
        Report report = Installed.assume(runner.checkFile(solution.writeIn(root), Detail.STEPS));
        String[] place = solution.field(1).split(" (?=\\d+$)", 2);
        Location crash = new Location(place[0], Integer.parseInt(place[1]));
        assertThat(report.blamed()).as(Sentences.message(report)).contains(crash);
        assertThat(report.code().line(crash)).contains("board[r][c]");
        if (solution.field(2).isEmpty()) {
            return;
        }
        List<Steps.Step> steps = report.shown().steps().withinLimit();
        assertThat(steps).hasSizeLessThan(100);
        assertThat(steps.get(steps.size() - 1).at()).isEqualTo(crash);
        assertThat(steps.get(steps.size() - 1).values())
                .containsEntry("r", "30")
                .containsEntry("c", "27")
                .doesNotContainKey("cell");
        List<String> values = steps.stream()
                .flatMap(step -> step.values().entrySet().stream())
                .map(String::valueOf)
                .toList();
        assertThat(values).contains(solution.field(2).split(" ; ", -1)).allMatch(value -> value.length() < 140);
    }
}
