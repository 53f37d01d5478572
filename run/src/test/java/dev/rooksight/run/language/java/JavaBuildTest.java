package dev.rooksight.run.language.java;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.run.source.Source;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The compiler runs in this process. */
class JavaBuildTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            import org.absent.Test; class A { @Test void t() { Absent.go(); } int solve(char[][] b) { return 0; } } | true
            class A { int helper() { return Absent.N; } int solve(char[][] b) { return helper(); } } | false
            class A { int solve(char[][] b) { return Absent.N; } } | false
            """)
    void whatOnlyTheTestsNeedMayBeAbsent(String source, boolean compiles) {
        Source file = new Source(folder.resolve("A.java"), source);
        Throwable thrown =
                catchThrowable(() -> JavaBuild.compile(ToolProvider.getSystemJavaCompiler(), file, "solve", false));
        if (compiles) {
            assertThat(thrown).isNull();
        } else {
            assertThat(((CheckAbortedException) thrown).problem()).isInstanceOf(Problem.DoesNotCompile.class);
        }
    }
}
