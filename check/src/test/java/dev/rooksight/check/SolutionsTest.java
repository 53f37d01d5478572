package dev.rooksight.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.rooksight.Direction;
import dev.rooksight.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each case in solutions.txt is headed: file | verdict | mistake | directions | smallest board | message. */
class SolutionsTest {
    /** With one rook this has the puzzle's answers, and a sample of boards is enough to try a file's shape. */
    private static final Task SAMPLED = new Task(8, 8, 1, Rules.PUZZLE.withDistinct(true));

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> solutions() throws IOException {
        return Arrays.stream(Files.readString(Path.of("src/test/resources/solutions.txt"))
                        .split("(?m)^=== ", -1))
                .skip(1)
                .map(text -> text.split("\n", 2))
                .map(parts -> dynamicTest(parts[0], () -> check((parts[0] + "||||").split(" *\\| *", -1), parts[1])));
    }

    private void check(String[] expected, String source) throws IOException {
        Installed.assumeFor(expected[0]);
        // Whether a name beyond ASCII can be a path at all depends on the locale; the command's tests cover it.
        Path file = Files.writeString(folder.resolve(expected[0].replaceAll("\\P{ASCII}", "x")), source);
        Task task = expected[1].equals("pass") ? SAMPLED : Task.PUZZLE;
        Duration timeout = Duration.ofSeconds(expected[1].equals("timeout") ? 2 : 20);
        Report report = new Checker(task, "numRookCaptures", timeout, true).check(file, null);
        String title = expected[0] + ": " + report;
        assertThat(report.verdict()).as(title).hasToString(expected[1]);
        assertThat(report.message()).as(title).containsPattern(Pattern.compile(expected[5], Pattern.DOTALL));
        Report.Failure failure = report.failure();
        if (failure == null) {
            assertThat(report.verdict()).isIn(Verdict.PASS, Verdict.UNRUNNABLE);
            return;
        }
        assertThat(Objects.toString(failure.mistake(), "")).as(title).isEqualTo(expected[2]);
        assertThat(failure.directions().stream().map(Direction::toString).collect(Collectors.joining(" ")))
                .as(title)
                .isEqualTo(expected[3]);
        String fen = failure.board().toFen();
        assertThat(expected[4]).as(title).isIn(fen, fen.replaceAll("[^RBp]", "").length() + " pieces");
        assertThat(failure.passing() != null || !report.message().contains("On each of them the"))
                .as(title)
                .isTrue();
    }
}
