package dev.rooksight.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.report.ShortReport;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.rook.finding.BoardReport;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.run.driver.CandidateRunner;
import dev.rooksight.run.driver.Driver;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.language.TaskLine;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.Sandboxing;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import dev.rooksight.text.BoardReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What every language must do. Each has the same solution in {@code contract/}, line for line: it searches on
 * line 2, loops from line 4 to line 7, and reads on line 5. Its bounds and its step are filled in here.
 */
@ParameterizedClass
@MethodSource("languages")
@Execution(ExecutionMode.CONCURRENT)
class LanguageContractTest {
    private static final Board CORNER = BoardReader.parse("pR6/8/8/8/8/8/8/8");

    private static final Signature SIGNATURE = RookExercise.SIGNATURE;

    private final Language language;

    @TempDir
    Path folder;

    LanguageContractTest(Language language) {
        this.language = language;
    }

    static Stream<Language> languages() {
        // One parameter cannot be tagged slow, so all but the first three wait for the slow tests to be asked for.
        boolean slow = !System.getProperty("excludedGroups", "slow").contains("slow");
        return Languages.ALL.stream()
                .limit(slow ? Languages.ALL.size() : 3)
                .filter(each -> Installed.isChosen(each.extensions().get(0)));
    }

    private String text(String low, int high, int step) throws IOException {
        return Files.readString(Path.of("src/test/resources/contract/" + fileName() + ".txt"))
                .replace("LOW", low)
                .replace("HIGH", String.valueOf(high))
                .replace("STEP", String.valueOf(step))
                .replace("LITERAL", language.literal().of(SIGNATURE, Input.of(CORNER.toArray())));
    }

    private String fileName() {
        return "solution" + language.extensions().get(0);
    }

    private Path write(String low, int high, int step) throws IOException {
        return Files.writeString(folder.resolve(fileName()), text(low, high, step));
    }

    private static Runner runner(String method, Board board, int step) {
        Task sampled = new Task(8, 8, 1, Rules.PUZZLE.withDistinct(true));
        Exercise exercise =
                board == null ? new RookExercise(Variant.of(sampled)) : RookExercise.on(board, sampled.rules());
        // These tests share the cores. A search is given longer for that if it has one thread, or a long timeout.
        return step == 0
                ? new Runner(exercise, method, Duration.ofSeconds(2), 1, Sandboxing.EDITS)
                : new Runner(exercise, method, Duration.ofSeconds(20), 2, Sandboxing.EDITS);
    }

    private Report check(String method, Board board, String low, int high, int step) throws IOException {
        return Installed.assume(runner(method, board, step).checkFile(write(low, high, step), Detail.STEPS));
    }

    private Report check(String low, int high, int step) throws IOException {
        return check("numRookCaptures", null, low, high, step);
    }

    private static List<String> reads(Report report) {
        return report.shown().trace().reads().stream()
                .map(read -> read.at().line() + read.indexes())
                .toList();
    }

    @Test
    void aRightSolutionPasses() throws IOException {
        Report report = check("0", 8, 1);
        assertThat(report.verdict()).as(Sentences.message(report)).isEqualTo(Verdict.PASS);
        assertThat(report.examples()).isEqualTo(3);
    }

    @Test
    void aWrongOneIsTraced() throws IOException {
        Report report = check("1", 8, 1);
        assertThat(report.mistakes()).containsExactly("stops-short-of-edge");
        assertThat(BoardReport.in(report).orElseThrow().board()).hasToString("Rp6/8/8/8/8/8/8/8");
        assertThat(BoardReport.in(report).orElseThrow().map().rows().get(0)).isEqualTo("R-------");
        if (language.tracing() == Tracing.NOTHING) {
            assertThat(report.shown().trace()).isNull();
            return;
        }
        assertThat(reads(report))
                .containsExactlyElementsOf(IntStream.range(0, 64)
                        .mapToObj(square -> "2[" + square / 8 + "][" + square % 8 + "]")
                        .toList());
        assertThat(Sentences.message(report)).contains("Only line 2, which looks for the rook, read [0][1]");
    }

    @Test
    void anyBoardIsTraced() throws IOException {
        Report report = check("numRookCaptures", CORNER, "0", 8, 1);
        assertThat(report.verdict()).isEqualTo(Verdict.PASS);
        if (language.tracing() != Tracing.NOTHING) {
            assertThat(ReportText.of("", report, false))
                    .contains(
                            "line 2 looked for the rook in the whole board",
                            "line 5 read [1][1] to [7][1], [0][0], [0][2] to [0][7]",
                            "cell = b[y][x]");
        }
    }

