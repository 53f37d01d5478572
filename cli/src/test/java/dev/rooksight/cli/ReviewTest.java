package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A mark counts only if the student's solution was found, and judged as they wrote it. */
class ReviewTest extends Grading {
    private static final String WRONG = "def numRookCaptures(board):\n    return len(board)\n";

    @BeforeEach
    void needPython() throws Exception {
        Result.assumeInstalled(folder, "python3");
    }

    private static String notebook(String... typesAndCells) {
        return IntStream.range(0, typesAndCells.length / 2)
                .mapToObj(index -> "{\"source\": \""
                        + typesAndCells[2 * index + 1].replace("\"", "\\\"").replace("\n", "\\n")
                        + "\", \"cell_type\": \"" + typesAndCells[2 * index] + "\"}")
                .collect(Collectors.joining(",", "{\"cells\": [", "]}"));
    }

    private static String python() throws IOException {
        return Files.readString(Path.of("../examples/solutions/right.py"));
    }

    private List<String> marks(byte[] download) throws IOException {
        return columns(grade(download, "--size=3x3"), "student", "score", "review");
    }

    @Test
    void noRightSolutionIsEnteredBelowFullMarks() throws IOException {
        assertThat(columns(
                        grade(Path.of("src/test/resources/marking/handed-in"), "--size=3x3"),
                        "student",
                        "score",
                        "review"))
                .hasSize(10)
                .filteredOn(row -> !row.endsWith("100 | false"))
                .containsExactly("Input-menu | 0 | true", "Raw-cell | 0 | true");
    }

    @Test
    void workThatMayHideASolutionIsToReview() throws IOException {
        String starter = Result.of("", "start", "python", "-o", "-").out();
        String renamed = python().replace("numRookCaptures", "solve");
        byte[] download = zip(
                "a/solution.py",
                renamed,
                "b/solution.py",
                starter,
                "b/mine.py",
                renamed,
                "c/solution.py",
                starter + renamed.replace("Solution", "Mine"),
                "d/solution.py",
                starter,
                "d/answer.pdf",
                "",
                "e/solution.py",
                starter,
                "e/answer.md",
                python(),
                "f/solution.py",
                WRONG,
                "f/final.tar.zst",
                "",
                "g.ipynb",
                notebook("code", starter, "markdown", python()),
                "h.ipynb",
                notebook("code", python() + starter),
                "i/solution.py",
                "def numRookCaptures(b):\n    return len(open('.size').read())\n",
                "i/.size",
                "",
                "j/work.jar",
                "",
                "p/old.py",
                WRONG,
                "p/final.md",
                "```\n" + python() + "```",
                "q/old.py",
                WRONG,
                "q/rook_test.py",
                python(),
                "r_1_text.html",
                "<pre>" + python().replace("        return", "return") + "</pre>",
                "s.txt",
                python() + "class Solution:\n"
                        + WRONG.replace("(board):", "(self, board):").indent(4),
                "k.ipynb",
                notebook(
                        "code",
                        WRONG,
                        "code",
                        "import no_such_package\n" + python().replace("return ", "return no_such_package.ONE * ")),
                "l/solution.py",
                starter,
                "l/mine.py",
                python().replace("numRookCaptures", "numRookCaptures2"),
                "m/solution.py",
                "def numRookCaptures(b):\n    pass\n",
                "m/answer.txt",
                renamed,
                "n/solution.py",
                starter,
                "n/hw.ipynb",
                notebook("raw", python()),
                "o/old.py",
                WRONG,
                "o/final.txt",
                python().replace("        at =", "Now the column.\n        at ="));
        assertThat(marks(download)).hasSize(19).allMatch(row -> row.endsWith("0 | true"));
    }

    @Test
    void aCompileErrorAnUntouchedStarterAndAWrongAnswerAreTheStudentsOwn() throws IOException {
        String starter = Result.of("", "start", "python", "-o", "-").out();
        byte[] download = zip(
                "a/solution.py",
                WRONG.replace("):", ")"),
                "b/solution.py",
                starter,
                "b/README.md",
                "Write numRookCaptures, and return the count.",
                "b/solution.pyc",
                "",
                "b/main.py",
                "print(Solution().numRookCaptures([]))",
                "c/solution.py",
                WRONG,
                "c/essay.pdf",
                "",
                "c/notes.txt",
                "I wrote:\ndef numRookCaptures(board):\nand no more",
                "d.ipynb",
                notebook("markdown", "Fill in:\n" + starter, "code", starter, "code", WRONG, "code", "print(1)"),
                "e_5_text.html",
                "<p>Hello!</p><pre>" + WRONG + "</pre><p>It prints:</p><pre>3</pre><p>Time complexity: O(n)</p>");
        assertThat(marks(download)).hasSize(5).allMatch(row -> row.endsWith(" 0 | false"));
    }

    @Test
    void theBestOfWhatWasSentCounts() throws IOException {
        String helper = "def count(b):\n    return Solution().walk(b)\n" + python().replace("numRookCaptures", "walk");
        String caller = "def numRookCaptures(b):\n    return count(b)\n";
        byte[] download = zip(
                "a.ipynb",
                notebook("markdown", "![me](data:image/png;base64," + "A".repeat(6 << 20) + ")", "code", python()),
                "b.ipynb",
                notebook("code", helper, "code", caller, "code", "def count(b):\n    return 0"),
                "c.ipynb",
                notebook("code", python(), "code", "def numRookCaptures(b)\n    oops"),
                "d/old.py",
                WRONG,
                "d/new.txt",
                python(),
                "e/s.py",
                "ONE = int(open('in/one.txt').read())\n" + python().replace("return ", "return ONE * "),
                "e/in/one.txt",
                "1",
                "g_1_text.html",
                "<pre>" + python() + "</pre><p>My old one:</p><pre>" + python().replace("Rp", "RR") + "</pre>",
                "f/test.py",
                python(),
                "f/task.txt",
                "def numRookCaptures(board):\n    pass\n");
        assertThat(marks(download)).hasSize(7).allMatch(row -> row.endsWith("100 | false"));
    }

    @Test
    void aFolderThatMayBeSeveralPeoplesIsToReview() throws IOException {
        byte[] download = zip("A/ada/s.py", python(), "A/ben/s.py", WRONG, "cy/old.py", WRONG, "cy/new.py", python());
        assertThat(marks(download)).containsExactly("A | 100 | true", "cy | 100 | false");
        assertThat(result.err()).contains("several people's: ada/s.py and ben/s.py");
        assertThat(columns(grade(download, "--size=3x3 --single"), "review")).containsExactly("false");
    }
}
