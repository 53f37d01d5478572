package dev.rooksight.run.language.python;

import static dev.rooksight.run.Rewriting.assertLines;
import static dev.rooksight.run.Rewriting.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PythonTest {
    @Test
    void aLoopInAStringIsNotCounted() {
        String string = "text = '''it\\'''\nwhile it lasts:\nfor each in all:\n'''\n";
        assertThat(Python.countSteps(string + "while x:")).isEqualTo(string + "while rook_step() or  x:");
    }

    @Test
    void aComprehensionInALoopsHeaderIsLeftWhole() {
        String loop = "for cells in (b[r], [line[c] for line in b]):";
        assertThat(Python.countSteps(loop)).isEqualTo(loop);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            %%time\\nx = 1 | pass\\nx = 1
            files = !ls | pass
            len? | pass
            x = (7\\n% 2\\n!= 1) | x = (7\\n% 2\\n!= 1)
            """)
    void aNotebooksMagicBecomesPass(String source, String expected) {
        assertLines(new Python().joinCells(List.of(text(source))), "# Notebook cell 1\n" + expected);
    }
}
