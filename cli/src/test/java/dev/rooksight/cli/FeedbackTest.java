package dev.rooksight.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.rooksight.RookCaptures;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;

/** What goes back to the site, the student and the teacher. */
class FeedbackTest extends Grading {
    private static final String MOODLE = "src/test/resources/marking/moodle/";

    private static Map<String, String> unzip(byte[] zip) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                files.put(entry.getName(), new String(in.readAllBytes(), StandardCharsets.ISO_8859_1));
            }
        }
        return files;
    }

    private Map<String, String> upload(String download, String options) throws IOException {
        Path pages = folder.resolve("pages.zip");
        result = Result.of("", ("grade " + download + " --timeout=20 --feedback=" + pages + " " + options).split(" "));
        assertThat(result.code()).as(result.err()).isZero();
        return unzip(Files.readAllBytes(pages));
    }

    private Map<String, String> fromMoodle(String name, String options) throws Exception {
        Result.assumeInstalled(folder, "python3");
        return upload(MOODLE + name + ".zip", "--size=3x3 --gradebook=" + MOODLE + name + ".csv " + options);
    }

    @Test
    void aStudentsQuotesDoNotReachMoodle() throws Exception {
        assertThat(fromMoodle("quote", "")).hasSize(5);
        assertThat(result.out())
                .isEqualTo("\uFEFFIdentifier,Grade,Last modified (grade)\n"
                        + Stream.of(20, 23, 21, 22, 24)
                                .map(id -> "Participant " + id + ",10.00,-\n")
                                .collect(Collectors.joining()));
        assertThat(result.err()).contains("5 marks entered").doesNotContain("tick");
    }

    @Test
    void draftsLockedRowsAndThoseToReviewGetNoMark() throws Exception {
        Map<String, String> pages = fromMoodle("state", "--overwrite --overview=" + folder.resolve("class.html"));
        assertThat(result.out().lines().skip(1))
                .containsExactly("Participant 16,10.00,\"Tuesday, 29 December 2026, 5:16 PM\"");
        assertThat(result.err())
                .containsPattern("draft.*\\(17\\)")
                .containsPattern("locked.*\\(13\\)")
                .containsPattern("tick 'Allow updating records.*: Ada Li \\(16\\)\n")
                .contains("no page for those to review: Dee 王; Eve", "1 mark entered");
        assertThat(pages).hasSize(3);
        assertThat(pages.get("Ada Li_16_assignsubmission_file_/feedback.html")).contains("Ada Li: 10 of 10", "2 of 2");
        assertThat(pages.get("Ben ONeil_13_assignsubmission_file_/feedback.html"))
                .doesNotContain(" of 10", "2 of 2");
        assertThat(folder.resolve("class.html"))
                .content(UTF_8)
                .containsSubsequence(
                        "To review",
                        "Dee 王 (14)",
                        "sol.rar",
                        "no submission",
                        "Fay Absent",
                        "Ben ONeil (13)",
                        "locked");
    }

    @Test
    void aMarkThatIsThereIsKeptUnlessItIsToBeOverwritten() throws Exception {
        fromMoodle("more", "");
        assertThat(result.out().lines().skip(1)).singleElement().asString().startsWith("Participant 32,100.00,");
        assertThat(result.err()).contains("--overwrite: Ben ONeil (31)", "1 mark entered");
        fromMoodle("more", "--overwrite");
        assertThat(result.out().lines().skip(1))
                .map(row -> row.substring(0, 21))
                .containsExactly("Participant 31,100.00", "Participant 32,100.00");
        assertThat(result.err()).contains("replaced: Ben ONeil (31)", "2 marks entered");
    }

    @Test
    void theGradebookItselfIsNeverWritten() throws IOException {
        Path book = Files.copy(Path.of(MOODLE + "plain.csv"), folder.resolve("book.csv"));
        assertThat(Result.of("", "grade", MOODLE + "plain.zip", "--gradebook=" + book, "-o", book.toString())
                        .err())
                .contains("will not write over");
        assertThat(book).hasSameBinaryContentAs(Path.of(MOODLE + "plain.csv"));
    }

    @Test
    void canvasGetsAFileThatOpensUnderTheNameOfTheStudentsOwn() throws IOException {
        String notebook = "{\"cells\": [{\"cell_type\": \"code\", \"source\": \"" + CONSTANT
                + "\"}], \"metadata\": {\"language_info\": {\"name\": \"java\"}}}";
        Path download = Files.write(
                folder.resolve("submissions.zip"),
                zip(
                        "al_1_11_Solution.java",
                        CONSTANT,
                        "bo_LATE_2_12_essay.pdf",
                        "",
                        "bo_LATE_2_13_work.zip",
                        zip("Solution.java", right),
                        "cy_3_14_hw.ipynb",
                        notebook,
                        "di_4_text.html",
                        "<pre>" + CONSTANT + "</pre>"));
        Map<String, String> files =
                upload(download.toString(), "--size=3x3 --no-locate --overview=" + folder.resolve("class.html"));
        assertThat(files)
                .containsOnlyKeys(
                        "al_1_11_feedback.java", "bo_2_13_feedback.zip", "cy_3_14_feedback.ipynb", "di_4.html");
        assertThat(files.get("al_1_11_feedback.java").lines())
                .allMatch(line -> line.startsWith("//"))
                .contains("// al_1: 0 of 100");
        assertThat(unzip(files.get("bo_2_13_feedback.zip").getBytes(StandardCharsets.ISO_8859_1))
                        .get("feedback.html"))
                .contains("bo_2: 100 of 100");
        assertThat(files.get("cy_3_14_feedback.ipynb"))
                .startsWith("{\"cells\":[{")
                .contains("\"    cy_3: 0 of 100\\n", "\"nbformat\":4");
        assertThat(result.err()).contains("yourself: di_4\n");
        assertThat(folder.resolve("class.html")).content(UTF_8).contains("<h2>Late</h2><p>bo_2</p>");
    }

    @Test
    void eachLostGroupHasABoardThatTheSolutionFails() throws IOException {
        Path pages = folder.resolve("pages");
        grade(zip("a.java", CONSTANT, "b.java", right), "--size=5x5 --no-locate --feedback=" + pages);
        Pattern figure = Pattern.compile("<b>(\\w+)</b>: Expected (\\d+), but it answered 3.</figcaption><pre>([^<]*)");
        List<MatchResult> failures = figure.matcher(Files.readString(pages.resolve("a.html")))
                .results()
                .toList();
        assertThat(failures)
                .map(found -> found.group(1))
                .containsExactly("examples", "directions", "blockers", "edges", "all");
        for (MatchResult found : failures) {
            char[][] board = found.group(3)
                    .lines()
                    .map(row -> row.replace(" ", "").toCharArray())
                    .toArray(char[][]::new);
            assertThat(RookCaptures.numRookCaptures(board))
                    .isEqualTo(Integer.parseInt(found.group(2)))
                    .isNotEqualTo(3);
        }
        assertThat(pages.resolve("b.html")).content(UTF_8).doesNotContain("<figure>");
    }

    @Test
    void noPageOrMessageHasAPathOfThisMachineOrAnOption() throws Exception {
        Result.assumeInstalled(folder, "python3 node");
        Path pages = folder.resolve("pages");
        byte[] download = zip(
                "a b/s.py",
                        "import json\ndef numRookCaptures(b):\n    here = __file__\n    print(here, json)\n    return open(here + 'x')\n",
                "b/s.js", "function numRookCaptures(b) { throw new Error(process.execPath + ' ' + __filename); }",
                "c/s.py", "import json\ndef numRookCaptures(b):\n    own = '/usr/own/file'\n    return json.__file__\n",
                "d/S.java",
                        "class S { int other(char[][] b) { return numRookCaptures(b); } int numRookCaptures(int b) { return 0; } }",
                "e/s.py", "class Solution:\n    pass\nif False:\n    def numRookCaptures(b): pass\n");
        grade(download, "--size=2x2 --no-locate --feedback=" + pages);
        StringBuilder all = new StringBuilder(result.out() + result.err());
        for (String student : List.of("a b", "b", "c", "d", "e")) {
            all.append(Files.readString(pages.resolve(student + ".html")).replaceAll("(?s)<style>.*</style>", ""));
        }
        assertThat(all).contains("s.pyx", ".../__init__.py", "/usr/own/file", "cannot be called with a board");
        assertThat(all.toString().replace("/usr/own/file", ""))
                .doesNotContainPattern("/(tmp|usr|root|home|opt|var)/|rook-\\w+-\\d|\\s--[a-z]");
    }

    @Test
    void theMarksMayGoIntoTheNewFolderOfPages() throws IOException {
        Path pages = folder.resolve("pages");
        Path marks = pages.resolve("marks.csv");
        Path download = Files.write(folder.resolve("class.zip"), zip("a/", "", "b/", ""));
        Result.of("", "grade", download.toString(), "--feedback=" + pages, "-o", marks.toString());
        assertThat(marks).content(UTF_8).contains("a,,missing,0", "b,,missing,0");
        assertThat(pages.resolve("a.html")).exists();
    }

    @Test
    void feedbackHasOneStudentsWorkAsText() throws IOException {
        Path pages = folder.resolve("pages");
        List<NamedCsvRecord> rows =
                grade(zip("<b>/a.java", attempt, "_B_/b.java", CONSTANT + "// <i>", "c/", ""), "--feedback=" + pages);
        assertThat(columns(rows, "score", "examples", "directions", "blockers", "edges", "all", "mistakes"))
                .containsExactly(
                        "60 | true | true | true | false | false | stops-short-of-edge",
                        "0 | false | false | false | false | false | ",
                        "0 | false | false | false | false | false | ");
        assertThat(pages.resolve("_b_.html"))
                .content(UTF_8)
                .contains("&lt;b>: 60 of 100", "indexOf")
                .doesNotContain("return 3");
        assertThat(pages.resolve("_B_ (2).html"))
                .content(UTF_8)
                .contains("return 3", "&lt;i>")
                .doesNotContain("a.java");
        assertThat(pages.resolve("c.html"))
                .content(UTF_8)
                .containsSubsequence("to be reviewed", "What to do next", "Send your code", "You sent no file.");
        assertThat(pages.resolve("_b_.html"))
                .content(UTF_8)
                .containsSubsequence("What to do next", "Look at lines 10 and 22.");
    }

    @Test
    void gradescopeGetsAScoreAReportAndATestAGroup() {
        assertThat(Result.of("", "grade", "--single", "../examples/solutions/Attempt.java", "--format=gradescope")
                        .out())
                .hasLineCount(1)
                .startsWith("{\"score\":60,\"output\":\"What to do next: Look at lines 10 and 22.")
                .contains("Attempt.java: WRONG (stops-short-of-edge)")
                .containsSubsequence(
                        "\"tests\":[{\"name\":\"examples\",\"score\":20,\"max_score\":20,\"output\":\"",
                        "{\"name\":\"edges\",\"score\":0,\"max_score\":20,",
                        "{\"name\":\"all\",\"score\":0,");
    }
}
