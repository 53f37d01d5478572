package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The search for the faulty lines, as the command offers it. */
@EnabledOnOs(OS.LINUX)
class LocateIT {
    /** The fault of {@code s.py} is on line 4. A small board is quick to check. */
    private static final String TOOLS = """
            mkdir tmp; export TMPDIR=$PWD/tmp
            rook() { java -jar "$JAR" "$@" --size 4x4; }
            await() { for _ in $(seq 600); do eval "$1" && return; sleep 0.1; done; echo "never: $1"; }
            cat > s.py <<'END'
            def numRookCaptures(board):  # é
                lines = [''.join(line).replace('.', '') for line in board + list(zip(*board))]
                count = sum('Rp' in line for line in lines)
                return count - sum('pR' in line for line in lines)
            END
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void needPython() throws Exception {
        Result.assumeInstalled(folder, "python3 patch");
    }

    private String run(String script) throws Exception {
        return Result.ofScript(folder, "exec 2>&1\n" + TOOLS + script).out();
    }

    @Test
    void theLineIsQuotedAndTheEditWithheld() throws Exception {
        assertThat(run("cp s.py before; rook check s.py; cmp s.py before; ls tmp"))
                .endsWith("""
                        A small change to line 4 makes it pass.
                              4 | return count - sum('pR' in line for line in lines)
                        """)
                .doesNotContain("count +");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "true",
                "sed -i 's/$/\\r/' s.py",
                "truncate -s -1 s.py",
                "sed -i '1s/^/\\xef\\xbb\\xbf/; 1s/ *#.*//; 2{N;s/\\n */; /}' s.py"
            })
    void patchAppliesTheFixHoweverTheFileWasSaved(String saving) throws Exception {
        assertThat(run(saving + """

                        rook check s.py --show-fix --format json |
                            python3 -c 'import json, sys; sys.stdout.buffer.write(json.load(sys.stdin.buffer)["fix"].encode())' > fix
                        patch --binary --fuzz 0 s.py fix && rook check s.py
                        """)).startsWith("patching file s.py\ns.py: PASS");
    }

    @Test
    void severalSolutionsAreSearchedOnlyWhenAsked() throws Exception {
        assertThat(run("""
                        cp s.py t.py
                        for options in 's.py t.py' 's.py t.py --locate' 's.py --no-locate'; do
                            rook check $options --format json 2> /dev/null | grep -o '"located":[^,]*' | xargs
                        done
                        rook check s.py --no-locate --show-fix
                        """))
                .startsWith("located:null located:null\nlocated:[4] located:[4]\nlocated:null\n")
                .contains("leave out --no-locate");
    }

    @Test
    @Tag("slow")
    void aNotebookIsSearchedInTheSandboxForItsFeedbackPage() throws Exception {
        Result.assumeSandbox(folder);
        assertThat(run("""
                        mkdir class
                        python3 -c 'import json; print(json.dumps({"cells": [{"cell_type": "code",
                            "source": open("s.py", encoding="utf-8").read()}]}))' > class/ada.ipynb
                        rook grade class --sandbox --feedback pages -o marks.csv; cat pages/*
                        """))
                .containsPattern("A small change to line \\d+ makes it pass.</h2><pre>[^<]*return count - sum")
                .doesNotContain("count + sum");
    }

    @Test
    @Tag("slow")
    void aLongMethodOrALongCommentIsSearchedInASmallHeap() throws Exception {
        assertThat(run("""
                { sed 's/return/v0 =/' s.py; for n in $(seq 800); do echo "    v$n = v$((n / 2)) + 1"; done; echo '    return v0'; } > long.py
                { cat s.py; for n in $(seq 1500); do echo "# $n: a remark that goes on and on, for most of the width of a page"; done; } > remarks.py
                for file in long.py remarks.py; do java -Xmx64m -jar "$JAR" check $file --size 4x4 --timeout 20 | grep 'small change'; done
                """))
                .isEqualTo("A small change to line 4 makes it pass.\nA small change to line 4 makes it pass.\n");
    }

    /** Under the search's driver this solution waits for ever, so the search cannot end by itself. */
    @Test
    @Tag("slow")
    void theReportComesFirstAndASaveOrCtrlCEndsTheSearch() throws Exception {
        assertThat(run("""
                        cat >> s.py <<END
                        import os, sys, time
                        if any('candidates' in name for name in sys.modules):
                            open('$PWD/%d.pid' % os.getpid(), 'w').close()
                            time.sleep(600)
                        END
                        java -jar "$JAR" check s.py --size 4x4 --timeout 600 --no-sandbox --watch > out 2> /dev/null &
                        await 'ls *.pid &> /dev/null'; grep -c WRONG out
                        first=$(ls *.pid); echo '# saved' >> s.py
                        await '[ $(grep -c WRONG out) = 2 ] && [ "$(ls *.pid)" != "$first" ]'
                        kill $!; wait $!
                        for pid in *.pid; do [ -e "/proc/${pid%.pid}" ] && echo 'still running'; done
                        ls tmp; grep -c 'small change' out
                        """)).isEqualTo("1\n0\n");
    }
}
