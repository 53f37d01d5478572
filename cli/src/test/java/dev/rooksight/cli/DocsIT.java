package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's examples, and compares what they print with what it says they print. */
@EnabledOnOs(OS.LINUX)
class DocsIT {
    private static final Pattern COMMAND = Pattern.compile("(?ms)^\\$ ([^\n]*)\n(.*?)(?=^\\$ |^```)");
    private static final Pattern PROGRAM = Pattern.compile("```java\n([^`]*)```\\s*```text\n([^`]*)```");

    private static final List<String> LINKS = List.of("rook", "examples");

    @TempDir
    Path folder;

    @BeforeEach
    void standInForAClone() throws IOException {
        for (String name : LINKS) {
            Files.createSymbolicLink(folder.resolve(name), Result.ROOT.resolve(name));
        }
    }

    /** JUnit would remove them too, but warns of a link that leads out of its folder. */
    @AfterEach
    void removeLinks() throws IOException {
        for (String name : LINKS) {
            Files.delete(folder.resolve(name));
        }
    }

    @TestFactory
    @Tag("slow")
    List<DynamicTest> examplesPrintWhatIsShown() throws Exception {
        Result.assumeAllLanguages(folder);
        Result.assumeSandbox(folder);
        StringBuilder manual = new StringBuilder(Files.readString(Result.ROOT.resolve("README.md")));
        try (Stream<Path> pages = Files.list(Result.ROOT.resolve("docs"))) {
            for (Path page : pages.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                manual.append(Files.readString(page));
            }
        }
        List<DynamicTest> tests = new ArrayList<>();
        for (Matcher found = COMMAND.matcher(manual); found.find(); ) {
            tests.add(prints(found.group(1), found.group(2)));
        }
        for (Matcher found = PROGRAM.matcher(manual); found.find(); ) {
            String run = "java -p \"$ROOT/core/target/classes\" --add-modules dev.rooksight Demo.java";
            tests.add(prints("cat > Demo.java <<'END'\n" + found.group(1) + "END\n" + run, found.group(2)));
        }
        assertThat(tests).hasSizeGreaterThan(10);
        return tests;
    }

    private DynamicTest prints(String script, String output) {
        return dynamicTest(
                script,
                () -> assertThat(Result.ofScript(folder, "exec 2>&1\n" + script).out())
                        .as(script)
                        .isEqualTo(output));
    }

    @Test
    void thePictureIsCurrent() throws Exception {
        assertThat(Result.ROOT.resolve("docs/example-3.svg"))
                .hasContent(Result.ofScript(folder, "./rook explain examples/example-3.txt --format svg")
                        .out());
    }

    @Test
    void theSampleReportIsCurrent() throws Exception {
        assertThat(Result.ROOT.resolve("docs/report.html"))
                .as("the page and its screenshot, which docs/screenshot makes anew")
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(Result.ofScript(
                                folder, "cd examples/solutions; \"$ROOT/rook\" check Attempt.java --format html")
                        .out());
    }

    @Test
    void theJunitExampleIsTheOneThatRuns() throws IOException {
        String example =
                Files.readString(Result.ROOT.resolve("examples/junit/src/test/java/example/SolutionTest.java"));
        assertThat(Files.readString(Result.ROOT.resolve("docs/library.md")))
                .contains(example.substring(example.indexOf("import")));
    }

    @Test
    void theReadmesSolutionIsTheLibrarys() throws IOException {
        String source = Files.readString(Result.ROOT.resolve("core/src/main/java/dev/rooksight/RookCaptures.java"));
        assertThat(source).contains(block("README.md", "java", "countPlainly").replaceAll("(?m)^(?=.)", "    "));
    }

    @Test
    void theReadmesFirstCommandsGiveAPage() throws Exception {
        assertThat(Result.ofScript(
                                folder, block("README.md", "sh", "rook start").replaceAll("(?m)^mvn .*", ""))
                        .code())
                .isEqualTo(1);
        assertThat(folder.resolve("report.html")).content().contains("not written yet");
    }

