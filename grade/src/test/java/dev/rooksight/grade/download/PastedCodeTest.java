package dev.rooksight.grade.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.run.Languages;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastedCodeTest {
    private static List<PastedCode> read(String html) throws IOException {
        return PastedCode.read(new ByteArrayInputStream(html.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>Here it is:</p>\n<p>def f(b):</p>\n<p>&nbsp; &nbsp; return b &lt; 'é'</p>\n<p>Thanks :)</p>",
                "<h1>def f: Ada</h1><div>\n  <pre><code><span>def</span> f(b):\n    return b &lt; 'é'</code></pre>\n</div>",
                "```python<br />\ndef f(b):<br />\n    return b &lt; 'é'<br />\n```",
                "<div><div><span>def f(b):</span></div><div><span>&#160;&#160;&#160;&#160;</span>return b &lt; 'é'</div></div>",
                "<pre>def f(b):</pre><p>And then:</p><pre>    return b &lt; 'é'</pre>",
                "def f(b):\n    return b &lt; 'é'<p>let me know</p>"
            })
    void eachEditorGivesTheSameCode(String html) throws IOException {
        assertThat(read(html)).contains(new PastedCode("def f(b):\n    return b < 'é'\n", true));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ROWS, COLS = 8, 8",
                "N: int = 8",
                "(a, b) = 1, 2",
                "n += 1",
                "T[0] = 1",
                "\"\"\"Mine.\"\"\"",
                "using namespace std",
                "type B = string[][]"
            })
    void aFirstLineOfCodeIsNoGreeting(String line) {
        String code = line + "\ndef f(b):\n    return 1\n";
        List<PastedCode> readings = PastedCode.of("Hi, here it is:\n" + code + "Thanks!");
        assertThat(readings).first().isEqualTo(new PastedCode(code, true));
        assertThat(readings.subList(1, readings.size())).noneMatch(PastedCode::isWhole);
    }

    @Test
    void aBlockOfOutputHidesNoCode() throws IOException {
        assertThat(read("<p>def f(b):</p><p>&nbsp; return 1</p><p>It prints:</p><pre>f(b) is 1</pre>"))
                .map(PastedCode::text)
                .contains("def f(b):\n  return 1\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Right.java", "right.py", "right.js", "right.ts", "right.c", "right.cpp", "right.go", "right.rs"
            })
    void itsOwnLanguageIsTriedFirst(String file) throws IOException {
        String code = Files.readString(Path.of("../examples/solutions", file));
        PastedCode pasted = read("<pre>" + code.replace("&", "&amp;").replace("<", "&lt;") + "</pre>")
                .get(0);
        assertThat(pasted.text()).isEqualTo(code);
        assertThat(pasted.languages(RookExercise.SIGNATURE))
                .first()
                .isEqualTo(Languages.of(file).orElseThrow());
    }
}
