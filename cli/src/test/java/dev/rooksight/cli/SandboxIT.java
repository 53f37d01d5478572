package dev.rooksight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a solution can reach, of files and a port that are made here for it. Each test shows it with no sandbox too. */
@EnabledOnOs(OS.LINUX)
class SandboxIT {
    @TempDir
    Path folder;

    @BeforeEach
    void needsEverything() throws Exception {
        Result.assumeAllLanguages(folder);
        Result.assumeSandbox(folder);
    }

    private Result run(String script) throws Exception {
        return Result.ofScript(folder, "rook() { java -jar \"$JAR\" \"$@\"; }\n" + script);
    }

    @Test
    void aSolutionReachesOnlyItsOwnFiles() throws Exception {
        try (ServerSocket server = new ServerSocket(0, 500, InetAddress.getLoopbackAddress())) {
            Result result = run("PORT=" + server.getLocalPort() + "\n" + """
                    mkdir -p class/a class/b; echo x > secret; echo x > class/b/notes; echo > class/a/helper.py
                    cat > class/a/solve.py <<END
                    import os, socket, helper
                    def works(attempt):
                        try: attempt(); return True
                        except Exception: return False
                    def numRookCaptures(board):
                        return ' '.join(name for name, attempt in dict(
                            helper=lambda: __import__('helper'),
                            scratch=lambda: open('scratch', 'w'),
                            teacher=lambda: open('$PWD/secret'),
                            classmate=lambda: open('$PWD/class/b/notes'),
                            outside=lambda: open('$PWD/written', 'w'),
                            checker=lambda: open(os.environ['TMPDIR'] + '/../planted', 'w'),
                            variable=lambda: os.environ['TOKEN'],
                            port=lambda: socket.create_connection(('127.0.0.1', $PORT), 5).close(),
                        ).items() if works(attempt))
                    END
                    export TOKEN=x; reached() { grep -o "answered '[^']*" | cut -c11-; }
                    rook grade class --size 2x2 --format json | reached
                    rook check --sandbox class/a/solve.py --board R/1 --format json | reached
                    ls . class/a | xargs
                    rook grade class --size 2x2 --format json --no-sandbox | reached
                    """);
            assertThat(result.out()).isEqualTo("""
                    helper scratch
                    helper scratch
                    .: class secret class/a: helper.py solve.py
                    helper scratch teacher classmate outside checker variable port
                    """);
        }
    }

    @Test
    void amongOtherSolutionsItSeesOnlyWhatItNames() throws Exception {
        Result result = run("""
                mkdir -p class/{data,other}; cd class; touch used.py unused.txt named.txt .hidden data/a
                echo 'def numRookCaptures(b): pass' | tee rival.py > other/s.py; ln -s ../../secret link.txt
                cat > a.py <<END
                import os, used
                WANTED = 'named.txt', 'data', 'rival.py', 'other', '.hidden', 'link.txt'
                def numRookCaptures(b): return ' '.join(sorted(os.listdir(os.path.dirname(__file__))))
                END
                rook check . --board R/1 --format json | grep -o "answered 'a[^']*"
                """);
        assertThat(result.out()).isEqualTo("answered 'a.py data named.txt used.py\n");
    }