    @Test
    void eachLineIsAStepWithItsVariables() throws IOException {
        Steps steps = check("numRookCaptures", CORNER, "0", 8, 1).shown().steps();
        if (language.tracing() != Tracing.STEPS) {
            assertThat(steps).isNull();
            return;
        }
        assertThat(steps.complete()).isTrue();
        // The rook is on [0][1]. Its rays are 7 squares down, the pawn to the left, and 6 squares to the right.
        assertThat(steps.all().stream()
                        .filter(step -> step.at().line() == 5)
                        .map(step -> step.values().get("y") + step.values().get("x")))
                .containsExactly("11", "21", "31", "41", "51", "61", "71", "00", "02", "03", "04", "05", "06", "07");
        Steps.Step last = steps.all().get(steps.all().size() - 1);
        assertThat(last.at().line()).isEqualTo(8);
        assertThat(last.values()).containsEntry("n", "1").containsEntry("b", "the board");
    }

    @Test
    void aCrashOffTheBoardShowsItsIndex() throws IOException {
        Report report = check("0", 9, 1);
        assertThat(report.verdict()).isEqualTo(Verdict.CRASH);
        assertThat(report.mistakes()).containsExactly("reads-off-board");
        assertThat(report.blamed().orElseThrow().line()).isEqualTo(5);
        assertThat(Sentences.message(report)).contains("going down");
        assertThat(BoardReport.in(report).orElseThrow().map().rows()).startsWith("R!!!!!!!", ".!!!!!!!");
        if (language.tracing() != Tracing.NOTHING) {
            assertThat(reads(report)).endsWith("5[7][0]", "5[8][0]");
            assertThat(Sentences.message(report)).contains("Line 5 read [8][0], which is off the board");
        }
    }

