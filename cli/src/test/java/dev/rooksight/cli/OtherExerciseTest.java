package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.report.ShortReport;
import dev.rooksight.grade.Grader;
import dev.rooksight.grade.Mark;
import dev.rooksight.grade.Scoring;
import dev.rooksight.grade.download.Download;
import dev.rooksight.run.Languages;
import dev.rooksight.run.Runner;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.process.Sandboxing;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.web.Article;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An exercise that is not the rook is checked, searched, shown and marked, with no word of the rook. */
class OtherExerciseTest {
    private static final Stars STARS = new Stars();
    private static final String SKIPS_LAST_COLUMN = """
            def countStars(sky):
                stars = 0
                for r in range(len(sky)):
                    for c in range(len(sky[r]) - 1):
                        if sky[r][c] == '*':
                            stars += 1
                return stars
            """;

    private final Runner runner = new Runner(STARS, null, Duration.ofSeconds(20), 1, Sandboxing.NONE);

    @TempDir
    Path folder;

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("solution.py"), text);
    }

    @Test
    void aRightSolutionPasses() throws IOException {
        Report report = runner.checkFile(write(SKIPS_LAST_COLUMN.replace(" - 1", "")), Detail.REPORT);
        assertThat(Sentences.message(report)).isEqualTo("Right on 64 inputs. The task is to count the stars.");
    }

    @Test
    void aWrongOneGetsItsInputAndItsLine() throws IOException {
        Path file = write(SKIPS_LAST_COLUMN);
        Report report = runner.locate(file, runner.checkFile(file, Detail.STEPS), false);
        assertThat(report.located().orElseThrow().lines()).containsExactly(4);
        assertThat(ReportText.of("solution.py", report, false))
                .contains(
                        "The failing input:\n  / / *\n  / / /\n",
                        "Expected 1, but it answered 0.",
                        "passes 3 of the examples")
                .doesNotContainPattern("rook|board|pawn");
        assertThat(new ShortReport("solution.py", report, false).diagnosis()).contains("  / / *");
        assertThat(Article.of(0, "solution.py", report))
                .contains("<pre>/ / *\n/ / /</pre>")
                .doesNotContainPattern("rook|board|pawn");
    }

    @Test
    void itsStarterIsNotWrittenYet() throws IOException {
        Starter starter = Languages.named("python").orElseThrow().starter();
        String text = starter.text(STARS, List.of(), starter.code(STARS.signature()));
        assertThat(text).startsWith("# Return how many").contains("def countStars(self, sky: list[list[str]]) -> int:");
        assertThat(runner.checkFile(write(text), Detail.REPORT).isStarter()).isTrue();
    }

    @Test
    void aMarkHasItsGroups() throws IOException {
        Map<Group, Double> weights = STARS.groups().stream().collect(Collectors.toMap(group -> group, group -> 1.0));
        Grader grader = new Grader(runner, Detail.MESSAGE, Grader.Search.SKIP, new Scoring(weights, 0));
        try (Workspace workspace = new Workspace(null);
                Download download = new Download(write(SKIPS_LAST_COLUMN), workspace)) {
            Mark mark = grader.mark(download.single());
            assertThat(mark.groups()).map(Group::name).containsExactly("examples");
            assertThat(mark.score()).isEqualTo(50);
        }
    }
}
