package dev.rooksight.grade.download;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.run.Languages;
import dev.rooksight.run.language.Language;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.Elements;

/**
 * One reading of the code that a student pasted into a text file, or into the editor of Moodle or Canvas, which keep it as
 * HTML. Prose cannot always be told from code, so each way to tell them apart gives a reading.
 *
 * @param isWhole whether no line that may be code was left out
 */
record PastedCode(String text, boolean isWhole) {
    /** What tells a line of code from a greeting before it, or thanks after it. */
    private static final Pattern CODE = Pattern.compile(
            "^\\s+\\S|^[#@/)\\]}]|[;{}]\\s*$|\\*/|^[\\w.]+( *=|\\()"
                    + "|^(import|package|class|struct|impl|def|fn|func|function|export|public|static|int) |^from \\S+ import|^(var|let|const) .*=");

    /** Also what may be prose, or may set up something that the method needs. */
    private static final Pattern MAYBE_CODE = Pattern.compile(
            CODE + "|^[\\w\\h,.:*()\\[\\]]+[-+/|&]?=|^(\"\"\"|''')|^(for|while|if|try|with)\\b.*:\\h*$"
                    + "|^(return|break|continue|else|elif|type|use|using|enum|typedef|template|interface|namespace|async|pub|private|final|void)\\b");

    /** So many are also tried alone. */
    private static final int MAX_BLOCKS = 5;

    private static final Pattern TOKEN = Pattern.compile("\\w+|\\S");

    /** A block of preformatted text may be the code, a part of it, another version, or what it printed. */
    static List<PastedCode> read(InputStream html) throws IOException {
        Element body = Jsoup.parse(html, null, "").body();
        // Canvas puts the assignment's title and the student's name there.
        body.select("body > h1").remove();
        String all = textOf(body);
        Elements blocks = body.select("pre:not(pre pre)").remove();
        String aroundBlocks = textOf(body);
        List<String> parts =
                new ArrayList<>(List.of(all, textOf(new Element("body").appendChildren(blocks)), aroundBlocks));
        blocks.stream().limit(MAX_BLOCKS).map(PastedCode::textOf).forEach(parts::add);
        return readings(all, parts);
    }

    static List<PastedCode> of(String text) {
        return readings(text, List.of(text));
    }

    private static List<PastedCode> readings(String all, List<String> parts) {
        long codeLines = countCode(lines(all));
        return parts.stream()
                .flatMap(part -> Stream.of(MAYBE_CODE, CODE).map(code -> trimmed(lines(part), code)))
                .map(kept -> new PastedCode(String.join("\n", kept) + "\n", countCode(kept) == codeLines))
                .distinct()
                .toList();
    }

    private static long countCode(List<String> lines) {
        return lines.stream().filter(MAYBE_CODE.asPredicate()).count();
    }

    private static List<String> lines(String text) {
        return text.replace('\u00A0', ' ')
                .replaceAll("[\u200B\uFEFF]|(?m:^ *```\\w*)", "")
                .lines()
                .toList();
    }

    /** From the first line of code to the last. */
    private static List<String> trimmed(List<String> all, Pattern code) {
        List<String> lines = new ArrayList<>(
                all.stream().dropWhile(code.asPredicate().negate()).toList());
        while (!lines.isEmpty() && !code.matcher(lines.get(lines.size() - 1)).find()) {
            lines.remove(lines.size() - 1);
        }
        return lines;
    }

    private static String textOf(Element element) {
        StringBuilder text = new StringBuilder("\n");
        append(element, text);
        return text.toString();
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
    List<Language> languages(Signature signature) {
        String method = signature.method();
        Set<String> own = tokens(text, method);
        return Languages.ALL.stream()
                .filter(language -> language.defines(text, method))
                .sorted(Comparator.comparingDouble(
                        language -> -similarity(own, tokens(language.starter().code(signature), method))))
                .toList();
    }

    /** The tokens of the lines that name the method. */
    private static Set<String> tokens(String code, String method) {
        return code.lines()
                .filter(line -> CodeText.mentions(line, method))
                .flatMap(line -> TOKEN.matcher(line).results().map(MatchResult::group))
                .collect(Collectors.toSet());
    }

    private static double similarity(Set<String> one, Set<String> other) {
        double shared = one.stream().filter(other::contains).count();
        return shared / (one.size() + other.size() - shared);
    }
}