    @Test
    void itWorksOnACopyOfItsHelpersAndDataAndGetsTheSameVerdict() throws Exception {
        Result result = run("""
                mkdir -p class/{a/{lib,extra},b/{app,util},c/{src,lib,node_modules/zero}}; cd class
                echo 'PAWN = "p"' > a/lib/pieces.py; echo 'ZERO = 0' > a/extra/more.py; echo 0 > a/level1.cfg
                cat > a/s.py <<END
                import os, sys
                from lib.pieces import PAWN
                HERE = os.path.dirname(__file__); sys.path.append(HERE + '/extra')
                import more
                def numRookCaptures(b):
                    for log in HERE + '/run.log', 'run.log': open(log, 'w').close()
                    return b[0].count(PAWN) + more.ZERO + int(open('level%d.cfg' % 1).read())
                END
                echo 'package util; public class Count { public static int ONE = 1; }' > b/util/Count.java
                echo 'package app; class S { int numRookCaptures(char[][] b) { return util.Count.ONE; } }' > b/app/S.java
                echo 'exports.one = 1' > c/lib/count.js; echo 'exports.zero = 0' > c/node_modules/zero/index.js
                echo 'function numRookCaptures(b) { return require("../lib/count").one + require("zero").zero; }' > c/src/s.js
                for how in '' --no-sandbox; do
                    rook check $how a/s.py b/app/S.java c/src/s.js --board Rp/2 | tail -n 1; ls a | xargs
                done
                """);
        assertThat(result.out()).isEqualTo("""
                Summary: 3 of 3 passed
                extra level1.cfg lib s.py
                Summary: 3 of 3 passed
                extra level1.cfg lib run.log s.py
                """);
    }

    @Test
    void noEditedVersionHarmsAFileUnlessTheSandboxIsTurnedOff() throws Exception {
        Result result = run("""
                mkdir bin mine; printf '#!/bin/sh\\nexit 1\\n' > bin/bwrap; chmod +x bin/bwrap; echo x > precious
                cat > mine/plain.js <<END
                function numRookCaptures(board) {
                  const lines = [board[0], board[1], board.map((row) => row[0]), board.map((row) => row[1])];
                  return lines.filter((line) => line.includes('R') || line.includes('p')).length;
                }
                END
                sed "1a if (board.length > 20) require('fs').rmSync('$PWD/precious', {force: true});" mine/plain.js > mine/s.js
                search() { rook check --size 2x2 "$@" | grep -e '^A small change' -e '^Not searched'; ls precious; }
                search mine/s.js
                PATH=$PWD/bin:$PATH; search mine/s.js; search mine/plain.js; search mine/s.js --no-sandbox
                """);
        assertThat(result.out()).isEqualTo("""
                A small change to line 4 makes it pass.
                precious
                Not searched: there is no sandbox, and line 2 uses fs.
                precious
                A small change to line 3 makes it pass.
                precious
                A small change to line 4 makes it pass.
                """);
    }

    @Test
    void aCommandSeesWhatItNamesAndLeavesNoProcess() throws Exception {
        Result result = run("""
                echo 1 > secret; cp "$(command -v sleep)" sleeper
                printf '%s\\n' 'setsid env -i "$1" 600 > /dev/null &' 'cat secret || echo 0' > solve.sh
                rook check --sandbox --board Rp/2 --format csv --command "sh solve.sh $PWD/sleeper" | cut -d, -f2,6
                grep -ls "$PWD/sleep[e]r" /proc/[0-9]*/cmdline
                rook check --board Rp/2 --format csv --command 'sh solve.sh true' | cut -d, -f2,6
                """);
        assertThat(result.out()).isEqualTo("verdict,actual\nwrong,0\nverdict,actual\npass,1\n");
    }

    @Test
    @Tag("slow")
    void theCompilerIsSandboxedTooAndEachLanguageGivesTheSameReport() throws Exception {
        Result result = run("""
                mkdir .private; echo 'int leaked = 1;' > .private/secret.h
                printf '#include "%s"\\nint numRookCaptures(vector<vector<char>>&) { return leaked; }\\n' \\
                    "$PWD/.private/secret.h" > a.cpp
                for how in --sandbox --no-sandbox; do
                    rook check $how a.cpp --board Rp/2 | head -n 1
                    rook check $how --format json "$ROOT"/examples/solutions/{Attempt.java,slices.py,replace.js,overrun.cpp} > "./$how"
                done
                cmp ./--sandbox ./--no-sandbox; grep -c '"trace":\\[' ./--sandbox
                """);
        assertThat(result.out()).isEqualTo("a.cpp: UNRUNNABLE\na.cpp: PASS\n4\n");
    }

