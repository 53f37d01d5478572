package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Downloads as they come. */
class GradeTest extends Grading {
    @Test
    void everyStudentHasOneRowWhateverTheirName() throws IOException {
        byte[] download = zip(
                "course/王 小明_11_assignsubmission_file_/a.pdf",
                "",
                "course/Al Li_12_assignsubmission_file/a.pdf",
                "",
                "course/Al Li_12_assignsubmission_onlinetext/b.html",
                "",
                "course/Al Li_13_assignsubmission_file_c.pdf",
                "",
                "course/lee_7_100_a.pdf",
                "",
                "course/lee_LATE_7_101_b_1_2_c.pdf",
                "",
                "course/lee_8_102_a.pdf",
                "",
                "course/sam.py",
                "",
                "course/sam.zip",
                "not a zip",
                "course/=1+1/",
                "",
                "course\\build\\a.pdf",
                "",
                "course/. Sun_14_assignsubmission_file_/",
                "",
                "course/.DS_Store",
                "",
                "__MACOSX/course/._sam.py",
                "");
        assertThat(columns(grade(download, "--size=2x2"), "student", "verdict", "message").stream()
                        .map(row -> row.replaceAll("No Java.*They sent", "")))
                .containsExactly(
                        ". Sun | missing | They sent no file.",
                        "'=1+1 | missing | They sent no file.",
                        "Al Li_12 | missing |  a.pdf and b.html.",
                        "Al Li_13 | missing |  Al Li_13_assignsubmission_file_c.pdf.",
                        "build | missing |  a.pdf.",
                        "lee_7 | missing |  lee_7_100_a.pdf and lee_LATE_7_101_b_1_2_c.pdf.",
                        "lee_8 | missing |  lee_8_102_a.pdf.",
                        "sam.py | missing |  sam.py.",
                        "sam.zip | missing |  sam.zip. Look at sam.zip (the archive is damaged, cut short or encrypted), or ask them to send it again.",
                        "王 小明 | missing |  a.pdf.");
        assertThat(columns(grade(zip("x/y/Al_1_assignsubmission_file_/a.pdf", ""), "--size=2x2"), "student"))
                .containsExactly("Al");
        assertThat(result.err()).contains("taken for one student");
        assertThat(columns(
                        grade(zip(Charset.forName("IBM437"), "Müller/a", "", "Möller/a", ""), "--size=2x2"), "student"))
                .containsExactly("Möller", "Müller");
        assertThat(grade(zip(Charset.forName("GBK"), "王/a", "", "李/a", ""), "--size=2x2"))
                .hasSize(2);
    }

    @Test
    void aBackslashThatIsHalfOfALetterSeparatesNothing() throws IOException {
        Charset big5 = Charset.forName("Big5");
        assertThat(grade(zip(big5, "許志明/a", "", "許美玲/a", "", "陳大文/a", ""), "--size=2x2"))
                .hasSize(3);
        assertThat(grade(zip(big5, "許志明.py", "", "許美玲.py", "", "陳大文.py", ""), "--size=2x2"))
                .hasSize(3);
        byte[] windows = zip(Charset.forName("IBM437"), "José\\a", "", "José\\b", "", "Al\\a", "");
        assertThat(columns(grade(windows, "--size=2x2"), "student")).containsExactly("Al", "José");
    }

    @Test
    void aFolderOfMoodleStudentsIsNoStudent() throws IOException {
        byte[] download =
                zip("hw/Al_1_assignsubmission_file_/a", "", "hw/Bo_2_assignsubmission_file_/a", "", "list.csv", "");
        assertThat(columns(grade(download, "--size=2x2"), "student")).containsExactly("Al", "Bo", "list");
    }

