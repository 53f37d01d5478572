package dev.rooksight.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.text.BoardReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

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

    private void check(Case solution) throws IOException {
        Runner runner = new Runner(
                Exercise.of(new Task(30, 30, 1, Rules.PUZZLE)),
                "numRookCaptures",
                Duration.ofSeconds(20),
                1,
                BOARD,
                null);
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
