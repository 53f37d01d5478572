package dev.rooksight.run.language.java;

import static dev.rooksight.run.Rewriting.assertLines;
import static dev.rooksight.run.Rewriting.text;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaSourceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            class A {} | `` | class A {}
            package a.b;\\nclass A {} | a.b | package a.b;\\nclass A {}
            package 999-rook;\\nclass A {} | `` | \\nclass A {}
            import x.Y;\\nint solve(char[][] b) {} | `` | import x.Y; class Solution {\\nint solve(char[][] b) {}\\n}
            class Solution {}\\nint solve(char[][] b) {} | `` | class Main { class Solution {}\\nint solve(char[][] b) {}\\n}
            """)
    void addsWhatTheSiteSupplies(String source, String name, String expected) {
        JavaSource completed = JavaSource.complete(text(source), "solve");
        assertThat(completed.packageName()).isEqualTo(name);
        assertThat(completed.text()).contains("import java.util.*;");
        assertLines(completed.text().replaceAll("import (module )?java[^;]*;|\f", ""), expected);
    }
}