    @Test
    @Tag("slow")
    void aHangGivesItsLine() throws IOException {
        Report report = check("0", 8, 0);
        assertThat(report.verdict()).isEqualTo(Verdict.TIMEOUT);
        assertThat(report.blamed().orElseThrow().line()).isBetween(4, 7);
        assertThat(Sentences.message(report)).contains("stuck on line");
        if (language.tracing() != Tracing.NOTHING) {
            assertThat(Sentences.message(report)).contains("reads [1][0] again and again");
            assertThat(reads(report)).hasSizeLessThanOrEqualTo(1200);
            assertThat(ReportText.of("", report, false)).contains("as far as the trace goes");
        }
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource({"1, 8, 1, 4", "0, 9, 1, 4", "0, 8, 0, 7"})
    void theLineOfAWrongAnswerACrashOrAHangIsLocated(String low, int high, int step, int line) throws IOException {
        Path file = write(low, high, step);
        Runner runner = runner("numRookCaptures", null, step);
        Report report = runner.locate(file, Installed.assume(runner.checkFile(file, Detail.STEPS)), false);
        assertThat(report.all(SearchResult.Located.class)).singleElement().satisfies(located -> {
            assertThat(located.lines()).containsExactly(line);
            assertThat(located.fix()).isNull();
        });
    }

    /** The second grid has cells that are marks in other parts of the protocol. None of them is a pawn. */
    @Test
    void eachEditedVersionAnswersByItsNumberAndOneThatFailsHasNoAnswer() throws IOException {
        Installed.assume(check("numRookCaptures", CORNER, "0", 8, 1));
        List<String> texts = new ArrayList<>(Collections.nCopies(11, text("0", 8, 1)));
        texts.set(1, text("undeclared", 8, 1));
        texts.set(2, text("0", 8, 0));
        texts.set(10, text("0", 8, 1).replace("return n", "return n - 2").replace("\n  n }", "\n  n - 2 }"));
        List<List<Source>> versions = texts.stream()
                .map(each -> List.of(new Source(folder.resolve(fileName()), each)))
                .toList();
        char[][] marks = CORNER.toArray();
        marks[7] = "/-?! ~\\#".toCharArray();
        try (Workspace workspace = new Workspace(null)) {
            Program program = language.buildCandidates(new Candidates(versions, SIGNATURE, 10_000), workspace);
            Driver driver = new Driver(language, program, SIGNATURE, workspace, new Limits(Duration.ofSeconds(20), 64));
            Value[][] answers = new Value[5][2];
            new CandidateRunner(driver)
                    .ask(
                            List.of(0, 1, 2, 10, 3),
                            List.of(Input.of(CORNER.toArray()), Input.of(marks)),
                            (version, input, answer) -> answers[version][input] = answer);
            assertThat(Arrays.deepToString(answers))
                    .isEqualTo("[[1, 1], [null, null], [null, null], [-1, -1], [1, 1]]");
        }
    }

    @Test
    void aSquareThatALibraryMayHaveReadIsNotCalledUnread() throws IOException {
        Report report = check("whole", CORNER, "0", 8, 1);
        assertThat(report.verdict()).isEqualTo(Verdict.WRONG);
        if (language.tracing() != Tracing.NOTHING) {
            assertThat(reads(report)).contains("9[0][0]");
        }
        assertThat(Sentences.message(report)).doesNotContain("never read", "Only line");
    }

    @Test
    void itsLiteralIsTheBoard() throws IOException {
        assertThat(check("literal", CORNER, "0", 8, 1).verdict()).isEqualTo(Verdict.PASS);
    }

    @Test
    void aCompileErrorGivesItsLine() throws IOException {
        Report report = check("0 +* 1", 8, 1);
        assertThat(report.verdict()).isEqualTo(Verdict.UNRUNNABLE);
        assertThat(Sentences.message(report)).startsWith("It does not compile.\nline 4: ");
        assertThat(report.blamed().orElseThrow().line()).isEqualTo(4);
        // Compilers differ in whether the star is at fault, or its operand.
        int star = report.code().lines().get(3).indexOf("+* 1") + 2;
        assertThat(report.compileErrors().get(0).column()).isBetween(star, star + 2);
    }

    @Test
    void aWriteToTheBoardIsTracedWithItsLine() throws IOException {
        Path file = write("0", 8, 1);
        String rook = language.literal().quote() + "R" + language.literal().quote();
        List<String> lines = new ArrayList<>(Files.readAllLines(file));
        lines.set(4, lines.get(4).replaceFirst("\\S", "b[y][x] = " + rook + "; $0"));
        if (language.tracing() != Tracing.NOTHING) {
            Report report = Installed.assume(
                    runner("numRookCaptures", CORNER, 1).checkFile(Files.write(file, lines), Detail.STEPS));
            assertThat(Sentences.message(report))
                    .containsPattern("Line 5 wrote ('R' on|to) \\[0]\\[0], where the black pawn stood");
        }
    }

    @Test
    void itsStarterIsNotWrittenYet() throws IOException {
        Task task = new Task(12, 10, 5, Rules.PUZZLE.withMoves(true));
        String text = language.starter()
                .text(
                        new RookExercise(Variant.of(task)).wording(),
                        List.of("--moves"),
                        language.starter().code(SIGNATURE));
        Path file = Files.writeString(folder.resolve(language.starter().fileName()), text);
        Report report = Installed.assume(
                new Runner(new RookExercise(Variant.of(task)), null, Duration.ofSeconds(20), 2, Sandboxing.EDITS)
                        .checkFile(file, Detail.STEPS));
        assertThat(report.verdict()).isEqualTo(Verdict.WRONG);
        assertThat(report.mistakes()).isEmpty();
        assertThat(Sentences.message(report)).contains("not written yet");
        assertThat(new ShortReport("s", report, false).diagnosis()).hasSize(2);
        assertThat(TaskLine.in(text, language)).map(TaskLine::options).containsExactly(List.of("--moves"));
        assertThat(Languages.named(language.name())).contains(language);
    }

    @Test
    void itTellsADefinitionFromACall() {
        assertThat(language.defines(language.starter().code(SIGNATURE), "num_rook_captures"))
                .isTrue();
        for (String call : List.of(
                "return numRookCaptures(board)",
                "assert numRookCaptures([]) == 0",
                "int n = s.numRookCaptures(make(1));",
                "if (numRookCaptures(b)) {",
                "int numRookCaptures(char[][] board);",
                language.starter().comment() + " int numRookCaptures(board) {")) {
            assertThat(language.defines(call, "numRookCaptures")).as(call).isFalse();
        }
    }

    @Test
    void aMissingMethodIsNamed() throws IOException {
        Report report = check("solve", null, "0", 8, 1);
        assertThat(report.verdict()).isEqualTo(Verdict.UNRUNNABLE);
        assertThat(Sentences.message(report)).contains("no method solve", "--method");
    }
}