    /** The student's folder has the two files that they were given, and no launcher. */
    @Test
    @Tag("slow")
    void theReadmeLeadsFromAnExerciseToItsMarks() throws Exception {
        Result.assumeInstalled(folder, "python3");
        Files.createDirectory(folder.resolve("gap"));
        Files.writeString(folder.resolve("gap/exercise.yaml"), block("README.md", "yaml", "title:"));
        Files.writeString(folder.resolve("gap/model.py"), block("README.md", "python", "largestGap"));
        Files.writeString(folder.resolve("worksheet.csv"), """
                Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
                Participant 1,Ada,Submitted for grading,,10.00,Yes,-
                Participant 2,Ben,Submitted for grading,,10.00,Yes,-
                """);
        Result result = Result.ofScript(
                folder,
                block("README.md", "sh", "rook exercise") + """
                        mkdir Ada_1_assignsubmission_file Ben_2_assignsubmission_file
                        cp gap/model.py Ada_1*; cp gap.zip "$JAR" Ben_2*; cd Ben_2*
                        """ + block("README.md", "sh", "rook.jar") + """
                        rm gap.zip rook.jar; cd ..; jar -cMf download.zip *_assignsubmission_file
                        """
                        + block("README.md", "sh", "rook grade"));
        assertThat(result.out())
                .contains("  java -jar rook.jar check solution.py", "solution.py: WRONG", "not written yet");
        assertThat(folder.resolve("filled.csv"))
                .content()
                .containsPattern("Participant 1.*,\"?10(\\.00)?\\b")
                .containsPattern("Participant 2.*,\"?0(\\.00)?\\b");
        assertThat(List.of(folder.resolve("pages.zip"), folder.resolve("class.html")))
                .allMatch(Files::exists);
    }

    @Test
    @Tag("slow")
    void theAutograderAndTheCiStepWork() throws Exception {
        String autograder = block("docs/teachers.md", "sh", "gradescope").replace("/autograder", "$PWD");
        String step = block("docs/teachers.md", "yaml", "run:").replaceAll("(?s).*run:", "");
        Result result = Result.ofScript(folder, """
                mkdir source submission results src; cp "$JAR" source; cp "$JAR" .
                cp examples/solutions/Attempt.java submission; cp examples/solutions/Attempt.java src/Solution.java
                """ + step + "echo $?\n" + autograder);
        assertThat(result).isEqualTo(new Result(0, "1\n", "rook: src/Solution.java: WRONG, see results.xml.\n"));
        assertThat(folder.resolve("results/results.json")).content().startsWith("{\"score\":60,");
        assertThat(folder.resolve("results.xml")).content().contains("failures=\"1\"");
    }

    @TestFactory
    Stream<DynamicTest> theStudyGuidesSolutionsPass() throws IOException {
        List<MatchResult> solutions = Pattern.compile("```java\n([^`]*)```\\s*```sh\n(./rook check (\\S+)[^`]*)```")
                .matcher(Files.readString(Result.ROOT.resolve("docs/puzzle.md")))
                .results()
                .toList();
        assertThat(solutions).hasSize(4);
        return solutions.stream()
                .map(found -> dynamicTest(found.group(3), () -> {
                    Files.writeString(folder.resolve(found.group(3)), found.group(1));
                    assertThat(Result.ofScript(folder, found.group(2)).out()).startsWith(found.group(3) + ": PASS");
                }));
    }

    /** The first block of code in that language that has these words. */
    private static String block(String page, String language, String words) throws IOException {
        return Pattern.compile("```" + language + "\n([^`]*)```")
                .matcher(Files.readString(Result.ROOT.resolve(page)))
                .results()
                .map(found -> found.group(1))
                .filter(code -> code.contains(words))
                .findFirst()
                .orElseThrow();
    }

    @Test
    @Tag("slow")
    void theAdapterIsTheOneThatRuns() throws Exception {
        Result.assumeInstalled(folder, "ruby");
        assertThat(Result.ROOT.resolve("examples/command/adapter.rb"))
                .hasContent(block("docs/check.md", "ruby", "JSON"));
        String check = block("docs/check.md", "sh", "adapter.rb").strip();
        Result result = Result.ofScript(
                folder,
                "echo 'def num_rook_captures(b) = puts(1) || 1.0' > float.rb\n" + check
                        + " float.rb --size 4x4 --format csv | cut -d, -f2,7");
        assertThat(result.out()).isEqualTo("verdict,mistake\npass,\nwrong,not-an-integer\n");
    }

    @Test
    @Tag("slow")
    void theSampleSolutionsAreWhatTheySay() throws Exception {
        Result.assumeInstalled(folder, "python3 node g++ gcc tsc go rustc");
        Result result = Result.ofScript(folder, "./rook check examples/solutions --format csv | cut -d, -f1,2,7");
        assertThat(result.out().replace("examples/solutions/", "")).isEqualTo("""
                file,verdict,mistake
                Attempt.java,wrong,stops-short-of-edge
                Right.java,pass,
                inner_break.py,wrong,
                overrun.cpp,crash,reads-off-board
                replace.js,wrong,
                right.c,pass,
                right.cpp,pass,
                right.go,pass,
                right.js,pass,
                right.py,pass,
                right.rs,pass,
                right.ts,pass,
                slices.py,wrong,wraps-around
                tally.js,wrong,keeps-state
                """);
        assertThat(result.err()).startsWith("Summary: 8 of 14 passed\n");
    }
}