    @Test
    void aJavaStudentHasTheirOwnClassesAndErrors() throws IOException {
        String count = right.replace("Solution", "Stack").replace("numRookCaptures", "search");
        String cell = right.replace("\n", "\\n");
        byte[] download = zip(
                "a/Solution.java",
                        "class Solution { int numRookCaptures(char[][] b) { return new Stack().search(b); } }",
                "a/Stack.java", count,
                "b/Solution.java",
                        "import org.junit.Test;\nclass Solution { @Test void test() {}\nint numRookCaptures(char[][] b) { return m; } }",
                "c/Solution.java", "class Solution {\nint numRookCaptures(char[][] b) { return \"\"; } }",
                "d.ipynb",
                        "{\"cells\": [{\"cell_type\": \"code\", \"source\": \"" + cell + "\"}],"
                                + "\"metadata\": {\"language_info\": {\"name\": \"Java\", \"file_extension\": \".jshell\"}}}");
        List<NamedCsvRecord> rows = grade(download, "--size=3x3");
        assertThat(columns(rows, "verdict")).containsExactly("pass", "unrunnable", "unrunnable", "pass");
        assertThat(rows.get(1).getField("message"))
                .containsPattern("^It does not compile.\\sline 3: cannot find symbol");
        assertThat(rows.get(2).getField("message"))
                .containsPattern("^It does not compile.\\sline 2: incompatible types");
    }

    @Test
    void theSolutionIsFoundAmongTheRest() throws IOException {
        String caller = "class Main { int run(char[][] b) { return new Solution().numRookCaptures(b); } }";
        String helped = "class Solution { int numRookCaptures(char[][] b) { return new Helper().count(b); } }";
        byte[] maven = zip(
                "hw/src/main/java/Solution.java", CONSTANT,
                "hw/src/main/java/Main.java", caller,
                "hw/src/test/java/SolutionTest.java", right,
                "hw/target/Solution.java", right,
                "hw/node_modules/x/Solution.java", right);
        byte[] download = zip(
                "a.zip", maven,
                "b/first.java", CONSTANT,
                "b/hw.zip", zip("Solution.java.txt", right),
                "c_1_2_Solution.java", helped,
                "c_1_3_Helper.java", right.replace("Solution", "Helper").replace("numRookCaptures", "count"),
                "d/Main.java", caller,
                "e/test.java", right,
                "f/../../a/Solution.java", "class Solution { int numRookCaptures(char[][] b) }");
        List<NamedCsvRecord> rows = grade(download, "--size=3x3");
        assertThat(columns(rows, "student", "file", "verdict", "score"))
                .containsExactly(
                        "a | hw/src/main/java/Solution.java | wrong | 0",
                        "b | hw.zip/Solution.java.txt | pass | 100",
                        "c_1 | c_1_2_Solution.java | pass | 100",
                        "d |  | missing | 0",
                        "e | test.java | pass | 100",
                        "f | a/Solution.java | unrunnable | 0");
        assertThat(rows.get(0).getField("message"))
                .contains("they also sent hw/src/test/java/SolutionTest.java (a test, so not marked).");
        assertThat(rows.get(1).getField("message")).endsWith("they also sent first.java.");
    }

