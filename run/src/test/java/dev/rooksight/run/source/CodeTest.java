package dev.rooksight.run.source;

import static dev.rooksight.run.Rewriting.assertLines;
import static dev.rooksight.run.Rewriting.text;

import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a /* b\\n c */ d // e | a \\n d
            f("}\\"", '{'); | f( , );
            `#define X \\\\n {\\ny` | \\n\\ny
            """)
    void commentsStringsAndDirectivesAreNoCode(String source, String expected) {
        assertLines(new Code(text(source)).bare(), expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a test { b { "}" }\\n} c | a \\n c
            test { never closed | test { never closed
            """)
    void aBlockGoesUpToItsOwnBrace(String source, String expected) {
        assertLines(
                new Code(text(source)).withoutBlocks(Pattern.compile("test")).text(), expected);
    }
}
