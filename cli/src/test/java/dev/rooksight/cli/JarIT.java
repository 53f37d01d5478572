package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.run.Languages;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: heaps, pipes, signals, locales, and the launcher. */
@EnabledOnOs(OS.LINUX)
class JarIT {
    @TempDir
    Path folder;

    private Result run(String script) throws Exception {
        return Result.ofScript(folder, "rook() { java -Xmx64m -jar \"$JAR\" \"$@\"; }\n" + script);
    }

    /** A student has no launcher, and nothing named rook on their path. */
    @Test
    void theCommandsThatTheJarSuggestsCanBePasted() throws Exception {
        Result result = Result.ofScript(folder, """
                mkdir 'my tools'; cp "$JAR" 'my tools'
                suggested() { java -jar 'my tools/rook.jar' "$@" 2>&1 | grep -m 1 '^  .*\\(rook\\|rook.jar.\\) [sc]'; }
                eval "$(suggested --help)" > /dev/null; ls *.java; rm Solution.java
                eval "$(suggested check)" > /dev/null; ls *.java
                eval "$(suggested start -o Flip.java --exercise flip)" | head -n 1
                java -jar 'my tools/rook.jar' check --colour 2>&1 | tail -n 1
                """);
        assertThat(result.out()).isEqualTo("""
                Solution.java
                Solution.java
                Flip.java: WRONG
                Try 'java -jar 'my tools/rook.jar' check --help'.
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            yes '8/3p4/3R3p/8/8/3p4/8/8 w - - 0 1' | 1000000
            yes $'Rp.\\n...\\n' | 3000000
            yes '[["R","p"],[".","."]]' | 1000000
            { printf '['; yes '[["R","p"],[".","."]],'; } | 1000000
            """)
    @Tag("slow")
    void aMillionBoardsFitASmallHeap(String source, int lines) throws Exception {
        String joined = source.startsWith("{") ? " | { tr -d '\\n'; echo ']'; }" : "";
        Result result = run(source + " | head -n " + lines + joined + " | rook count | uniq -c");
        assertThat(result.out()).matches(" *1000000 [13]\n");
        assertThat(result.err()).doesNotContain("rook");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            echo 99999999999999999999/R9999999999999999999 w @ 16,384
            yes 16384/ | head -n 20000 | tr -d '\\n' @ 16,384
            head -c 1000000 /dev/zero | tr '\\0' '[' @ 64
            head -c 150000000 /dev/zero | tr '\\0' . @ 16,384
            head -c 150000000 /dev/zero | tr '\\0' x @ 16,384
            { printf '[['; yes '".",' | tr -d '\\n'; } | head -c 150000000 @ 16,384
            yes R. | head -n 20000 @ 16,384
            head -c 150000000 /dev/zero @ binary
            cat "$JAR" @ binary
            yes 16000/ | head -n 16000 | tr -d '\\n' | sed 's/$/R15999/' @ -Xmx
            """)
    @Tag("slow")
    void aRefusalIsShortAndFitsASmallHeap(String source, String words) throws Exception {
        Result result = run("{ " + source + "; } 2>/dev/null | rook count");
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(words).hasLineCount(1).hasSizeLessThan(250);
    }

    /** Each answer is read before the next board is written, so one that comes late never comes. */
    @Test
    void aGridOnAnOpenPipeIsAnsweredAtItsBlankLine() throws Exception {
        Result result = run("""
                mkfifo in out; rook count < in > out & exec 3> in 4< out
                for grid in 'Rp\\n..' 'Rp\\np.' 'R.\\n..'; do
                    printf "$grid\\n\\n" >&3; read -r -t 60 answer <&4; echo "$answer"
                done
                echo 8/8/8/8/8/8/8/Rp6 >&3; exec 3>&-; cat <&4
                """);
        assertThat(result.out()).isEqualTo("1\n2\n0\n");
        assertThat(result.err()).contains("line 10: passed over this board").hasLineCount(1);
    }

    @Test
    void aClosedPipeIsQuietAndAFullDiskIsNot() throws Exception {
        assertThat(run("rook generate --count 99999999999 --size 1x1 | head -n 1; echo ${PIPESTATUS[0]}"))
                .isEqualTo(new Result(0, "[[\"R\"]]\n0\n", ""));
        Result full = run("rook count --board Rp/2 > /dev/full");
        assertThat(full.code()).isEqualTo(2);
        assertThat(full.err()).contains("cannot write to standard output: No space left");
    }

    @ParameterizedTest
    @ValueSource(strings = {"LC_ALL=C", "LANG=en_US.ISO-8859-1", "LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX"})
    @Tag("slow")
    void theLauncherTakesAnyNameUnderAnyLocale(String locale) throws Exception {
        Result result = run("unset LC_ALL LC_CTYPE; export " + locale + "\n" + """
                rook() { "$ROOT/rook" "$@"; }; mkdir 作业; cd 作业
                rook count --board $'♖♟\\n··'
                cp "$ROOT/examples/example-1.txt" 棋盘.txt; rook count 棋盘.txt -o 答案.txt; cat 答案.txt
                sed 's/Solution/题解/' "$ROOT/examples/solutions/Attempt.java" > 车.java
                rook check . --format csv | cut -d, -f1,2,7
                rook grade --single . --format csv | cut -d, -f1-4 | tail -n 1
                """);
        assertThat(result.out())
                .isEqualTo("1\n3\nfile,verdict,mistake\n./车.java,wrong,stops-short-of-edge\n作业,车.java,wrong,60\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"rook count 棋盘.txt", "cd class/王; rook count a.py", "rook grade class --no-sandbox -o marks.csv"
            })
    void theJarAloneSaysWhichLocaleToSet(String command) throws Exception {
        Result result = run("mkdir -p class/{al,王}; touch class/{al,王}/a.py; " + command);
        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err().lines().filter(line -> !line.contains("review al")))
                .singleElement()
                .asString()
                .endsWith("Set LC_ALL=C.UTF-8");
    }

    @Test
    void aMissingInterpreterIsNamed() throws Exception {
        Result result = run("java=$(command -v java); PATH=/none \"$java\" -jar \"$JAR\" check --format json "
                + "\"$ROOT\"/examples/solutions/right.{py,js,cpp}");
        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out())
                .containsSubsequence("unrunnable", "python3", "unrunnable", "node", "unrunnable", "g++");
    }

    @Test
    void aBrokenInterpreterIsNotTheSolutionsFault() throws Exception {
        Result result = run("""
                mkdir bin; printf '#!/bin/sh\\necho "libpython: cannot open" >&2; exit 1\\n' > bin/python; chmod +x bin/python
                java=$(command -v java); PATH=$PWD/bin "$java" -jar "$JAR" check "$ROOT/examples/solutions/right.py"
                """);
        assertThat(result.out()).contains("UNRUNNABLE", "libpython: cannot open");
    }

    @Test
    void aMissingToolchainIsNamedWithHowToGetIt() throws Exception {
        Result result = run("""
                java=$(command -v java); PATH=/none "$java" -jar "$JAR" check --format json "$ROOT"/examples/solutions/right.*
                """);
        assertThat(result.out().lines())
                .hasSize(Languages.ALL.size() - 1)
                .allMatch(line -> line.matches(".*unrunnable.*needs \\S+, which was not found.*'apt install .*"));
    }

    @Test
    @Tag("slow")
    void theTemporaryFolderIsHonouredAndNamed() throws Exception {
        Result.assumeAllLanguages(folder);
        Result result = run("""
                export TMPDIR="$PWD/my tmp"; mkdir "$TMPDIR"; echo '{"type": "module"}' > package.json
                rook check --board R/1 --command pwd --format json | grep -c 'my tmp/rook-'
                rook check --size 3x3 "$ROOT"/examples/solutions/{Right.java,right.js,right.py} | tail -n 1
                rook check --board R7/8/8/8/8/8/8/8 "$ROOT/examples/solutions/right.cpp" | grep -c PASS
                rook check --command 'echo "No space left on device" >&2; exit 1' | grep -c CRASH
                (ulimit -f 16; rook check "$ROOT/examples/solutions/Right.java"); echo $?; ls "$TMPDIR"
                """);
        assertThat(result.out()).isEqualTo("1\nSummary: 3 of 3 passed\n1\n1\n2\n");
        assertThat(result.err().lines()).hasSize(1).allMatch(line -> line.matches(".*temporary folder .*/my tmp: .*"));
    }

    @Test
    @Tag("slow")
    void aLargeFolderTakesTheMemoryOfASmallOne() throws Exception {
        Result result = run("""
                for count in 10 100; do
                    mkdir $count; for n in $(seq $count); do cp "$ROOT/examples/solutions/Right.java" $count/$n.java; done
                    "$ROOT/rook" check --size 2x2 $count > /dev/null &
                    for _ in $(seq 1200); do now=$(grep VmHWM /proc/$!/status) || break; peak=$now; sleep 0.1; done
                    wait $! && echo $peak | tr -dc '0-9\\n'
                done
                """);
        int[] kilobytes = result.out().lines().mapToInt(Integer::parseInt).toArray();
        assertThat(kilobytes).hasSize(2);
        assertThat(kilobytes[1]).isLessThan(kilobytes[0] * 3 / 2);
    }

    @Test
    @Tag("slow")
    void withNoSandboxAStudentsCompilerIsStillAProcessOfItsOwn() throws Exception {
        Result result = run("""
                mkdir class; cp "$ROOT/examples/solutions/Right.java" class/z.java
                { echo 'static final String s0 = "x";'
                    for n in $(seq 40); do echo "static final String s$n = s$((n - 1)) + s$((n - 1));"; done
                    echo 'int numRookCaptures(char[][] b) { return s40.length(); }'; } > class/a.java
                export JAVA_TOOL_OPTIONS='-XX:+UseG1GC -XX:+ExitOnOutOfMemoryError'
                rook grade class --no-sandbox --size 2x2 --format json | grep -oE '"(score|review)":\\w+' | xargs
                """);
        assertThat(result.out()).isEqualTo("score:0 review:true score:100 review:false\n");
    }

    @Test
    void aLogThatTheShellAppendsToIsKept() throws Exception {
        assertThat(run("""
                echo before > log
                rook count --board Rp/2 -o /dev/stderr 2>> log
                rook count --board Rp/p1 -o /dev/fd/1 >> log
                rook count --board R1/2 -o /dev/fd/5 5>> log
                echo after >> log; cat log
                """).out()).isEqualTo("before\n1\n2\n0\nafter\n");
    }

    /** Root may write anywhere, so as root this runs as nobody. */
    @Test
    void whatIsReadOnlyIsLeftAlone() throws Exception {
        Result result = run("""
                mkdir -p cli/target cli/src/main; cp "$ROOT/rook" .; cp "$JAR" cli/target; touch -d yesterday cli/target/rook.jar
                echo kept > locked; chmod -R a+rX,a-w .
                as=; [ "$(id -u)" != 0 ] || as='setpriv --reuid=65534 --regid=65534 --clear-groups'
                $as ./rook count --board Rp/2; $as ./rook count --board Rp/2 -o locked; cat locked; chmod -R u+w .
                """);
        assertThat(result.out()).isEqualTo("1\nkept\n");
        assertThat(result.err()).isEqualTo("rook: error: cannot write locked: permission denied\n");
    }

    @Test
    void beingStoppedLeavesNothingBehind() throws Exception {
        Result result = run("""
                mkdir tmp
                java -Djava.io.tmpdir="$PWD/tmp" -jar "$JAR" check --timeout 600 \\
                    --command "setsid sleep 600 & echo \\$! > '$PWD/pid'; wait" &
                for _ in $(seq 600); do [ -s pid ] || sleep 0.1; done
                kill -TERM $!; wait $!
                ls tmp; cat "/proc/$(cat pid)/cmdline" 2>/dev/null; echo done
                """);
        assertThat(result.out()).isEqualTo("done\n");
    }

    @Test
    void theLauncherWorksThroughLinksAndSpaces() throws Exception {
        assertThat(run("""
                mkdir -p 'a b/cli/target' bin; cp "$ROOT/rook" 'a b'; cp "$JAR" 'a b/cli/target'
                ln -s '../a b/rook' bin/first; ln -s "$PWD/bin/first" second
                ./second count --board '[[R, p]]'
                """)).isEqualTo(new Result(0, "1\n", ""));
    }

    /** The runs that list its classes fail silently, and then rook only starts more slowly. */
    @Test
    @Tag("slow")
    void theLaunchersArchiveHoldsTheReaderAndTheChecker() throws Exception {
        Result result = run("""
                mkdir -p cli/target; cp -r "$ROOT/rook" "$ROOT/examples" .; cp "$JAR" cli/target
                export JAVA_OPTS=-Xlog:class+load
                { ./rook count --board Rp/2; ./rook check examples/solutions/Attempt.java; } | grep 'shared objects'
                """);
        assertThat(result.out()).contains("fen.Placement ", "grid.Grid ", "diagnose.Checker ");
    }

    @Test
    void theLauncherRebuildsAStaleJarAndSaysWhatIsMissing() throws Exception {
        Result result = run("""
                mkdir -p cli/target cli/src/main bin; cp "$ROOT/rook" .; cp "$JAR" cli/target
                touch -d yesterday cli/target/rook.jar
                for tool in find mkdir touch cat ls; do ln -s "$(command -v $tool)" bin; done
                unset JAVA_HOME; PATH=$PWD/bin ./rook
                ln -s "$(command -v java)" bin; PATH=$PWD/bin ./rook
                printf '#!/bin/sh\\necho noise; echo built >> builds\\n' > bin/mvn; chmod +x bin/mvn
                PATH=$PWD/bin ./rook count --board Rp/2; PATH=$PWD/bin ./rook count --board Rp/2; cat builds
                rm -r bin
                """);
        assertThat(result.err()).containsSubsequence("Install a JDK", "Install Maven", "building");
        assertThat(result.out()).isEqualTo("1\n1\nbuilt\n");
    }
}
