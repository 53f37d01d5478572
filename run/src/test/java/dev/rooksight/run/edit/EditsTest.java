package dev.rooksight.run.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.run.Languages;
import dev.rooksight.run.edit.general.GeneralOperators;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.locate.OperatorSet;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.ParsedFile;
import dev.rooksight.run.syntax.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which edits are offered, with nothing run. */
class EditsTest {
    private static final Exercise PUZZLE = new RookExercise(Variant.PUZZLE);

    private static final List<String> METHODS = List.of(
            "numRookCaptures",
            "transpose",
            "flipAndInvertImage",
            "spiralMatrixIII",
            "columnMeans",
            "largestGap",
            "encode",
            "positives",
            "place",
            "largest");

    private static final String JAVA = """
            class Solution {
                int numRookCaptures(char[][] board) {
                    int count = 0, row = 3, column = 4; // 1 < 2
                    new File("notes 1 < 2.txt").delete();
                    %s
                    return count;
                }
                int unused(int n) { return n + 1; }
                public static void main(String[] args) { assert new Solution().numRookCaptures(null) == 3; }
            }
            """;

    private static List<Edit> edits(Source source, int wanted) {
        Language language = Languages.of(source.file().toString()).orElseThrow();
        OperatorSet all = OperatorSet.of(language, PUZZLE);
        // The other exercises' solutions may be shorter than any of the rook.
        return (source.text().contains(METHODS.get(0)) ? all : new OperatorSet(all.operators(), 0))
                .edits(
                        List.of(new ParsedFile(source, language.syntax())),
                        METHODS.stream()
                                .filter(method -> language.defines(source.text(), method))
                                .findFirst()
                                .orElse(METHODS.get(0)),
                        wanted,
                        file -> Set.of());
    }

