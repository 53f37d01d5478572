package dev.rooksight.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.report.ShortReport;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.rook.finding.RookCause;
import dev.rooksight.run.process.Sandboxing;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Files as people write them. Each case in solutions.txt is headed: file and options | verdict | mistakes |
 * directions | a pattern for the message.
 */
@Tag("slow")
@Execution(ExecutionMode.CONCURRENT)
class SolutionsTest {
    /** With one rook this has the puzzle's answers, and a sample of boards is enough to try a file's shape. */
    private static final Task SAMPLED = new Task(8, 8, 1, Rules.PUZZLE.withDistinct(true));

    @TempDir
    Path root;

    @TestFactory
    Stream<DynamicTest> solutions() throws IOException {
        return Case.all("solutions.txt").map(each -> dynamicTest(each.heading(), () -> check(each)));
    }

    private void check(Case solution) throws IOException {
        String heading = solution.heading();
        String[] expected = (heading + "||||").split(" *\\| *", -1);
        Exercise asked = solution.exercise();
        Exercise exercise = expected[1].equals("pass") && asked.equals(new RookExercise(Variant.PUZZLE))
                ? new RookExercise(Variant.of(SAMPLED))
                : asked;

        Duration timeout = Duration.ofSeconds(expected[1].equals("timeout") ? 2 : 20);
        Report report = Installed.assume(new Runner(exercise, null, timeout, 1, Sandboxing.NONE)
                .checkFile(solution.writeIn(root), Detail.REPORT));
        ShortReport screen = new ShortReport(solution.name(), report, false);
        String shown = ReportText.text(screen.diagnosis()) + ReportText.text(screen.conclusion());
        String directions =
                RookCause.directionsIn(report).stream().map(String::valueOf).collect(Collectors.joining(" "));
        assertThat(List.of(report.verdict().toString(), String.join(" ", report.mistakes()), directions))
                .as(shown)
                .containsExactly(expected[1], expected[2], expected[3]);
        String pattern = expected[4].isEmpty() ? "" : heading.split(" *\\| *", 5)[4];
        assertThat(Sentences.message(report)).as(shown).containsPattern(Pattern.compile(pattern, Pattern.DOTALL));
        assertThat(shown.lines()).as(shown).allMatch(line -> line.length() <= 80);
        assertThat(shown.lines().count()).as(shown).isLessThanOrEqualTo(24);
    }
}
