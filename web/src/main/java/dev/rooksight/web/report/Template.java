package dev.rooksight.web.report;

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
public final class Template {
    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w./]+)}}");

    private Template() {}

    /** The files are found from the folder of that class. It takes one pass, so that nothing put in is ever taken for a slot. */
    public static String fill(Class<?> beside, String name, Map<String, String> values) {
        return SLOT.matcher(resource(beside, name)).replaceAll(slot -> {
            String value = values.get(slot.group(1));
            return Matcher.quoteReplacement(value == null ? resource(beside, slot.group(1)) : value);
        });
    }

    /** One of this package's. */
    static String fill(String name, Map<String, String> values) {
        return fill(Template.class, name, values);
    }

    /** Preformatted text under a heading, or nothing if it is blank. The heading is HTML. */
    public static String section(String heading, String text) {
        return text.isBlank() ? "" : "<section><h2>" + heading + "</h2><pre>" + escape(text) + "</pre></section>\n";
    }

    /** For an element's text, or an attribute in double quotes. */
    public static String escape(String text) {
        return PlainText.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("\"", "&quot;");
    }

    private static String resource(Class<?> beside, String name) {
        try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