    private static List<String> edited(String name, String text) {
        Source source = new Source(Path.of(name).toAbsolutePath(), text);
        return edits(source, 2400).stream()
                .map(edit -> edit.applyTo(List.of(source)).get(0).text())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            if (row > 0) count++;                        @ if (row >= 0) count++;
            if (row < 7) count++;                        @ if (row < 8) count++;
            if (row > 0 && column > 0) count++;          @ if (row >= 0 && column >= 0) count++;
            if (row > 0 || column > 0) count++;          @ if (row > 0 && column > 0) count++;
            if (board[row][column] == 'P') count++;      @ if (board[row][column] == 'p') count++;
            if (board[column][row] == 'p') count++;      @ if (board[row][column] == 'p') count++;
            for (int r = row; r < 8; r++) count++;       @ for (int r = row + 1; r < 8; r++) count++;
            for (int r = row; r >= 0; r++) count++;      @ for (int r = row; r >= 0; r--) count++;
            while (row < 8) { if (row++ > 5) continue; } @ while (row < 8) { if (row++ > 5) break; }
            count = Math.min(row, column);               @ count = Math.max(row, column);
            count = Math.min(row, column);               @ count = column;
            for (int r = 0; r < row; r++) count++;       @ for (int r = row - 1; r >= 0; r--) count++;
            for (;;) { switch (row) { case 1: break; } } @ enclosing: for (;;) { switch (row) { case 1: break enclosing; } }
            count = row * column;                        @ count += row * column;
            if (row < 8) count += board[row][0];         @ if (row >= 0 && row < 8) count += board[row][0];
            if (row > 0 && count > 0 || column > 0) f(); @ if (row > 0 && (count > 0 || column > 0)) f();
            if (name(row) == "p") count++;               @ if ("p".equals(name(row))) count++;
            while (row > 0) { if (f()) row--; }          @ while (row > 0) { if (f()) row--; else { break; } }
            for (int r = row + 1; r < count; r++) f();   @ for (int r = (row < count ? row : count) + 1; r < (row < count ? count : row); r++) f();
            if (row < f().indexOf('B')) count++;         @ if ((f().indexOf('B') < 0 || row < f().indexOf('B'))) count++;
            for (;;) { if (f()) count = g(); }           @ for (;;) { if (count == 0 && f()) count = g(); }
            int x = column; int y = row;                 @ int x = row; int y = column;
            if (!between().contains("B")) count++;       @ if ((!between().contains("B") && !between().contains("p"))) count++;
            line.replace(".", "");                       @ line = line.replace(".", "");
            int k = 0; while (k < 8) { seen[f(k)]++; }   @ int k = 0; while (k < 8) { seen[f(k)]++; k += 1; }
            int x, y, z;                                 @ int x, y = 0, z;
            for (int c = 0; row < 8; c++) f();           @ for (int c = 0; c < 8; c++) f();
            if (name(row) == "") count++;                @ if (name(row) == ".") count++;
            long pawns = 1 << row;                       @ long pawns = 1L << row;
            int[][] all = {{1, 1}, {-1, -1}};            @ int[][] all = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
            """)
    void aCommonSlipIsUndone(String slip, String right) {
        assertThat(edited("S.java", JAVA.formatted(slip))).contains(JAVA.formatted(right));
    }

    /** A slash stands for a new line. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            for r in range(row - 1, 0): count += 1       @ for r in range(row - 1, -1, -1): count += 1
            if board[row][0] == 'B' or 'p': count += 1   @ if board[row][0] == 'B' or board[row][0] == 'p': count += 1
            if board[0] == 'p': count += 1               @ if len(board) > 0 and board[0] == 'p': count += 1
            count = next(x for x in board)               @ count = next((x for x in board), None)
            for r in range(row + 1, column): count += 1  @ for r in range(min(row, column) + 1, max(row, column)): count += 1
            b = board.find('B')/count += b > row         @ b = board.find('B')/count += (b < 0 or b > row)
            s = False/for x in board:/    if x: s = True/    else:/        f() @ s = False/for x in board:/    if x: s = True/    else:/        s = False/        f()
            k = 1/while f(k):/    if g():/        continue @ k = 1/while f(k):/    if g():/        k += 1/        continue
            for x in board:/    if x == 'p': count += 1  @ for x in board:/    if x == '.': continue/    if x == 'p': count += 1
            def add():/    count += 1                    @ def add():/    nonlocal count/    count += 1
            def seen():/    if row: return 1             @ def seen():/    if row: return 1/    return 0
            def seen():/    print(row)                   @ def seen():/    return row
            def seen():/    return print(row)            @ def seen():/    return row
            k = 0/while k < 8:/    f(k)                  @ k = 0/while k < 8:/    f(k)/    k += 1
            count = board(row)/f(row, count)             @ count = board[row]/f(row, count)
            count = len[board]/f(row, count)             @ count = len(board)/f(row, count)
            count = colunm/f(row, count)                 @ count = column/f(row, count)
            for r in range(board): f(board[r])           @ for r in range(len(board)): f(board[r])
            sorted(board)/f(row, count)                  @ board = sorted(board)/f(row, count)
            f(board[0].reverse())                        @ f(board[0][::-1])
            seen = ()/seen += (row)                      @ seen = ()/seen += (row,)
            if board is None: f()                        @ if len(board) == 0: f()
            r = row - 1/while r > 0:/    count += 1      @ r = row - 1/while r > 0:/    count += 1/    r -= 1
            """)
    void aSlipOfPythonIsUndone(String slip, String right) {
        String file =
                "def numRookCaptures(board):\n    count, row, column = 0, 3, 4\n    %s\n    return count + row * column\n";
        assertThat(edited("s.py", file.formatted(slip.replace("/", "\n    "))))
                .contains(file.formatted(right.replace("/", "\n    ")));
    }

