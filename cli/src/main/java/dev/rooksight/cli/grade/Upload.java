package dev.rooksight.cli.grade;

import dev.rooksight.cli.io.Json;
import dev.rooksight.grade.download.Label;
import dev.rooksight.run.Languages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** A student's feedback as their site's bulk upload takes it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Upload(String path, byte[] content) {
    /** None if the site has no way to give it to them. */
    static Optional<Upload> of(Feedback feedback) throws IOException {
        // Those that can hold the whole page come first.
        List<Label> labels = feedback.mark().student().labels().stream()
                .sorted(Comparator.comparing(label -> !extension(label).matches("html?|zip")))
                .toList();
        for (Label label : labels) {
            Optional<String> path = label.uploadPath("feedback." + extension(label));
            byte[] content = path.isEmpty() ? null : content(feedback, extension(label));
            if (content != null) {
                return Optional.of(new Upload(path.get(), content));
            }
        }
        return Optional.empty();
    }

    /** Canvas gives an uploaded file the name of the student's own, so it must be a file of that kind. */
    private static String extension(Label label) {
        return label.site() == Label.Site.MOODLE
                ? "html"
                : label.ownName().replaceFirst("(?s).*\\.", "").toLowerCase(Locale.ROOT);
    }

    private static byte @Nullable [] content(Feedback feedback, String extension) throws IOException {
        return switch (extension) {
            case "html", "htm" -> bytes(feedback.page());
            case "zip" -> zip(feedback.page());
            case "ipynb" -> notebook(feedback.text());
            case "txt", "md" -> bytes(feedback.text());
            default ->
                Languages.importing("." + extension)
                        .map(language -> bytes(feedback.text()
                                .replaceAll("(?m)^", language.starter().comment() + " ")))
                        .orElse(null);
        };
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] zip(String page) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("feedback.html"));
            zip.write(bytes(page));
        }
        return bytes.toByteArray();
    }

    /** Indented, the text is a block of code in Markdown, and so stays text. */
    private static byte[] notebook(String text) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("cells", List.of(Map.of("cell_type", "markdown", "metadata", Map.of(), "source", text.indent(4))));
        fields.put("metadata", Map.of());
        fields.put("nbformat", 4);
        fields.put("nbformat_minor", 4);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Json.fields(bytes, fields);
        return bytes.toByteArray();
    }
}
