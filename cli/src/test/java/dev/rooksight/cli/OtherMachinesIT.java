package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each stands in for a machine on which something is installed, and does not work. */
@EnabledOnOs(OS.LINUX)
class OtherMachinesIT {
    private static final String TOOLS = """
            mkdir bin; PATH=$PWD/bin:$PATH; unset JAVA_HOME; cp "$ROOT"/examples/solutions/[Rr]ight.* .
            fake() { printf '#!/bin/bash\\n%s\\n' "$2" > "bin/$1"; chmod +x "bin/$1"; }
            rook() { java -jar "$JAR" "$@" --size 2x2; }
            """;

    @TempDir
    Path folder;

    private Result run(String script) throws Exception {
        Result.assumeInstalled(folder, "python3 node gcc");
        return Result.ofScript(folder, TOOLS + script);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo Unable to locate a Java Runtime. >&2; exit 1 | does not run
            echo java version \\"1.8.0_392\\" >&2 | too old
            echo openjdk version \\"11.0.2\\" >&2 | too old
            """)
    void theLauncherSaysWhichJavaToInstall(String java, String words) throws Exception {
        Result result = run("fake java '" + java + "'; \"$ROOT/rook\" check Right.java");
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains(words, "Install a JDK");
    }

    @ParameterizedTest
    @CsvSource({"py, python3 python py", "js, node nodejs", "ts, tsc", "c, gcc", "cpp, g++", "go, go", "rs, rustc"})
    void aToolchainThatDoesNotRunIsNoWrongSolution(String extension, String programs) throws Exception {
        Result result = run("unset CC CXX; for name in " + programs
                + "; do fake $name 'echo No developer tools >&2; exit 1'; done\n" + "rook check --format json right."
                + extension);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).contains("unrunnable", "does not run. Install it with", "No developer tools");
    }

    @Test
    void anotherPythonIsTried() throws Exception {
        assertThat(run("""
                        ln -s "$(python3 -c 'import sys; print(sys.executable)')" bin/python
                        fake python3 'exit 49'; rook check right.py
                        """).out()).startsWith("right.py: PASS");
    }

    @Test
    @Tag("slow")
    void aSanitizerThatHangsIsLeftOut() throws Exception {
        Result result = run("""
                echo '__attribute__((constructor)) static void hang(void) { for (;;) {} }' > hang.c
                fake hanging "[[ \\$* != *-fsanitize=* ]] || set -- \\"\\$@\\" $PWD/hang.c; exec gcc \\"\\$@\\""
                CC=hanging rook check right.c --format json
                """);
        assertThat(result.out()).contains("\"verdict\":\"pass\"", "without the address sanitizer");
    }

    @Test
    void rustHasTheNewestEditionOfItsCompiler() throws Exception {
        Result.assumeInstalled(folder, "rustc");
        Result result = run("""
                echo 'pub fn f(x: Option<i32>) { if let Some(y) = x && y > 0 {} }' | tee chain.rs >> right.rs
                rustc --edition 2024 --crate-type lib chain.rs; echo $?
                rook check right.rs > /dev/null; echo $?
                """);
        assertThat(result.out()).isIn("0\n0\n", "1\n1\n");
    }

    @Test
    void whatAFilesOwnTestPrintsIsNoBoards() throws Exception {
        Result result = run("""
                echo 'function numRookCaptures(b) { console.log("in" + "side"); return 9; }
                console.log("out" + "side", numRookCaptures([]));' > a.js; rook check a.js --no-locate
                """);
        assertThat(result.out()).containsOnlyOnce("inside").doesNotContain("outside");
    }
}