    @Test
    void aNotebookIsItsCodeCellsWithoutMagics() throws Exception {
        Result.assumeAllLanguages(folder);
        String code = Files.readString(Path.of("../examples/solutions/right.py"))
                .replace("\"", "\\\"")
                .replace("\n", "\\n");
        String notebook = """
                {"cells": [{"cell_type": "markdown", "source": "# My work\\nIt's done."},
                  {"source": ["%matplotlib inline\\n", "if 1:\\n", "  !pip list\\n", "len?\\n", "x = (1\\n", "  != 2\\n", "  % 3)"],
                   "cell_type": "code", "outputs": [{"source": "?!"}]},
                  {"cell_type": "code", "source": "pip install numpy"}, {"cell_type": "code", "source": "board = [["},
                  {"cell_type": "code", "source": "def numRookCaptures(board)\\n  return 0"},
                  {"cell_type": "code", "source": "x = 1\\nawait f()"}, {"cell_type": "code", "source": "return x"},
                  {"cell_type": "code", "source": "  y = x\\n  z = y", "outputs": [{"data": {"image/png": "PICTURE"}}]},
                  {"cell_type": "code", "source": "%%writefile lib/one.py\\nONE = 1"},
                  {"cell_type": "code", "source": "from lib import one"},
                  {"cell_type": "code", "source": "%%bash\\nls -l /"},
                  {"cell_type": "code", "source": "%%time\\nfrom __future__ import annotations\\nCODE"}],
                 "metadata": {"language_info": {"file_extension": ".py"}}}
                """.replace("PICTURE", "A".repeat(5 << 20))
                .replace("CODE", code.replace("return ", "return z * one.ONE * ") + "\\nawait f()");
        List<NamedCsvRecord> rows = grade(zip("a.ipynb", notebook, "b.ipynb", notebook.substring(0, 99)), "--size=3x3");
        assertThat(columns(rows, "student", "verdict")).containsExactly("a | pass", "b | missing");
        assertThat(rows.get(1).getField("message")).contains("b.ipynb (a broken notebook)");
    }

    @Test
    @Tag("slow")
    void aSolutionMaySpreadOverFiles() throws Exception {
        Result.assumeAllLanguages(folder);
        String python = "def walk(b): return int(b[0] in (['R', 'p'], ['p', 'R']))";
        String cpp = "{ return b[0][0] + b[0][1] == 'R' + 'p'; }";
        String head = "(std::vector<std::vector<char>>& b)";
        String vector = "#include <vector>\n";
        byte[] download = zip(
                "alias/a.js",
                "const go = b => +/Rp|pR/.test(b[0].join('')); exports.numRookCaptures = go;",
                "canvas_1_2_a-1.py",
                "from helper import walk as numRookCaptures",
                "canvas_1_3_helper-1.py",
                python,
                "header/Solution.hpp",
                "#pragma once\nstruct Solution { int numRookCaptures" + head + cpp + "};",
                "package/rook/__init__.py",
                "",
                "package/rook/helper.py",
                python,
                "package/rook/solve.py",
                "from .helper import walk\ndef numRookCaptures(b): return walk(b)",
                "split/Solution.h",
                vector + "struct Solution { int numRookCaptures" + head + "; };",
                "split/Solution.cpp",
                "#include \"Solution.h\"\n#include \"walk.h\"\nint Solution::numRookCaptures" + head
                        + "{ return walk(b); }",
                "split/walk.h",
                ("int walk" + head + ";").getBytes(StandardCharsets.UTF_16),
                "split/walk.cpp",
                vector + "int walk" + head + cpp,
                "split/main.cpp",
                "int main() {}");
        assertThat(columns(grade(download, "--size=2x1"), "verdict", "message"))
                .hasSize(5)
                .allMatch(row -> row.startsWith("pass"));
    }

    @Test
    void aStudentPastALimitIsNamedAndTheOthersAreMarked() throws IOException {
        byte[] nested = zip("Solution.java", right);
        for (int depth = 0; depth < 5; depth++) {
            nested = zip("again.zip", nested);
        }
        byte[] many = zip(IntStream.range(0, 10_001)
                .boxed()
                .flatMap(n -> Stream.of("f" + n, ""))
                .toArray());
        byte[] download = zip(
                "big.zip",
                withSize(zip("Solution.java", right), Integer.MAX_VALUE),
                "deep/" + "a/".repeat(9000) + "Solution.java",
                right,
                "fine.java",
                right,
                "liar.zip",
                withSize(zip("Solution.java", " ".repeat(1 << 23) + right), 10),
                "long/" + "x".repeat(300) + ".java",
                right,
                "loud.js",
                "/* ".repeat(1_000_000),
                "many.zip",
                many,
                "nested.zip",
                nested);
        assertThat(columns(grade(download, "--size=2x2"), "score"))
                .containsExactly("0", "0", "100", "0", "0", "0", "0", "0");
        assertThat(result.err())
                .containsSubsequence(
                        "big", "1 GB", "deep", "50 folders", "many", "10,000 files", "nested", "5 archives");
    }