    /** The slip is outside the method, or is the use of the wrong thing from there. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            enum D { A(0, 1), B(0, 1); D(int r, int c) {} } @ D.values() @ B(0, 1) @ B(0, -1)
            int[] dr = {1, 0}; int[] dc = {0, 1};           @ dr[0]      @ dr[0]   @ dc[0]
            """)
    void whatTheMethodUsesIsEditedToo(String outside, String use, String slip, String right) {
        String text = JAVA.formatted("f(" + use + ");").replace("int unused", outside + " int unused");
        assertThat(edited("S.java", text)).contains(text.replace(slip, right));
    }

    @Test
    void aPythonEnumIsReachedByItsName() {
        String text = """
                class Way(Enum):
                    LEFT = (0, %s)
                def numRookCaptures(board):
                    return sum(board[way.value[0]][way.value[1]] == 'p' for way in Way)
                """;
        assertThat(edited("s.py", text.formatted("1"))).contains(text.formatted("-1"));
    }

    @Test
    void twoStatementsThatChangePlacesAreBothBlamed() {
        Source source = new Source(Path.of("S.java").toAbsolutePath(), JAVA.formatted("f();\ng();"));
        assertThat(edits(source, 2400))
                .filteredOn(edit -> edit.applyTo(List.of(source))
                        .get(0)
                        .text()
                        .matches("(?s).*delete\\(\\);\\s*g\\(\\);\\s*f\\(\\);\\s*return.*"))
                .isNotEmpty()
                .allSatisfy(edit -> assertThat(edit.lines()).containsExactly(5, 6));
    }

    @Test
    void aReturnIsMadeToEndAForEach() {
        String text = "function numRookCaptures(board) { let count = 0;\n"
                + "board[0].%s((cell) => { if (cell === 'B') return%s; count++; });\nreturn count; }";
        assertThat(edited("s.js", text.formatted("forEach", ""))).contains(text.formatted("some", " true"));
    }

    @Test
    void stringsCommentsCalledNamesAndUnreachedCodeStayAsTheyAre() {
        assertThat(edited("S.java", JAVA.formatted("if (row > 0) count++;")))
                .isNotEmpty()
                .allSatisfy(text -> {
                    assertThat(text).contains("// 1 < 2", JAVA.substring(JAVA.indexOf("int unused")));
                    // The statement may be left out, but not changed.
                    assertThat(text.replace("new File(\"notes 1 < 2.txt\").delete()", ""))
                            .doesNotContain("File", "notes", "delete");
                });
    }

    @Test
    void noConstantIsSetFromItself() {
        String text = "function numRookCaptures(board) { const row = 1, all = board[row][0] + board[0][row];\n"
                + "const column = board[row].length;\nreturn board[row][column] + all; }";
        assertThat(edited("s.ts", text)).isNotEmpty().noneMatch(edit -> edit.contains("column = board[column]"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '~', textBlock = """
            s.java @ String text = \"""\\n 1 < 2 "; if (row > 0) count++;\\n \""";
            s.cpp  @ auto text = R"end(1 < 2 )"; if (row > 0) count++;\\n )end";
            s.js   @ const text = `1 < 2 ${row ? `; if (row > 0) count++;` : ""}\\n `;
            s.go   @ text := `1 < 2 "\\n if row > 0 { count++ }`
            s.rs   @ let text = r#"1 < 2 "; if row > 0 { count += 1; }\\n "#;
            """)
    void noTextBlockOrRawStringIsEdited(String name, String statement) {
        String block = statement.replace("\\n", "\n");
        String text =
                "%s numRookCaptures(board) {\n for (;;) {\n  %s\n }\n row = board[1][0] + 1; count = board[row][2] - 1;\n return count + row; }"
                        .formatted(name.equals("s.go") ? "func" : "fn", block);
        String string = block.substring(block.indexOf("= ") + 2).replaceFirst(";$", "");
        assertThat(edited(name, text)).isNotEmpty().allMatch(edit -> edit.contains(string) || !edit.contains("1 < 2"));
        assertThat(edited(name, text)).noneMatch(edit -> edit.contains("1 <= 2") || edit.contains("row >= 0) count"));
    }

    @Test
    void noMoreAreKeptThanCanBeTried() {
        String lines = IntStream.range(0, 400)
                .mapToObj(line -> "    v" + line + " = v" + line / 2 + " + board[0][0]\n")
                .collect(Collectors.joining());
        Source source = new Source(Path.of("s.py").toAbsolutePath(), "def numRookCaptures(board):\n" + lines);
        assertThat(edits(source, 100)).hasSizeBetween(100, 1000);
    }

    @Test
    void eachOperatorHasANameOfItsOwn() {
        assertThat(Languages.ALL.stream()
                        .flatMap(language -> OperatorSet.of(language, PUZZLE).operators().stream())
                        .distinct())
                .extracting(Operator::name)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[a-z]+(-[a-z]+)*"));
    }

    /** Each of the benchmark's attempts is named after the operator that fixes it. */
    @Test
    void eachOperatorFindsASiteInItsAttempt() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../bench/attempts"))) {
            assertThat(files.filter(file -> Languages.of(file.toString()).isPresent())
                            .toList())
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(edits(Source.read(file), 2400))
                            .flatExtracting(Edit::parts)
                            .extracting(Edit.Part::operator)
                            .contains(file.getFileName().toString().replaceFirst("\\..*", "")));
        }
    }

    @Test
    void theGeneralOperatorsEditAShortFunctionAndLeaveItsLettersAlone() {
        String text = "def count(words):\n    return sum(word[%s] == 'P' for word in words)\n";
        Source source = new Source(Path.of("s.py").toAbsolutePath(), text.formatted("1"));
        ParsedFile file =
                new ParsedFile(source, Languages.of("s.py").orElseThrow().syntax());
        assertThat(Edits.of(List.of(file), "count", GeneralOperators.ALL, 0, 2400, index -> Set.of()))
                .map(edit -> edit.applyTo(List.of(source)).get(0).text())
                .contains(text.formatted("0"))
                .noneMatch(edit -> edit.matches("(?s).*'[^P]'.*"));
    }

    /** The first language is offered the code, and the second, which could not compile it, is not. */
    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            java @ go   @ for (int r = row + 1; r < end; r++) { f(); } @ for r := row + 1; r < end; r++ { f() } @ row < end ?
            java @ go   @ if (row > 0) { f(); }                        @ if row > 0 { f() }                     @ while
            cpp  @ java @ step++;                                      @ step++;                                @ int& step
            cpp  @ c    @ step++;                                      @ step++;                                @ int& step
            java @ cpp  @ if (f() == "x") g();                         @ if (f() == "x") g();                   @ .equals(
            java @ c    @ for (;;) { switch (row) { case 1: break; } } @ for (;;) { switch (row) { case 1: break; } } @ enclosing
            cpp  @ c    @ f(8);                                        @ f(8);                                  @ f(board[0]
            """)
    void anEditIsOfferedOnlyWhereItCanCompile(String one, String other, String inOne, String inOther, String code) {
        String text =
                "int numRookCaptures(board, row, end, int step) {\n %s\n return board[row][end] + board[end][row] + end;\n}";
        assertThat(edited("s." + one, text.formatted(inOne))).anyMatch(edit -> edit.contains(code));
        assertThat(edited("s." + other, text.formatted(inOther))).isNotEmpty().noneMatch(edit -> edit.contains(code));
    }

    @ParameterizedTest
    @ValueSource(strings = {"c += 1;", "++c;", "c *= 2;", "tie(c, d) = next();"})
    void aParameterThatIsChangedInAnyWayIsPassedByReference(String change) {
        String text = "void bump(%s c) { " + change + " }\nint largest(int k) { bump(k); return k; }";
        assertThat(edited("s.cpp", text.formatted("int"))).contains(text.formatted("int&"));
    }

    @Test
    void aKeywordOfAnotherLanguageMayBeAVariable() {
        String text =
                "def numRookCaptures(board):\n    new, number = board[0][0], board[1][1]\n    return len(board) + new + %s\n";
        assertThat(edited("s.py", text.formatted("new"))).contains(text.formatted("number"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            js   @ number string range match is @ function largest(NAME, limit) { return NAME < limit; }
            py   @ cur_height max_count         @ def largest(NAME, limit): return NAME < limit
            py   @ string default               @ def largest(NAME, limit): return NAME < limit
            java @ of range in and or not       @ boolean largest(int NAME, int limit) { return NAME < limit; }
            rs   @ string range from default or @ fn largest(NAME: i32, limit: i32) -> bool { NAME < limit }
            """)
    void aVariableIsComparedWhateverItsName(String extension, String names, String code) {
        assertThat(names.split(" ", -1)).allSatisfy(name -> {
            String text = code.replace("NAME", name);
            assertThat(edited("s." + extension, text)).contains(text.replace("<", ">"));
        });
    }

    @Test
    void aVariableNamedMatchStartsASimpleStatement() {
        String text = "function largest(nums) { let match = 0; for (const n of nums) { match += n; } return match; }";
        ParsedFile file = new ParsedFile(
                new Source(Path.of("s.js"), text),
                Languages.of("s.js").orElseThrow().syntax());
        assertThat(file.members().get(0).withDescendants().filter(Statement::isSimple))
                .map(Statement::text)
                .containsExactly("let match = 0;", "match += n;", "return match;");
    }

    @Test
    void aTypeOfTypeScriptIsNoVariable() {
        assertThat(edited("s.ts", "function largest(a: number, b: number): number { return a + b; }"))
                .isNotEmpty()
                .allMatch(text -> text.startsWith("function largest(a: number, b: number): number {"))
                .noneMatch(text -> text.contains("a + number"));
    }

    @Test
    void nothingIsDividedByOne() {
        assertThat(edited("S.java", JAVA.formatted("count = (row + column) / 2;")))
                .anyMatch(text -> text.contains(") / 3"))
                .noneMatch(text -> text.contains(") / 1"));
    }

    @Test
    void aStubHasNone() {
        assertThat(edited("s.py", "def numRookCaptures(board):\n    return 0\n"))
                .isEmpty();
    }

    /** The parser knows less than a compiler, so it must bear any text. */
    @ParameterizedTest
    @ValueSource(strings = {"c", "cpp", "go", "java", "js", "py", "rs", "ts"})
    void noTextMakesItFail(String extension) throws IOException {
        String text = Files.readString(Path.of("src/test/resources/contract/solution." + extension + ".txt"));
        Random random = new Random(999);
        for (int round = 0; round < 40; round++) {
            int from = random.nextInt(text.length());
            String damaged =
                    text.substring(0, from) + text.substring(Math.min(text.length(), from + 1 + random.nextInt(30)));
            assertThatCode(() -> edited("s." + extension, damaged)).as(damaged).doesNotThrowAnyException();
        }
    }
}
