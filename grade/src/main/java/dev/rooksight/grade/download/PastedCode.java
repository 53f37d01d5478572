package dev.rooksight.grade.download;

import dev.rooksight.run.Languages;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.Elements;

/** Code that a student pasted into the editor of Moodle or Canvas, which keep it as HTML, or into a text file. */
record PastedCode(String text) {
    /** What tells a line of code from a greeting before it, or thanks after it. */
    private static final Pattern CODE = Pattern.compile(
            "^\\s+\\S|^[#@/)\\]}]|[;{}]\\s*$|\\*/|^[\\w.]+( *=|\\()"
                    + "|^(import|package|class|struct|impl|def|fn|func|function|export|public|static|int) |^from \\S+ import|^(var|let|const) .*=");

    private static final Pattern TOKEN = Pattern.compile("\\w+|\\S");

    static PastedCode read(InputStream html) throws IOException {
        Element body = Jsoup.parse(html, null, "").body();
        // Canvas puts the assignment's title and the student's name there.
        body.select("body > h1").remove();
        StringBuilder text = new StringBuilder("\n");
        // Where there are blocks of code, all else is prose.
        Elements blocks = body.select("pre:not(pre pre)");
        append(blocks.isEmpty() ? body : new Element("body").appendChildren(blocks), text);
        return of(text.toString());
    }

    static PastedCode of(String text) {
        List<String> lines = new ArrayList<>(text.replace('\u00A0', ' ')
                .replaceAll("[\u200B\uFEFF]|(?m:^ *```\\w*)", "")
                .lines()
                .dropWhile(CODE.asPredicate().negate())
                .toList());
        while (!lines.isEmpty() && !CODE.matcher(lines.get(lines.size() - 1)).find()) {
            lines.remove(lines.size() - 1);
        }
        return new PastedCode(String.join("\n", lines) + "\n");
    }

    /** Unlike a browser, it keeps runs of spaces, which may be Python's indentation. */
    private static void append(Element element, StringBuilder text) {
        for (Node child : element.childNodes()) {
            if (child instanceof TextNode words) {
                boolean isLayout = element.closest("pre") == null && isAtLineStart(text);
                text.append(words.getWholeText().replaceFirst(isLayout ? "^\\s*\\n( *\\z)?" : "^", ""));
            } else if (child instanceof Element inner && inner.nameIs("br")) {
                text.append('\n');
            } else if (child instanceof Element inner) {
                endLine(inner, text);
                append(inner, text);
                endLine(inner, text);
            }
        }
    }

    private static void endLine(Element element, StringBuilder text) {
        if (element.isBlock() && !isAtLineStart(text)) {
            text.append('\n');
        }
    }

    private static boolean isAtLineStart(StringBuilder text) {
        return text.charAt(text.length() - 1) == '\n';
    }

    /** Those in which it defines the method. The one whose starter has the most similar first line comes first. */
    List<Language> languages(String method) {
        Set<String> own = signature(text, method);
        return Languages.ALL.stream()
                .filter(language -> language.defines(text, method))
                .sorted(Comparator.comparingDouble(language ->
                        -similarity(own, signature(language.starter().code(), "numRookCaptures"))))
                .toList();
    }

    /** The tokens of the lines that name the method. */
    private static Set<String> signature(String code, String method) {
        return code.lines()
                .filter(Pattern.compile(Source.anyCase(method)).asPredicate())
                .flatMap(line -> TOKEN.matcher(line).results().map(MatchResult::group))
                .collect(Collectors.toSet());
    }

    private static double similarity(Set<String> one, Set<String> other) {
        double shared = one.stream().filter(other::contains).count();
        return shared / (one.size() + other.size() - shared);
    }
}
