package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A starter says what task it is for, and a check holds it to that. */
@EnabledOnOs(OS.LINUX)
class TaskLineIT {
    /** {@code one.py} is right for one rook on any board. */
    private static final String TOOLS = """
            exec 2>&1
            rook() { java -jar "$JAR" "$@"; }
            check() { rook check --no-locate "$@"; }
            cat > one.py <<'END'
            # rook: the piece, and no option
            def numRookCaptures(board):
                row = next(cells for cells in board if "R" in cells)
                lines = ["".join(line).replace(".", "") for line in (row, [cells[row.index("R")] for cells in board])]
                return sum(("pR" in line) + ("Rp" in line) for line in lines)
            END
            """;

    @TempDir
    Path folder;

    private String run(String script) throws Exception {
        Result.assumeInstalled(folder, "python3");
        return Result.ofScript(folder, TOOLS + script).out();
    }

    @Test
    void theLineSetsTheTaskUnlessTheCommandLineNamesOne() throws Exception {
        assertThat(run("""
                rook start --from one.py --size any --rooks 5 > /dev/null; grep rook: solution.py
                check solution.py | head -n 1; check solution.py --size 3x2 | head -n 3
                """)).isEqualTo("""
                # rook: --size any --rooks 5
                # rook: the piece, and no option
                solution.py: WRONG
                solution.py: PASS
                Right on every board that was tried. The task is to count the pawns that one
                rook can take on a board 3 wide and 2 high.
                """);
    }

    @Test
    void theNextFollowUpBeginsWithTheCodeThatPassed() throws Exception {
        assertThat(run("""
                rook start --from one.py -o a.py --size 2x2 > /dev/null
                eval "$(check a.py | grep 'rook.jar start')" > /dev/null
                grep -c -e LeetCode -e 'rook: --' any_size.py; tail -n 5 any_size.py | cmp - one.py
                check any_size.py | grep -o -e PASS -e 'any size.$' -e '--from any_size.py.*'
                """)).isEqualTo("2\nPASS\nany size.\n--from any_size.py --size any --rooks 5\n");
    }

    @Test
    void eachFileHasItsOwnTaskHoweverItWasSaved() throws Exception {
        assertThat(run("""
                mkdir class; printf '\\xef\\xbb\\xbf#Rook:  --size=2x2\\r\\n' | cat - one.py > class/a.py
                echo '# rook: —size 2x2 --moves' | cat one.py - > class/b.py
                printf '"" "\\n# rook: --moves\\n"" "\\n# rook: --size 2x1\\n' | sed 's/" "/""/' | cat - one.py > class/c.py
                check class --no-sandbox --format csv | cut -d, -f2 | head -n 4 | xargs
                rook grade class --no-sandbox --size 3x3 | grep -c '100 *pass'
                """)).endsWith("verdict pass wrong pass\n3\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --size 2x2 --no-sandbox       | line 1 does not set a task: found '--no-sandbox', expected --exercise, --size
            --size huge                   | --size: found 'huge'
            --moves\\\\n# rook: --rooks 2 | line 2 does not set a task: line 1 sets another
            """)
    void aLineThatIsNoTaskIsRefused(String options, String words) throws Exception {
        assertThat(run("printf \"# rook: " + options
                        + "\\n\" | cat - one.py > a.py; check a.py --format json; echo $?"))
                .contains("unrunnable", words)
                .endsWith("\n2\n");
    }

    @Test
    void codeInAnotherLanguageIsRefused() throws Exception {
        assertThat(run("rook start java --from one.py; rook start --from none.py; ls"))
                .contains("expected a file of Java", "--from none.py: There is no such file")
                .endsWith("\none.py\n");
    }

    @Test
    void countingMovesSaysNothingOfThePuzzlesExamples() throws Exception {
        assertThat(run("check one.py --moves")).contains("counts-captures").doesNotContain("examples");
    }
}
