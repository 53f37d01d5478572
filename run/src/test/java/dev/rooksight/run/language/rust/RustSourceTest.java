package dev.rooksight.run.language.rust;

import static dev.rooksight.run.Rewriting.assertLines;
import static dev.rooksight.run.Rewriting.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.check.rook.RookExercise;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RustSourceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            fn solve(b: B) {}\\nfn main() {\\n}\\nfn other() {} | fn solve(b: B) {}\\n\\n\\nfn other() {}
            fn solve(b: B) {}\\n#[cfg(test)] mod tests { fn t() {} } | fn solve(b: B) {}
            \\n#[cfg(test)] mod tests { fn solve(b: B) {} } | \\nmod tests { fn solve(b: B) {} }
            """)
    void dropsMainAndTheTests(String source, String expected) {
        assertLines(RustSource.alone(RustSource.of(text(source)), "solve").text(), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            struct Solution; | struct Solution;
            use crate::Solution;\\nimpl Solution {} | \\nimpl Solution {}\\npub struct Solution;
            struct Solution; use super::util::f; | struct Solution; use crate::util::f;\\nmod util;
            """)
    void makesACrateOfAFile(String source, String expected) {
        assertLines(
                RustSource.asCrate(RustSource.of(text(source)), Set.of("util")).text(), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            fn solve(b: Vec<Vec<char>>) {} | solve(grid)
            impl Solution { fn solve(b: &Vec<Vec<char>>) {} } | Solution::solve(&mut grid)
            impl S { fn solve(&self, b: Vec<Vec<char>>) {} } | (S {}).solve(grid)
            """)
    void callsTheMethodAsItIsDeclared(String source, String expected) {
        assertThat(RustSource.call(
                        RustSource.definitions(RustSource.of(source), "solve").get(0),
                        RookExercise.SIGNATURE,
                        "Chosen"))
                .contains(", "
                        + expected.replace(
                                "grid", "<Vec<Vec<char>> as crate::rook_driver::Argument>::read(rook_fields[0])")
                        + ")");
    }
}
