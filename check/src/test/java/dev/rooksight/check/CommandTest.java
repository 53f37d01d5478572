package dev.rooksight.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs that are given as a command, and what any solution leaves behind. */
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

    private Report check(Task task, String extra) throws IOException {
        Installed.assumeFor("a.py");
        Path file = Files.writeString(folder.resolve("it's $(here).py"), SILENT.formatted(extra));
        return new Checker(task, "numRookCaptures", Duration.ofSeconds(1), true).check(file, "python3");
    }

    private static Report command(String command) throws IOException {
        return new Checker(Task.PUZZLE, "numRookCaptures", Duration.ofSeconds(1), true).check(null, command);
    }

    @Test
    void passesAFollowUpWithoutFlushing() throws IOException {
        Report report = check(new Task(5, 4, 3, Rules.PUZZLE), "pass");
        assertThat(report.verdict()).isEqualTo(Verdict.PASS);
        assertThat(report.message()).contains("sample");
    }

    @Test
    void findsTheFewestPiecesForAFollowUp() throws IOException {
        Report report = check(new Task(5, 4, 3, Rules.PUZZLE.withDistinct(true)), "pass");
        assertThat(report.failure().board().toFen().replaceAll("[^RBp]", "")).hasSize(3);
        assertThat(report.failure().mistake()).isNull();
        assertThat(report.message()).contains("two rooks reach the same pawn", "too high");
    }

    @Test
    void findsTheBoardThatEndsABufferingProgram() throws IOException {
        for (String fault : List.of("os._exit(9)", "time.sleep(99)")) {
            Report report = check(Task.PUZZLE, "if board[1][0] == 'R' and board[5][5] == 'B': " + fault);
            assertThat(report.verdict()).isEqualTo(fault.startsWith("os") ? Verdict.CRASH : Verdict.TIMEOUT);
            assertThat(report.failure().board()).hasToString("8/R7/8/8/8/5B2/8/8");
        }
    }

    @Test
    void relativePathsStillWork() throws IOException {
        assertThat(command("test -f pom.xml -a -f ../core/pom.xml && yes 7")
                        .failure()
                        .actual())
                .isEqualTo("7");
    }

    @Test
    void aCommandThatIsMissingOrStopsEarlyIsToldApart() throws IOException {
        assertThat(command("no-such-program").verdict()).isEqualTo(Verdict.UNRUNNABLE);
        assertThat(command("while read -r b; do echo debug; echo 0; done").message())
                .contains("standard error")
                .doesNotContain("differently");
        assertThat(command("true").verdict()).isEqualTo(Verdict.CRASH);
        Report once = command("echo 0");
        assertThat(once.verdict()).isEqualTo(Verdict.CRASH);
        assertThat(once.failure().mistake()).isNull();
    }

    @Test
    void memoryIsLimited() throws IOException {
        Installed.assumeFor("a.py");
        Path file = Files.writeString(folder.resolve("hog.py"), """
                def numRookCaptures(board):
                    kept = b'x' * (1100 << 20)
                    while kept: pass
                """);
        Report report = new Checker(Task.PUZZLE, "numRookCaptures", Duration.ofSeconds(30), true).check(file, null);
        assertThat(report.verdict()).isEqualTo(Verdict.CRASH);
        assertThat(report.message()).contains("1024 MB");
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