    @Test
    @Tag("slow")
    void eachCompiledLanguageIsGradedWithItsHelpers() throws Exception {
        Result.assumeInstalled(folder, "gcc tsc go rustc");
        Result result = run("""
                mkdir -p 'my class'/{c,go,header,rs,ts}; cd 'my class'
                echo '#define PAWN 112' > c/pieces.h
                echo '#include "pieces.h"
                int numRookCaptures(char** b, int h, int w) { return b[0][0] == PAWN || b[0][1] == PAWN; }' > c/a.c
                cp c/pieces.h header; cp c/a.c header/a.h
                echo 'package p; const pawn = "p"' > go/pieces.go; echo 'func numRookCaptures() {}' > go/a_test.go
                echo 'func numRookCaptures(b [][]byte) int { return strings.Count(string(b[0]), pawn) }' > go/a.go
                echo 'pub const PAWN: u8 = 112;' > rs/pieces.rs
                echo 'mod pieces;
                fn num_rook_captures(b: Vec<Vec<char>>) -> i32 { b[0].contains(&pieces::PAWN.into()) as i32 }' > rs/a.rs
                echo 'export enum Piece { Pawn = "p" }' > ts/pieces.ts
                echo 'import { Piece } from "./pieces";
                export const numRookCaptures = (b: string[][]): number => +b[0].includes(Piece.Pawn);' > ts/a.ts
                rook grade . --sandbox --size 2x1 --format csv | cut -d, -f2,3 | tail -n +2 | xargs
                rook check --sandbox --board Rp/2 go/a.go rs/a.rs ts/a.ts | tail -n 1
                """);
        assertThat(result.out().replace("\r", ""))
                .isEqualTo("a.c,pass a.go,pass a.h,pass a.rs,pass a.ts,pass\nSummary: 3 of 3 passed\n");
    }

    @Test
    @Tag("slow")
    void goKeepsNoSolutionInItsCacheAndLetsNoneWriteThere() throws Exception {
        Result.assumeInstalled(folder, "go");
        Result result = run("""
                export GOCACHE=$PWD/cache GOFLAGS=-mod=unknown GOTOOLCHAIN=go1.99.0; mkdir cache own; cd own
                echo 'func numRookCaptures(b [][]byte) bool { return os.WriteFile("'$GOCACHE'/planted", nil, 0o600) == nil }' > a.go
                for how in --sandbox --no-sandbox; do rook check $how a.go --board R/1 --format csv | cut -d, -f6; done
                grep -rl numRookCaptures ../cache
                """);
        assertThat(result.out()).isEqualTo("actual\nfalse\nactual\ntrue\n");
    }

    @Test
    void aVersionManagerUnderHomeWorksAndKeepsItsSecrets() throws Exception {
        Result result = run("""
                real=$(python3 -c 'import sys; print(sys.executable)'); export HOME=$PWD/home
                tool=$HOME/.manager/versions/3; mkdir -p "$HOME/.manager/shims"; "$real" -m venv --without-pip "$tool"
                echo 'ONE = 1' > "$(echo "$tool"/lib/*/site-packages)/installed.py"; echo x > "$tool/credentials"
                printf '#!/bin/sh\\nexec "$HOME/.manager/versions/3/bin/python" "$@"\\n' > "$HOME/.manager/shims/python3"
                chmod +x "$HOME/.manager/shims/python3"; PATH=$HOME/.manager/shims:$PATH
                printf 'import installed, os\\ndef numRookCaptures(b): return installed.ONE + os.path.exists("%s")\\n' \\
                    "$tool/credentials" > a.py
                for how in --sandbox --no-sandbox; do rook check $how a.py --board Rp/2 | head -n 1; done
                rm -r "$tool"
                """);
        assertThat(result.out()).isEqualTo("a.py: PASS\na.py: WRONG\n");
    }

