package dev.rooksight.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.run.process.Sandboxing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Java that only newer JDKs take passes on those, and gets a hint on the others. */
class JdkVersionTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            21 | class Solution { int numRookCaptures(char[][] b) { return List.of(0).getFirst(); } }
            25 | int numRookCaptures(char[][] b) { IO.print(""); return new AtomicInteger().get(); } void main() {}
            """)
    void newerJavaPassesOrIsToldWhyNot(int since, String text) throws IOException {
        Runner runner = new Runner(
                RookExercise.on(Board.of("R"), Rules.PUZZLE), null, Duration.ofSeconds(20), 1, Sandboxing.NONE);
        assertThat(Sentences.message(
                        runner.checkFile(Files.writeString(folder.resolve("Main.java"), text), Detail.REPORT)))
                .contains(Runtime.version().feature() >= since ? "Right on this board" : "needs a newer JDK");
    }
}
