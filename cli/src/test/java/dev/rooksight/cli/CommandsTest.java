package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.cli.exercise.NextStep;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.run.Languages;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class CommandsTest {
    private static final String EXAMPLE = "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8";
    private static final String GOOD_BAD_GOOD = EXAMPLE + "\n8/8/8/8/R6/8/8/8\nRp/2\n";

    @TempDir
    Path folder;

    private String in(String name) {
        return folder.resolve(name).toString();
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    @ParameterizedTest
    @CsvSource({"--side=white, 2", "--distinct, 1", "--target=any, 4", "--moves, 6", "--side=black, 1"})
    void eachOptionChangesTheCount(String option, String count) {
        assertThat(Result.of("R.p.R\nn.P.r", "count", option)).isEqualTo(new Result(0, count + "\n", ""));
    }

    @Test
    void jsonHasTheContractsKeysInOrder() {
        assertThat(Result.of("", "explain", "--format", "json", "--board", "1p/1R")
                        .out())
                .isEqualTo("""
                {"width":2,"height":2,"fen":"1p/1R","captures":1,"moves":2,"rooks":[{"square":"b1","row":1,\
                "column":1,"captures":["b2"],"moves":2,"rays":[\
                {"direction":"up","empty":0,"end":"enemy","square":"b2","piece":"p"},\
                {"direction":"down","empty":0,"end":"edge"},{"direction":"left","empty":1,"end":"edge"},\
                {"direction":"right","empty":0,"end":"edge"}]}]}
                """);
    }

    @Test
    void aBadBoardStopsTheRunUnlessToldToKeepGoing() {
        String error = "rook: error: standard input, line 2: rank 4 has 7 squares, expected 8\n";
        assertThat(Result.of(GOOD_BAD_GOOD, "count")).isEqualTo(new Result(2, "3\n", error));
        assertThat(Result.of(GOOD_BAD_GOOD, "count", "--keep-going")).isEqualTo(new Result(2, "3\nerror\n1\n", error));
        assertThat(Result.of(GOOD_BAD_GOOD, "explain", "--keep-going", "--format=json")
                        .out()
                        .lines())
                .hasSize(3)
                .element(1)
                .asString()
                .startsWith("{\"error\":\"standard input, line 2");
    }

    @Test
    void example2IsMendedOrStrictlyRefused() {
        Result mended = Result.of("", "count", "../examples/example-2.txt");
        assertThat(mended.out()).isEqualTo("0\n");
        assertThat(mended.err()).contains("warning", "example-2.txt, line 1: row 0 has 7 cells");
        assertThat(Result.of("", "count", "--strict", "../examples/example-2.txt")
                        .code())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"Rp/2, 8 x 8", "8/8/8/8/8/8/8/RR6, exactly one rook", "8/8/8/8/8/8/8/Rq6, 'row 7, column 1'"})
    void strictNamesTheConstraint(String fen, String words) {
        assertThat(Result.of(fen, "count", "--strict").err()).contains(words);
    }

    @Test
    void repeatedWarningsAreSummedUp() {
        Result result = Result.of("r.\n.p\n\n".repeat(1000), "count");
        assertThat(result.out()).isEqualTo("0\n".repeat(1000));
        assertThat(result.err().lines()).hasSize(6).last().asString().contains("995 more", "1000 in all");
    }

    @Test
    void aTerminalGetsColourAndAHint() {
        Result typed = Result.on(true, Map.of(), EXAMPLE, "explain");
        assertThat(typed.out()).contains("\033[");
        assertThat(typed.err()).contains("waiting for a board");
        assertThat(Result.on(true, Map.of("NO_COLOR", "1"), EXAMPLE, "explain").out())
                .isEqualTo(Result.of(EXAMPLE, "explain").out())
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @ValueSource(strings = {"start", "check", "grade", "count", "explain", "generate"})
    void helpShowsAnExample(String command) {
        assertThat(Result.of("", command, "--help").out()).contains("Examples:\n  rook " + command);
    }

    @ParameterizedTest
    @CsvSource({
        "count --side red, --side",
        "cuont, count",
        "count no-such\033[2J.txt, no-such\\x1b[2J.txt: no such file",
        "count ., cannot read .",
        "count a --board b, one of them",
        "explain -o a.png, .png",
        "explain --hide-answer, a picture or a page",
        "check, nothing to check",
        "check nowhere.py, no such file",
        "check ../docs, no solution",
        "check --command true --timeout 0, --timeout",
        "check --command true --method a;b, --method",
        "check --command true --board R/. --size 2x1, leave out --size",
        "check --command true --board Rp/1, rank 1 has 1 square",
        "check --command true --watch, names no file",
        "start ruby, 'expected Java, Python'",
        "start python -o a.java, must end in .py",
        "start --size 2000x2000, '1,000,000'",
        "start -o nowhere/a.py, no such file or folder",
        "grade nowhere, no such file",
        "grade pom.xml, --single",
        "check ../examples/solutions/Right.java -o x.pdf, does not write .pdf",
        "grade src --format gradescope, --single",
        "grade src --weights corners=3, expected examples",
        "grade src --weights edges=-1, 0 or more",
        "grade src --near-miss 101, from 0 to 100",
        "grade src --near-miss 50 --no-locate, leave out --no-locate",
        "grade src --column Grade, needs --gradebook",
        "grade src --overwrite, needs --gradebook",
        "grade src --overview a.pdf, ends in .html",
        "grade src --overview a.html --feedback ./a.html, a name of its own",
        "grade src --overview src/a.html, would change the download",
        "grade src --gradebook a.csv --format json, writes CSV",
        "grade src --gradebook pom.xml, cannot fill pom.xml",
        "grade src -o marks.html, --feedback",
        "grade src -o src/marks.csv, would change the download",
        "grade src --feedback src/new/pages, would change the download",
        "generate --size 8, WIDTHxHEIGHT",
        "generate --size 2x2 --rooks 5, 0 to 4",
        "generate --size 8x1 --format fen, two rows"
    })
    void misuseIsExplained(String line, String words) {
        Result result = Result.of("", line.split(" "));
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).startsWith("rook: error: ").contains(words).doesNotContain("Exception");
    }

    @Test
    void picturesAreNumberedAndABadBoardKeepsItsNumber() throws IOException {
        assertThat(Result.of(EXAMPLE, "explain", "-o", in("one.html")).code()).isZero();
        assertThat(Result.of(GOOD_BAD_GOOD, "explain", "--keep-going", "-o", in("b.svg"))
                        .code())
                .isEqualTo(2);
        assertThat(Result.of("Rp/2\nR64/65", "explain", "-o", in("c.svg")).err())
                .contains("up to 64");
        assertThat(files()).containsExactly("b-1.svg", "b-3.svg", "c-1.svg", "one.html");
        assertThat(Files.readString(folder.resolve("b-3.svg")))
                .contains("FEN: Rp/2")
                .endsWith("</svg>\n");
    }

    @Test
    void aQuestionHasItsRulesAndNoAnswer() {
        assertThat(Result.of("r1N/P2", "explain", "--format=svg", "--hide-answer", "--side=black", "--target=any")
                        .out())
                .contains("How many captures?", "Each black rook may take a white piece.", "#black-r")
                .doesNotContain("2 captures", "#capture", "#reachable", "rotate(");
    }

    @Test
    void aFileIsNotSpoiled() throws IOException {
        Path input = Files.writeString(folder.resolve("board.txt"), EXAMPLE);
        Files.createSymbolicLink(folder.resolve("link.svg"), input);
        assertThat(Result.of("", "explain", in("board.txt"), "-o", in("link.svg"))
                        .err())
                .contains("also the input");
        assertThat(Result.of("no board", "count", "-o", in("board.txt")).code()).isEqualTo(2);
        assertThat(input).hasContent(EXAMPLE);
        assertThat(files()).containsExactly("board.txt", "link.svg");
    }

    @Test
    void outputGoesThroughLinksAsTheShellsWould() throws IOException {
        Files.createSymbolicLink(folder.resolve("dangling"), Path.of("new.txt"));
        Files.createLink(folder.resolve("second"), Files.writeString(folder.resolve("first"), "old"));
        for (String name : List.of("dangling", "second")) {
            assertThat(Result.of(EXAMPLE, "count", "-o", in(name)).code()).isZero();
        }
        assertThat(folder.resolve("dangling")).isSymbolicLink();
        assertThat(List.of("new.txt", "first"))
                .allSatisfy(name -> assertThat(folder.resolve(name)).hasContent("3"));
        assertThat(files()).containsExactly("dangling", "first", "new.txt", "second");
    }

    @Test
    void helpListsTheLanguages() {
        assertThat(Result.of("", "check", "--help").out().replaceAll("\\s+", " "))
                .containsIgnoringWhitespaces("A " + Languages.names() + " file");
    }

    @Test
    void aStarterIsWrittenOnceAndItsCommandIsQuoted() throws IOException {
        String name = in("it's $HOME.py");
        assertThat(Result.of("", "start", "-o", name, "--moves").out())
                .contains("  rook check '" + folder + "/it'\\''s $HOME.py' --moves\n");
        assertThat(Path.of(name)).content().contains("def numRookCaptures", "squares", "Answer: 11 ");
        Files.writeString(Path.of(name), "my work");
        assertThat(Result.of("", "start", "py", "-o", name).err()).contains("exists already", "move that one away");
        assertThat(Path.of(name)).hasContent("my work");
    }

    @Test
    void aBugOffersItsStackTrace() {
        InputStream broken = new ByteArrayInputStream(new byte[0]) {
            @Override
            public synchronized int read(byte[] bytes, int from, int length) {
                throw new ArithmeticException("oops");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(broken, new ByteArrayOutputStream(), err, stream -> false, Map.of());
        assertThat(Main.run(terminal, "count")).isEqualTo(2);
        assertThat(err.toString(StandardCharsets.UTF_8))
                .contains("oops", "--stack-trace")
                .hasLineCount(1);
        assertThat(Main.run(terminal, "count", "--stack-trace")).isEqualTo(2);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("CommandsTest.java:");
    }

    @Test
    void eachPassLeadsToAnotherFollowUpAndTheLastToAPracticeExercise() {
        List<String> commands = new ArrayList<>();
        Variant passed = Variant.PUZZLE;
        while (passed != null) {
            NextStep step = NextStep.after(new RookExercise(passed)).orElseThrow();
            commands.add(String.join(" ", step.flags()));
            passed = step.followUp();
        }
        assertThat(commands)
                .containsExactly(
                        "--size any",
                        "--size any --rooks 5",
                        "--size any --rooks 5 --distinct",
                        "--size any --rooks 5 --distinct --moves",
                        "--exercise transpose");
    }

    @Test
    void aFolderNamesAllThatItSkipsAndGivesJunitXml() throws Exception {
        for (String name : List.of("a.pdf", "b.zip", "c.java.txt", ".d.java", "<e>&\033.java")) {
            Files.writeString(folder.resolve(name), "\uFFFE");
        }
        Files.copy(Path.of("../examples/solutions/Right.java"), folder.resolve("Right.java"));
        Files.copy(Path.of("../examples/solutions/Attempt.java"), folder.resolve("Attempt.java"));
        Result result = Result.of("", "check", folder.toString(), "--board=pR/2", "-o", in("results.xml"));
        assertThat(result.err())
                .containsSubsequence("/.d.java: hidden", "/a.pdf: not", "/b.zip: not", "/c.java.txt: not");
        Document xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in("results.xml"));
        assertThat(XPathFactory.newInstance()
                        .newXPath()
                        .evaluate("concat(//@tests, //@failures, //@errors, //failure/@type, //error/../@name)", xml))
                .isEqualTo("311crash" + folder + "/<e>&\\x1b.java");
    }

    @Test
    void aReportInAFileStillGivesItsVerdictOnTheTerminal() {
        assertThat(Result.of("", "check", "../examples/solutions/Right.java", "--board=pR/2", "-o", in("a.html")))
                .isEqualTo(
                        new Result(0, "", "rook: ../examples/solutions/Right.java: PASS, see " + in("a.html") + ".\n"));
    }

    @Test
    void oneBoardIsTracedRightOrWrong() {
        Result right = Result.of("", "check", "../examples/solutions/Right.java", "--board=1p/1R", "--format=json");
        assertThat(right.code()).isZero();
        assertThat(right.out()).contains("""
                "mistakes":[],"examples":null,"line":null,"map":null,"trace":[{"line":8,"row":0,"column":0},\
                {"line":8,"row":0,"column":1},{"line":8,"row":1,"column":0},{"line":8,"row":1,"column":1},\
                {"line":22,"row":0,"column":1},{"line":23,"row":0,"column":1},{"line":22,"row":1,"column":0}],\
                "located":null,"helper":null,"fix":null,"line_helper":null,"steps":[{"line":5,"values":{"board":\
                """);
        assertThat(Result.of("", "check", "../examples/solutions/Attempt.java", "--board=8/8/8/p2R4/8/8/8/8"))
                .matches(wrong -> wrong.code() == 1 && wrong.out().contains("line 22 read [3][2], [3][1]"));
    }

    @Test
    void twoMistakesGoIntoTheCsvAndTheSummary() throws IOException {
        Files.writeString(folder.resolve("a;b.java"), """
                int numRookCaptures(char[][] b) {
                    int n = 0;
                    for (int i = 0; i < 64; i++) for (int j = 0; j < 64; j++)
                        if (b[i / 8][i % 8] == 'R' && b[j / 8][j % 8] == 'p' && (i / 8 == j / 8 || i % 8 == j % 8)) n++;
                    return n;
                }
                """);
        Result csv = Result.of("", "check", folder.toString(), "--format=csv");
        assertThat(csv.out()).contains("a;b.java\",wrong,", ",ignores-bishops passes-pawns,1,,");
        assertThat(csv.err()).contains("0 of 1 passed", "1  ignores-bishops", "1  passes-pawns");
    }

    @Test
    void aFullWidthFormulaAndATabStayInTheirCell() {
        assertThat(Result.of("", "check", "--command=printf '\\357\\274\\2351\\t2\\n'", "--board=R/1", "--format=csv")
                        .out())
                .contains(",\"'＝1\t2\",");
    }

    @ParameterizedTest
    @ValueSource(strings = {"array", "grid", "fen", "jsonl"})
    void generatedBoardsReadBackWithTheirAnswers(String format) {
        String boards = Result.of("", "generate", "--size=9x5", "--rooks=3", "--count=50", "--format", format)
                .out();
        String answers = Result.of("", "generate", "--size=9x5", "--rooks=3", "--count=50", "--format=jsonl", "--moves")
                .out()
                .replaceAll("\\{\"board\":\\[.*],\"expected\":(\\d+)}", "$1");
        assertThat(Result.of(boards, "count", "--moves")).isEqualTo(new Result(0, answers, ""));
        assertThat(answers.lines()).hasSize(50);
    }

    @Test
    void aFoldersNamesAndAnswersStayText() throws IOException {
        Files.writeString(folder.resolve("b\033[2J.sh"), "yes '=1+1'");
        Files.writeString(folder.resolve("a,\"x\".sh"), "printf '\\033[2J\\n'; yes");
        Result csv = Result.of("", "check", folder.toString(), "--command=sh", "--format=csv", "--size=2x2");
        assertThat(csv.code()).isEqualTo(1);
        assertThat(csv.out().lines())
                .hasSize(3)
                .first()
                .isEqualTo(
                        "file,verdict,boards,fen,expected,actual,mistake,directions,message,mistakes,examples,line,located,helper,line_helper,exercise,input");
        assertThat(csv.out())
                .containsSubsequence("a,\"\"x\"\".sh\",wrong", ",'=1+1,")
                .doesNotContain("\033");
        assertThat(csv.err()).contains("0 of 2 passed");
        assertThat(Result.of("", "check", folder.toString(), "--command=sh", "--size=2x2")
                        .out())
                .contains("b\\x1b[2J.sh: WRONG", "Summary: 0 of 2 passed")
                .doesNotContain("\033");
    }
}