    /** A zip of one entry, whose directory claims this size for it. */
    private static byte[] withSize(byte[] zip, int size) {
        ByteBuffer bytes = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        return bytes.putInt(bytes.getInt(zip.length - 6) + 24, size).array();
    }

    @Test
    void noLinkIsFollowed() throws IOException {
        Path model = Files.writeString(folder.resolve("Model.java"), right);
        Path download = Files.createDirectories(folder.resolve("class/a")).getParent();
        Files.createSymbolicLink(download.resolve("a/Solution.java"), model);
        Files.createSymbolicLink(download.resolve("b"), folder);
        assertThat(columns(grade(download, "--size=2x2"), "verdict", "message"))
                .hasSize(2)
                .allMatch(row -> row.startsWith("missing") && row.contains("a link"));
    }

    @Test
    void theseAreNoZeros() throws IOException {
        String pasted = "<p>" + right.replace("<", "&lt;").replace("\n", "</p><p>") + "</p>";
        String helper =
                "package dist; public " + right.replace("Solution", "Walk").replace("numRookCaptures", "count");
        byte[] download = zip(
                "A_1_assignsubmission_onlinetext_/onlinetext.html",
                pasted,
                "b_2_text.html",
                "<h1>Rook: B</h1>" + pasted,
                "c/Solution.java",
                Result.of("", "start", "-o", "-").out(),
                "c/test.java",
                right,
                "d/Solution.java",
                "class Solution { int numRookCaptures(char[][] b) { return new dist.Walk().count(b); } }",
                "d/dist/Walk.java",
                helper,
                "e/dist/Solution.java",
                "package dist; " + right,
                "f/solution.txt",
                "My answer\n" + right);
        assertThat(columns(grade(download, "--size=3x3"), "id", "file", "score", "review"))
                .containsExactly(
                        "1 | onlinetext.html | 100 | false",
                        "2 | b_2_text.html | 100 | false",
                        " | test.java | 100 | false",
                        " | Solution.java | 100 | false",
                        " | dist/Solution.java | 100 | false",
                        " | solution.txt | 100 | false");
    }

    @Test
    void weightsAndANearMissChangeTheScore() throws IOException {
        byte[] download = zip(
                "a.java", attempt, "b.java", Result.of("", "start", "-o", "-").out());
        // The attempt passes the first three groups: 0 + 20 + 20 of 0 + 20 + 20 + 30 + 20.
        assertThat(columns(grade(download, "--weights=examples=0,edges=30"), "score"))
                .containsExactly("44", "0");
        assertThat(result.err())
                .contains("1  untouched starter", "examples 1, directions 1, blockers 1, edges 0, all 0");
        assertThat(columns(grade(download, "--near-miss=75"), "score", "located"))
                .containsExactly("75 | 10 22", "0 | ");
    }

    @Test
    @Tag("slow")
    void aFollowUpHasTheSameGroupsAndAHangCostsOnlyItsOwn() throws IOException {
        String hangs = right.replaceFirst("board\\) \\{", "$0 while (new String(board[0]).contains(\"R\")) {}");
        String strict = right.replace(">= 0", "> 0");
        Path download = Files.write(folder.resolve("a.zip"), zip("a.java", hangs, "b.java", strict, "c.java", right));
        assertThat(Result.of("", "grade", download.toString(), "--size=12x10", "--rooks=5")
                        .out()
                        .replaceAll(" +", " "))
                .contains("a 60 timeout yes yes yes - - ", "b 60 wrong yes yes yes - - stops-short", "c 100 pass");
    }
}
