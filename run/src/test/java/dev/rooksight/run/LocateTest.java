package dev.rooksight.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.run.language.OutsideUse;
import dev.rooksight.run.process.Sandboxing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The search for the faulty lines. Each case is headed: file and options | the helper, if any, and all the lines to blame. */
class LocateTest {
    @TempDir
    Path root;

    private static SearchResult search(Path file, Exercise exercise) throws IOException {
        Runner runner = new Runner(exercise, null, Duration.ofSeconds(10), 2, Sandboxing.EDITS);
        return runner.locate(file, Installed.assume(runner.checkFile(file, Detail.REPORT)), true)
                .all(SearchResult.class)
                .findAny()
                .orElseThrow();
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> firstAttemptsAndFilesOfEveryShape() throws IOException {
        return Stream.concat(Case.all("attempts.txt"), Case.all("faults.txt"))
                .map(each -> dynamicTest(each.heading(), () -> check(each)));
    }

    private void check(Case attempt) throws IOException {
        SearchResult result = search(attempt.writeIn(root), attempt.exercise());
        String expected = attempt.field(1);
        if (expected.equals("none")) {
            assertThat(result).isEqualTo(new SearchResult.NotLocated());
            return;
        }
        assertThat(result).isInstanceOfSatisfying(SearchResult.Located.class, located -> {
            String blamed = located.file() + " "
                    + located.lines().stream().map(String::valueOf).collect(Collectors.joining(" "));
            assertThat(blamed.strip()).as(located.fix()).isEqualTo(expected);
        });
    }

    @Test
    @Tag("slow")
    void aBoundIsFixedAndNotGuardedAgain() throws IOException {
        Case attempt = named("innocent-line.py");
        assertThat(search(attempt.writeIn(root), attempt.exercise()))
                .isInstanceOfSatisfying(SearchResult.Located.class, located -> {
                    assertThat(located.lines()).containsExactly(10);
                    assertThat(located.fix()).contains("+        while 0 <= r < n and 0 <= c < len(board[0]):");
                });
    }

    @Test
    @Tag("slow")
    void ofSeveralFaultsTheOneOnTheFailingBoardIsKnown() throws IOException {
        assertThat(search(named("three-faults.java").writeIn(root), new RookExercise(Variant.PUZZLE)))
                .isInstanceOfSatisfying(SearchResult.Located.class, located -> {
                    assertThat(located.lines()).containsExactly(21, 25, 29);
                    assertThat(located.shown().lines()).containsExactly(29);
                });
    }

    private static Case named(String name) throws IOException {
        Case found = Case.all("faults.txt")
                .filter(each -> each.name().equals(name))
                .findAny()
                .orElse(null);
        assumeTrue(found != null, "another language was chosen");
        return found;
    }

    /** The lines above the fault have more edits than the budget allows. */
    @ParameterizedTest
    @Tag("slow")
    @ValueSource(strings = {"return numbers.index(v40)", "return numbers.index(wanted) + abs(v0) - abs(v40)"})
    void theLineThatCrashesOrThatOnlyFailuresRunIsEditedFirst(String slip) throws IOException {
        String noise = IntStream.rangeClosed(1, 40)
                .mapToObj(at -> "    v%d = v%d + v%d + 1\n".formatted(at, at - 1, at / 2))
                .collect(Collectors.joining());
        String text = "def place(numbers, wanted):\n    v0 = abs(wanted) + 1\n" + noise
                + "    if wanted in numbers:\n        " + slip + "\n    return -1\n";
        Case attempt = new Case("long.py --exercise ../bench/exercises/place | 44", text);
        check(attempt);
    }

    @Test
    void aFileTooLongForTheBudgetIsPassedOver() throws IOException {
        String text = "def numRookCaptures(board):\n    n = 1\n" + "    n = (n * 7 + len(board)) % 5\n".repeat(2000);
        Path file = Files.writeString(root.resolve("long.py"), text + "    return n\n");
        assertThat(search(file, new RookExercise(Variant.PUZZLE))).isEqualTo(new SearchResult.TooLong());
    }

    @Test
    void aFileThatIsNestedTooDeeplyCountsAsTooLong() throws IOException {
        String text = "function numRookCaptures(board) " + "{".repeat(2500) + "throw 1;" + "}".repeat(2500);
        Path file = Files.writeString(root.resolve("deep.js"), text);
        assertThat(OutsideUse.isPossible(file, Languages.of("deep.js").orElseThrow(), ""))
                .isTrue();
        assertThat(search(file, new RookExercise(Variant.PUZZLE))).isEqualTo(new SearchResult.TooLong());
    }

    @Test
    void aFileThatWasSavedSinceItsCheckIsNotSearched() throws IOException {
        Path file = Files.writeString(root.resolve("saved.py"), "def numRookCaptures(board):\n    return 1\n");
        Runner runner = new Runner(new RookExercise(Variant.PUZZLE), null, Duration.ofSeconds(5), 2, Sandboxing.EDITS);
        Report report = Installed.assume(runner.checkFile(file, Detail.REPORT));
        Files.writeString(file, "def numRookCaptures(board):\n    return 2\n");
        assertThat(runner.locate(file, report, true).all(SearchResult.class)).isEmpty();
    }
}
