package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code check --watch}, in a process of its own, while a script saves as editors do. */
@EnabledOnOs(OS.LINUX)
class WatchIT {
    /** {@code await} gives up after a minute, and {@code solution} prints a method with that body. */
    private static final String TOOLS = """
            mkdir tmp; export TMPDIR=$PWD/tmp
            await() { for _ in $(seq 600); do eval "$1" && return; sleep 0.1; done; echo "never: $1"; }
            reports() { await "[ \\$(wc -l < out) -ge $1 ]"; }
            solution() { echo "int numRookCaptures(char[][] b) throws Exception { $1 }"; }
            watch() { : > out; java -jar "$JAR" check --watch --board Rp/2 "$@" > out & }
            """;

    @TempDir
    Path folder;

    @Test
    void everyKindOfSaveIsCheckedOnceAndAStaleCheckIsCancelled() throws Exception {
        Result result = Result.ofScript(folder, TOOLS + """
                solution 'return 5;' > S.java; watch S.java --format json --timeout 600; reports 1
                solution 'return' > S.java; reports 2
                helper() { mkdir -p util; echo "package util; public class Helper { public static int N = $1; }" > util/Helper.java; }
                solution 'return util.Helper.N;' > new; helper 6
                mv new S.java; reports 3
                echo 'class Other {}' > Other.java; echo > notes.txt; sleep 0.3
                helper 7; reports 4
                rm S.java; reports 5
                solution "new java.io.File(\\"$PWD/\\" + ProcessHandle.current().pid() + \\".pid\\").createNewFile();
                    while (true) {}" > S.java
                await '[ -e *.pid ]'
                solution 'return 1;' > S.java; reports 6
                [ -e "/proc/$(basename *.pid .pid)" ] && echo 'still running'
                kill $!; wait $!; ls tmp
                grep -oE '"(verdict|actual)":[^,]*' out | cut -d: -f2 | tr -d '"' | xargs
                """);
        assertThat(result.out()).isEqualTo("wrong 5 unrunnable null wrong 6 wrong 7 unrunnable null pass 1\n");
    }

    @Test
    void thePageIsRewritten() throws Exception {
        Result result = Result.ofScript(folder, TOOLS + """
                solution 'return 5;' > S.java; watch S.java -o page.html; await 'grep -qs "answered 5" page.html'
                solution 'return 6;' > S.java; await 'grep -q "answered 6" page.html'
                kill $!; wait $!; grep -c '<article ' page.html
                """);
        assertThat(result.out()).isEqualTo("1\n");
        assertThat(result.err()).contains("S.java: WRONG, see page.html");
    }

    /** A script's background job ignores SIGINT, and so would all that it starts. At a terminal nothing does. */
    @Test
    void aTerminalIsRedrawnAndCtrlCEndsIt() throws Exception {
        Result result = Result.ofScript(folder, TOOLS + """
                solution 'return 5;' > S.java; : > out
                { await 'grep -q Watching out'; solution 'return 6;' > S.java
                    await '[ $(grep -c Watching out) = 2 ]'; printf '\\003'; } |
                    TERM=xterm script -qefc 'exec env --default-signal=INT java -jar "$JAR" check --watch --board Rp/2 S.java' /dev/null > out
                echo $?; cat out
                """);
        assertThat(result.out())
                .startsWith("130\n")
                .containsSubsequence("\033[2J", "answered 5", "\033[2J", "answered 6");
    }
}
