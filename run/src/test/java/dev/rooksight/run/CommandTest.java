package dev.rooksight.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.rook.finding.BoardReport;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.run.process.Sandboxing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that are given as a command, and what any solution leaves behind. */
@Execution(ExecutionMode.CONCURRENT)
class CommandTest {
    /** It reads all before it prints anything, and an exit or a hang loses what it had. */
    private static final String SILENT = """
            import json, os, sys, time
            out = []
            for line in sys.stdin.read().splitlines():
                board = json.loads(line)
                lines = [''.join(l).replace('.', '') for l in [*board, *zip(*board)]]
                out.append(sum(l.count('Rp') + l.count('pR') for l in lines))
                %s
            print(*out, sep='\\n', end='')
            """;

    @TempDir
    Path folder;

    private static Runner runner(Task task, int seconds) {
        return new Runner(new RookExercise(Variant.of(task)), null, Duration.ofSeconds(seconds), 2, Sandboxing.NONE);
    }

    private Report python(Task task, int seconds, String text) throws IOException {
        return Installed.assume(
                runner(task, seconds).checkFile(Files.writeString(folder.resolve("a.py"), text), Detail.REPORT));
    }

    private Report check(Task task, String extra) throws IOException {
        python(task, 1, "Skip the test without Python.");
        Path file = Files.writeString(folder.resolve("it's $(here).py"), SILENT.formatted(extra));
        return runner(task, 1).checkCommand("python3", file);
    }

    private static Report command(String command) throws IOException {
        return runner(Task.PUZZLE, 1).checkCommand(command, null);
    }

    @Test
    void passesAFollowUpWithoutFlushing() throws IOException {
        Report report = check(new Task(5, 4, 3, Rules.PUZZLE), "pass");
        assertThat(report.verdict()).isEqualTo(Verdict.PASS);
        assertThat(Sentences.message(report)).contains("sample");
    }

    @Test
    void findsTheFewestPiecesForAFollowUp() throws IOException {
        Report report = check(new Task(5, 4, 3, Rules.PUZZLE.withDistinct(true)), "pass");
        assertThat(BoardReport.in(report).orElseThrow().board().toFen().replaceAll("[^RBp]", ""))
                .hasSize(3);
        assertThat(report.mistakes()).containsExactly("counts-twice");
        assertThat(String.join("", BoardReport.in(report).orElseThrow().map().rows()))
                .containsOnlyOnce("+")
                .doesNotContain("-");
        assertThat(report.shown().trace()).isNull();
    }

    @Test
    @Tag("slow")
    void findsTheBoardThatEndsABufferingProgram() throws IOException {
        for (String fault : List.of("os._exit(9)", "time.sleep(99)")) {
            Report report =
                    check(new Task(3, 2, 1, Rules.PUZZLE), "if board[1][0] == 'R' and board[0][2] == 'B': " + fault);
            assertThat(report.verdict()).isEqualTo(fault.startsWith("os") ? Verdict.CRASH : Verdict.TIMEOUT);
            assertThat(BoardReport.in(report).orElseThrow().board()).hasToString("2B/R2");
        }
    }

    @Test
    void relativePathsStillWork() throws IOException {
        assertThat(command("test -f pom.xml -a -f ../core/pom.xml && yes 7")
                        .shown()
                        .reply()
                        .answer())
                .isEqualTo("7");
    }

    @Test
    void aCommandThatIsMissingOrStopsEarlyIsToldApart() throws IOException {
        assertThat(command("no-such-program").verdict()).isEqualTo(Verdict.UNRUNNABLE);
        assertThat(Sentences.message(command("while read -r b; do echo debug; echo 0; done")))
                .contains("standard error")
                .doesNotContain("differently");
        assertThat(command("true").verdict()).isEqualTo(Verdict.CRASH);
        Report once = command("echo 0");
        assertThat(once.verdict()).isEqualTo(Verdict.CRASH);
        assertThat(once.mistakes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cat {}", "cat \"{}\"", "cat '{}'", "cat", "cat < {}", "sh -c 'cat \"$0\"' \"{}\""})
    void theFileGoesInQuotedOrBare(String command) throws IOException {
        Path file = Files.writeString(folder.resolve("Ann \"Lee's\" $(file)*"), "7\n");
        Report report = new Runner(
                        RookExercise.on(Board.of("R"), Rules.PUZZLE), "", Duration.ofSeconds(5), 1, Sandboxing.NONE)
                .checkCommand(command, file);
        assertThat(Sentences.message(report)).startsWith("Expected 0, but it answered 7.");
    }

    @Test
    void aCrashKeepsItsWholeReason() throws IOException {
        Report report = command("printf 'debug\\nthread main panicked at a.rs:5:9:\\nindex out of bounds: the len is 8"
                + " but the index is 8\\nnote: run with a backtrace\\n' >&2; exit 101");
        assertThat(Sentences.message(report))
                .contains("code 101", "a.rs:5:9: index out of bounds")
                .doesNotContain("debug", "note");
        assertThat(report.mistakes()).containsExactly("reads-off-board");
        assertThat(BoardReport.in(report).orElseThrow().map().rows()).startsWith("R!!!!!!!");
    }

    @Test
    @Tag("slow")
    void aMapThatWouldTakeLongIsLeftOutAndSaysSo() throws IOException {
        Report report = runner(new Task(20, 20, 1, Rules.PUZZLE), 1)
                .checkCommand("while read -r b; do case $b in *p*) sleep 99;; esac; echo 1; done", null);
        assertThat(report.verdict()).isEqualTo(Verdict.WRONG);
        assertThat(BoardReport.in(report).orElseThrow().map().rows()).isEmpty();
        assertThat(Sentences.message(report)).contains("The pawn map is left out");
    }

    @Test
    @Tag("slow")
    void memoryIsLimited() throws IOException {
        Path file = Files.writeString(folder.resolve("hog.py"), """
                def numRookCaptures(board):
                    kept = b'x' * (1100 << 20)
                    while kept: pass
                """);
        Runner runner = new Runner(
                RookExercise.on(Board.of("R"), Rules.PUZZLE), null, Duration.ofSeconds(30), 1, Sandboxing.NONE);
        Report report = Installed.assume(runner.checkFile(file, Detail.REPORT));
        assertThat(report.verdict()).isEqualTo(Verdict.CRASH);
        assertThat(Sentences.message(report)).contains("1024 MB");
    }

    @Test
    void leavesNoProcessAndNoFile() throws IOException {
        Path notes = folder.resolve("notes");
        command("(sleep 600 & echo $! $PWD >> '" + notes + "'); mkdir -p junk/deep; yes 7");
        assertThat(Files.readAllLines(notes)).isNotEmpty().allSatisfy(line -> {
            String[] left = line.split(" ", 2);
            assertThat(ProcessHandle.of(Long.parseLong(left[0]))
                            .flatMap(process -> process.info().command()))
                    .isEmpty();
            assertThat(Path.of(left[1]).getParent()).doesNotExist();
        });
        assertThat(Path.of("junk")).doesNotExist();
        assertThat(Path.of("pom.xml")).exists();
    }
}
