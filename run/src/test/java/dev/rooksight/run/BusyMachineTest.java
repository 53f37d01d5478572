package dev.rooksight.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.run.process.Batch;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.Sandboxing;
import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Time in which a solution gets no processor is not its own. A process that is stopped for a while stands in for that. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class BusyMachineTest {
    private static final Duration SECOND = Duration.ofSeconds(1);

    @Test
    void aRightSolutionThatIsHeldUpPastItsTimeoutPasses(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.js"), """
                let calls = 0;
                function numRookCaptures(board) {
                  if (++calls === 1) {
                    require('child_process').execSync(`kill -STOP ${process.pid}; sleep 1.5; kill -CONT ${process.pid}`);
                  }
                  const columns = board[0].map((_, column) => board.map(row => row[column]));
                  const lines = [...board, ...columns].map(line => line.join('').replaceAll('.', ''));
                  return lines.filter(line => line.includes('Rp')).length + lines.filter(line => line.includes('pR')).length;
                }
                """);
        Runner runner = new Runner(
                new RookExercise(Variant.of(new Task(2, 2, 1, Rules.PUZZLE))), null, SECOND, 1, Sandboxing.NONE);
        Report report = Installed.assume(runner.checkFile(file, Detail.REPORT));
        assertThat(report.verdict()).as(Sentences.message(report)).isEqualTo(Verdict.PASS);
    }

    @Test
    void aProgramThatIsHeldUpIsWaitedFor() throws IOException {
        String script = "echo before; (sleep 1; kill -CONT $$) & kill -STOP $$; echo after";
        List<String> lines = new ArrayList<>();
        try (Workspace workspace = new Workspace(null);
                Batch batch = new Batch(workspace, new Limits(SECOND, 64), Stream.of(), Batch.SHORT_LINE)) {
            ProcessBuilder builder = new ProcessBuilder("sh", "-c", script)
                    .redirectOutput(batch.answers.toFile())
                    .redirectError(batch.prints.toFile());
            batch.run(builder, Limits.START, Duration.ofMillis(500), lines::add);
        }
        assertThat(lines).containsExactly("before", "after");
    }

    @Test
    void theTimeoutGrowsByTheHoldUpAndNoFurtherThanTenTimes() {
        Limits limits = new Limits(SECOND, 64);
        assertThat(limits.extendIfHeldUp(SECOND, 900_000_000)).isFalse();
        assertThat(limits.extendIfHeldUp(SECOND, 250_000_000)).isTrue();
        assertThat(limits.timeout()).hasSeconds(4);
        assertThat(limits.extendIfHeldUp(limits.timeout(), 0)).isTrue();
        assertThat(limits.timeout()).hasSeconds(10);
        assertThat(limits.extendIfHeldUp(limits.timeout(), 0)).isFalse();
    }

    @Test
    void aSolutionThatHasHungStartsAfreshWithRoomForItsSlowestAnswer() {
        Limits limits = new Limits(SECOND, 64);
        assertThat(limits.afresh().timeout()).isEqualTo(SECOND);
        limits.recordHang();
        assertThat(limits.extendIfHeldUp(SECOND, 0)).isFalse();
        assertThat(limits.afresh().timeout()).hasMillis(400);
        assertThat(limits.afresh().extendIfHeldUp(Duration.ofMillis(400), 0)).isTrue();
        limits.recordAnswer(100_000_000);
        assertThat(limits.afresh().timeout()).hasMillis(700);
        limits.recordAnswer(900_000_000);
        assertThat(limits.afresh().timeout()).isEqualTo(SECOND);
    }
}
