package dev.rooksight.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.rooksight.Direction;
import dev.rooksight.check.Report;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A report as the fields that JSON and CSV share. Programs rely on these: add to the end, and change none. */
final class ReportFields {
    private ReportFields() {}

    /** Each is a string, an integer, a list of strings, or null where it does not apply. */
    static Map<String, @Nullable Object> of(String name, Report report) {
        Report.Failure failure = report.failure();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("file", name);
        fields.put("verdict", report.verdict().toString());
        fields.put("boards", report.boards());
        fields.put("fen", failure == null ? null : failure.board().toFen());
        fields.put("expected", failure == null ? null : failure.expected());
        fields.put("actual", failure == null ? null : failure.actual());
        fields.put("mistake", failure == null ? null : Objects.toString(failure.mistake(), null));
        fields.put(
                "directions",
                failure == null || failure.directions().isEmpty()
                        ? null
                        : failure.directions().stream().map(Direction::toString).toList());
        fields.put("message", report.message());
        return fields;
    }

    static void csv(Output out, Map<String, @Nullable Object> fields, boolean header) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            if (header) {
                csv.writeRecord(fields.keySet());
            }
            csv.writeRecord(fields.values().stream().map(ReportFields::cell).toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.print(text.toString());
    }

    /** A spreadsheet takes a cell for a formula by its first character, unless an apostrophe comes before. */
    private static String cell(@Nullable Object value) {
        String text = value instanceof List<?> list
                ? list.stream().map(String::valueOf).collect(Collectors.joining(" "))
                : Terminal.printable(Objects.toString(value, "")).replace('\n', ' ');
        return text.matches("(?s)\\s*[=+\\-@].*|\t.*") ? "'" + text : text;
    }
}
