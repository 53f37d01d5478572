package dev.rooksight.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.run.process.Sandboxing;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a failing run proves. Each solution should give the index of a wanted number, and the smallest failing input is shown. */
class RunFactsTest {
    private static final String JAVA = "class Solution { int place(int[] numbers, int wanted) {\n%s\n} }\n";

    @TempDir
    Path root;

    /** A slash stands for a new line. The body starts on line 2. */
    private List<RunFact> facts(String extension, String body) throws IOException {
        String lines = body.replace("/", "\n");
        String text = switch (extension) {
            case "py" -> "def place(numbers, wanted):\n" + lines.indent(4);
            case "js" -> "function place(numbers, wanted) {\n" + lines + "\n}\n";
            case "go" -> "func place(numbers []int, wanted int) int {\n" + lines + "\n}\n";
            default -> JAVA.formatted(lines);
        };
        Case attempt = new Case("Solution." + extension + " --exercise ../bench/exercises/place", text);
        Runner runner = new Runner(attempt.exercise(), null, Duration.ofSeconds(2), 2, Sandboxing.NONE);
        Report report = Installed.assume(runner.checkFile(attempt.writeIn(root), Detail.MESSAGE));
        assertThat(report.verdict()).isNotEqualTo(Verdict.PASS);
        return report.all(RunFact.class).toList();
    }

    private static Location line(int number) {
        return Location.of(number);
    }

    private static RunFact.Variable variable(String name, String value) {
        return new RunFact.Variable(name, value, null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            py   @ i = 0/while numbers[i] != wanted:/    i += 1/return i
            java @ int i = 0;/while (numbers[i] != wanted)/i++;/return i;
            """)
    void aBadIndexGivesTheIndexAndTheLength(String extension, String body) throws IOException {
        assertThat(facts(extension, body))
                .containsExactly(new RunFact.ValuesAtCrash(
                        line(3), List.of(variable("i", "0"), new RunFact.Variable("numbers", "[]", 0))));
    }

    @Test
    void aValueThatItsLineHasChangedIsNotGiven() throws IOException {
        assertThat(facts("java", "int i = -1;/return numbers[++i];"))
                .containsExactly(new RunFact.ValuesAtCrash(line(3), List.of(new RunFact.Variable("numbers", "[]", 0))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            py   @ return numbrs.index(wanted)        @ numbrs  @ numbers
            py   @ return numbers.indx(wanted)        @ indx    @ index
            js   @ return numbers.indexof(wanted);    @ indexof @ indexOf
            java @ return wnated;                     @ wnated  @ wanted
            go   @ return wantd                       @ wantd   @ wanted
            """)
    void anUnknownNameGetsTheNearest(String extension, String body, String unknown, String nearest) throws IOException {
        assertThat(facts(extension, body)).containsExactly(new RunFact.NearestName(line(2), unknown, nearest));
    }

    @ParameterizedTest
    @ValueSource(strings = {"return zebra", "return wanted.append(1)", "for number in numbers: pass/return number"})
    void aNameThatIsFarFromAllOrSpeltRightlyGetsNone(String body) throws IOException {
        assertThat(facts("py", body)).noneMatch(RunFact.NearestName.class::isInstance);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            py @ at = -1/if wanted in numbers:/    return numbers.index(wanted)         @ 3 @ ''   @ true
            js @ let at = -1;/if (numbers.includes(wanted)) {/return at;/}               @ 3 @ ''   @ true
            py @ if not numbers:/    return/return 0                                    @ 3 @ ''   @ false
            py @ def find():/    at = 0/at = find()/return at                           @ 3 @ find @ true
            """)
    void noResultGivesTheLastLine(String extension, String body, int last, String helper, boolean fellOffEnd)
            throws IOException {
        assertThat(facts(extension, body)).containsExactly(new RunFact.NoResult(line(last), helper, fellOffEnd));
    }

    @ParameterizedTest
    @ValueSource(strings = {"items = numbers.sort()/return items", "items = numbers.sort()/return items.index(wanted)"})
    void noneIsFollowedBackToItsCall(String body) throws IOException {
        assertThat(facts("py", body)).contains(new RunFact.CallGaveNothing(line(2), "numbers.sort()", "None"));
    }

    @Test
    void aCallIsNotBlamedForALaterNone() throws IOException {
        assertThat(facts("py", "items = numbers.copy()/items, at = None, 0/return items"))
                .containsExactly(new RunFact.NoResult(line(4), "", false));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            py   @ print(numbers.index(wanted) if wanted in numbers else -1)
            js   @ console.log(numbers.indexOf(wanted));
            java @ System.out.println(Math.max(-1, Arrays.binarySearch(numbers, wanted)));/return 0;
            """)
    void theRightAnswerIsPrinted(String extension, String body) throws IOException {
        assertThat(facts(extension, body)).containsExactly(new RunFact.PrintedAnswer(line(2)));
    }

    @Test
    void anAnswerThatIsPrintedByChanceIsNoFact() throws IOException {
        assertThat(facts("py", "print(-1)/return 0")).isEmpty();
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource(delimiter = '@', textBlock = """
            py   @ i, j = 0, 0/while i < 1 and j >= 0:/    j += 1
            java @ int i = 0; long j = 0;/while (i < 1 && j >= 0) {/j++;/}/return i;
            """)
    void aHangGivesItsLoopAndWhatItsTestSees(String extension, String body) throws IOException {
        assertThat(facts(extension, body))
                .containsExactly(new RunFact.EndlessLoop(line(3), List.of(variable("i", "0")), List.of("j")));
    }

    @Test
    @Tag("slow")
    void withNoStepsAHangGivesTheVariablesThatAreNeverAssigned() throws IOException {
        assertThat(facts("go", "i := 0/for i < len(numbers) {/if numbers[i] == wanted { return i }/}/return -1"))
                .containsExactly(new RunFact.TestNeverAssigned(line(3), List.of("i", "numbers")));
    }

    @Test
    void aListIsChangedWhileItIsWalked() throws IOException {
        String body =
                "for number in %s:/    if number != wanted:/        numbers.remove(number)/return len(numbers) - 1";
        assertThat(facts("py", body.formatted("numbers")))
                .containsExactly(new RunFact.ChangedWhileWalked(line(4), "numbers", line(2)));
        assertThat(facts("py", body.formatted("numbers[:]"))).isEmpty();
        assertThat(facts("py", body.formatted("numbers").replace("/return", "/        break/return")))
                .isEmpty();
    }

    /** Java has no step for the second visit to the header, so the values of the first must not be given. */
    @Test
    void soIsOneInJava() throws IOException {
        assertThat(
                        facts(
                                "java",
                                "var all = new ArrayList<>(List.of(1));/for (Integer each : all) {/all.remove(each);/}/return 0;"))
                .containsExactly(new RunFact.ChangedWhileWalked(line(4), "all", line(3)));
    }
}
