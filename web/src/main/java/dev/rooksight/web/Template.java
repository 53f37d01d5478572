package dev.rooksight.web;

import dev.rooksight.check.text.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** HTML with slots. A slot takes the value of its name, or else the file of that name. */
final class Template {
    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w.]+)}}");

    private Template() {}

    /** In one pass, so that nothing put in is ever taken for a slot. */
    static String fill(String name, Map<String, String> values) {
        return SLOT.matcher(resource(name)).replaceAll(slot -> {
            String value = values.get(slot.group(1));
            return Matcher.quoteReplacement(value == null ? resource(slot.group(1)) : value);
        });
    }

    /** For an element's text, or an attribute in double quotes. */
    static String escape(String text) {
        return PlainText.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("\"", "&quot;");
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Template.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