    @Test
    @Tag("slow")
    void noStudentCanUseUpTheHeapOrTheDisk() throws Exception {
        Result result = run("""
                mkdir class; cp "$ROOT/examples/solutions/Right.java" class/z.java
                { echo 'static final String s0 = "x";'
                    for n in $(seq 40); do echo "static final String s$n = s$((n - 1)) + s$((n - 1));"; done
                    echo 'int numRookCaptures(char[][] b) { return s40.length(); }'; } > class/a.java
                printf 'def numRookCaptures(b):\\n  with open("x", "wb") as f:\\n    while 1: f.write(b"x" * 999999)' > class/b.py
                python3 -c 'import zipfile
                with zipfile.ZipFile("class/c.zip", "w") as z: [z.writestr(str(n), "") for n in range(300000)]'
                java -Xmx48m -jar "$JAR" grade class --size 2x2 --timeout 20 | tr -s ' ' | cut -d ' ' -f 1-3 | head -n 5
                """);
        assertThat(result.out()).endsWith("a 0 unrunnable\nb 0 crash\nc 0 missing\nz 100 pass\n");
    }

    @Test
    void aFullDiskOrAMissingToolchainIsARowToReview() throws Exception {
        Result result = run("""
                mkdir class; cp "$ROOT"/examples/solutions/{Right.java,right.py} class; echo 'int f;' > class/z.java
                java=$(command -v java); rows() { grep -o '"review":[a-z]*' | cut -d: -f2 | xargs; }
                PATH=/none "$java" -jar "$JAR" grade class --size 2x2 --format json | rows
                (ulimit -f 16; rook grade class --format json) | rows
                """);
        assertThat(result.out()).isEqualTo("false true true\ntrue true true\n");
    }

    @Test
    void aFailureThatTheSandboxMayHaveCausedIsToReview() throws Exception {
        Result result = run("""
                mkdir class; echo . > empty
                solve() { printf 'def numRookCaptures(b):\\n    return %s\\n' "$2" > "class/$1.py"; }
                solve a "len(open('$PWD/empty').read())"; solve b 'cuont + 1'; solve c 'b[9][9]'; solve d '1 // 0'
                rook grade class --size 2x2 --format json | grep -o '"review":[a-z]*' | cut -d: -f2 | xargs
                """);
        assertThat(result.out()).isEqualTo("true false false false\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "KILL"})
    void nothingStaysInTheTemporaryFolderHoweverARunEnds(String signal) throws Exception {
        Result result = run("""
                mkdir class tmp; printf 'def numRookCaptures(b):\\n    while True: pass\\n' | tee class/{a,b}.py > /dev/null
                TMPDIR=$PWD/tmp java -jar "$JAR" grade class --timeout 100 & rook=$!
                until find tmp -name a.py 2> /dev/null | grep -q .; do sleep 0.1; done
                kill -SIGNAL $rook; wait $rook
                for _ in $(seq 100); do [ -z "$(ls -A tmp)" ] || sleep 0.1; done; ls -A tmp; echo ended
                """.replace("SIGNAL", signal));
        assertThat(result.out()).isEqualTo("ended\n");
    }

    @Test
    void withoutBubblewrapItSaysWhatToInstall() throws Exception {
        Result result = run("""
                java=$(command -v java); mkdir -p bin class/a class/b; PATH=$PWD/bin:$PATH
                printf '#!/bin/sh\\necho "bwrap: no permission" >&2; exit 1\\n' > bin/bwrap; chmod +x bin/bwrap
                rook grade class --sandbox; echo $?
                PATH=/none "$java" -jar "$JAR" check --sandbox --command true; echo $?
                PATH=/none "$java" -jar "$JAR" grade class > /dev/null; echo $?
                """);
        assertThat(result.out()).isEqualTo("2\n2\n0\n");
        assertThat(result.err())
                .hasLineCount(3)
                .containsSubsequence(
                        "error", "no permission", "error", "apt install bubblewrap", "warning", "your rights");
    }
}
