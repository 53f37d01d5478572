package dev.rooksight.run.language.go;

import static dev.rooksight.run.Rewriting.assertLines;
import static dev.rooksight.run.Rewriting.text;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoSourceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            func f() {} | package solution; func f() {}
            //go:build x\\npackage main\\nfunc main() {\\n}\\nvar a int | package solution;\\n\\n\\n\\nvar a int
            func TestF(t *testing.T) {}\\nfunc f() {} | package solution;\\nfunc f() {}
            """)
    void putsAFileInThePackageWithoutItsTests(String source, String expected) {
        assertLines(GoSource.inPackage(text(source)).text(), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            import "os"\\nvar a = "os" | \\nvar a = "os"
            import (\\n"fmt"\\nsystem "os"\\n) | import (\\n"fmt"\\n\\n)
            """)
    void dropsAnImport(String source, String expected) {
        assertLines(
                GoSource.withoutImports(GoSource.of(text(source)), "os"::equals).text(), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            func solve(b [][]byte) int {} | solve
            func (s *Other) solve() {}\\nfunc (Solution) solve() {} | new(Solution).solve new(Other).solve
            func Solve() {}\\nvar solve = func() {} | solve Solve
            """)
    void findsTheMethod(String source, String expected) {
        assertThat(GoSource.definitions(text(source), "solve")).containsExactly(expected.split(" ", -1));
    }
}
