package dev.rooksight.grade.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.run.Languages;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastedCodeTest {
    private static PastedCode read(String html) throws IOException {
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
        assertThat(read(html).text()).isEqualTo("def f(b):\n    return b < 'é'\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Right.java", "right.py", "right.js", "right.ts", "right.c", "right.cpp", "right.go", "right.rs"
            })
    void itsOwnLanguageIsTriedFirst(String file) throws IOException {
        String code = Files.readString(Path.of("../examples/solutions", file));
        PastedCode pasted = read("<pre>" + code.replace("&", "&amp;").replace("<", "&lt;") + "</pre>");
        assertThat(pasted.text()).isEqualTo(code);
        assertThat(pasted.languages("numRookCaptures"))
                .first()
                .isEqualTo(Languages.of(file).orElseThrow());
    }
}
