package dev.rooksight.web;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.Side;
import dev.rooksight.Target;
import dev.rooksight.draw.Explanation;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Fills the template: one file that holds the board, the style and both scripts. */
public final class Page {
    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.]+)}}");

    /** The most words to give where scripts are off, which keeps the file under 200 KB. */
    private static final int MAX_TEXT = 20_000;

    private Page() {}

    /** The name, which may be empty, says where the board came from. */
    public static String of(Board board, Rules rules, String name) {
        Explanation explanation = Explanation.of(board, rules);
        String text = explanation.text();
        Map<String, String> values = Map.of(
                "text",
                text.length() <= MAX_TEXT ? text : "Answer: " + explanation.answer(),
                "name",
                escape(name),
                "rows",
                Arrays.stream(board.toArray()).map(String::new).collect(Collectors.joining("/")),
                "black",
                rules.side() == Side.BLACK ? "checked" : "",
                "any",
                rules.target() == Target.ANY ? "checked" : "",
                "moves",
                rules.countsMoves() ? "checked" : "",
                "captures",
                rules.countsMoves() ? "" : "checked",
                "distinct",
                rules.isDistinct() ? "checked" : "");
        // One pass, so that nothing put in is ever taken for a slot.
        return SLOT.matcher(resource("page.html")).replaceAll(slot -> {
            String value = values.get(slot.group(1));
            return Matcher.quoteReplacement(value == null ? resource(slot.group(1)) : value);
        });
    }

    private static String escape(String text) {
        return text.replaceAll("\\p{Cc}", " ").replace("&", "&amp;").replace("<", "&lt;");
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
