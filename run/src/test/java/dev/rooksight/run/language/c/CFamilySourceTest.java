package dev.rooksight.run.language.c;

import static dev.rooksight.run.Rewriting.assertLines;
import static dev.rooksight.run.Rewriting.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.run.source.Code;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CFamilySourceTest {
    private static CFamilySource of(String source) {
        return new CFamilySource(new Code(text(source)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int solve(char** b) {} | solve
            class Other { int solve(B b) {} }; class Solution { int solve(B b) {} }; | Solution().solve Other().solve
            namespace a { struct S { int Solve(B b) {} }; } | a::S().Solve
            int Solution::solve(B b) { return 0; } | Solution().solve
            """)
    void findsHowToCallTheMethod(String source, String expected) {
        assertThat(of(source).calls("solve")).containsExactly(expected.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int a;\\nint main() {\\n}\\nint b; | int a;\\n\\n\\nint b;
            int main() {\\n#endif\\n} | \\n#endif
            int domain() {} | int domain() {}
            """)
    void dropsMain(String source, String expected) {
        assertLines(of(source).withoutMain().code().text(), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int a;\\nint b;\\nint c; | int a;\\n\\nint c;
            TEST(a) {\\nx;\\n}\\nint c; | \\n\\n\\nint c;
            """)
    void dropsTheDeclarationOnLine2(String source, String expected) {
        assertLines(of(source).withoutLines(List.of(2)).code().text(), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#include <vector>` | `#include <vector>`
            \\n#include "a.h"\\nx | \\n#if __has_include("a.h")\\n#include "a.h"\\n#endif\\n#line 2\\n\\nx
            """)
    void makesOtherHeadersOptional(String source, String expected) {
        assertLines(of(source).withOptionalHeaders().text(), expected);
    }
}
