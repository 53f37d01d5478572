package dev.rooksight.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.rooksight.check.report.BoardReport;
import dev.rooksight.check.report.PlainText;
import dev.rooksight.check.report.Report;
import dev.rooksight.check.solution.Trace;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A report as the fields of JSON and CSV. Programs rely on these: add to the end, and change none. */
final class ReportFields {
    /** Where the comma is the decimal mark, spreadsheets split cells at semicolons; some split at tabs. */
    private static final QuoteStrategy OTHER_SEPARATORS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return value.contains(";") || value.contains("\t");
        }
    };

    private ReportFields() {}

    /** Each is a string, an integer, a list, or null where it does not apply. */
    static Map<String, @Nullable Object> json(String name, Report report) {
        BoardReport shown = report.shown();
        Trace trace = shown == null ? null : shown.trace();
        Map<String, @Nullable Object> fields = shared(name, report);
        fields.put("map", shown == null || shown.map().isEmpty() ? null : shown.map());
        fields.put(
                "trace",
                trace == null
                        ? null
                        : trace.reads().stream().map(ReportFields::read).toList());
        return fields;
    }

    private static Map<String, @Nullable Object> shared(String name, Report report) {
        BoardReport shown = report.shown();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("file", name);
        fields.put("verdict", report.verdict().toString());
        fields.put("boards", report.boards());
        fields.put("fen", shown == null ? null : shown.board().toFen());
        fields.put("expected", shown == null ? null : shown.expected());
        fields.put("actual", shown == null ? null : shown.reply().answer());
        fields.put("mistake", report.mistakes().size() == 1 ? report.mistakes().get(0) : null);
        fields.put(
                "directions",
                shown == null || shown.directions().isEmpty()
                        ? null
                        : shown.directions().stream().map(Object::toString).toList());
        fields.put("message", report.message());
        fields.put("mistakes", report.mistakes());
        fields.put("examples", report.examples());
        fields.put("line", report.line() == 0 ? null : report.line());
        return fields;
    }

    private static Map<String, @Nullable Object> read(Trace.Read read) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("line", read.line() == 0 ? null : read.line());
        fields.put("row", read.row());
        fields.put("column", read.column());
        return fields;
    }

    /** The map and the trace do not fit a cell. */
    static void csv(Output out, String name, Report report, boolean header) {
        Map<String, @Nullable Object> fields = shared(name, report);
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(OTHER_SEPARATORS)
                .build(text)) {
            if (header) {
                csv.writeRecord(fields.keySet());
            }
            csv.writeRecord(fields.values().stream().map(ReportFields::cell).toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.print(text.toString());
    }

    /** A spreadsheet takes a cell for a formula by its first character, plain or full-width, unless an apostrophe leads. */
    private static String cell(@Nullable Object value) {
        String text = value instanceof List<?> list
                ? list.stream().map(String::valueOf).collect(Collectors.joining(" "))
                : PlainText.printable(Objects.toString(value, "")).replace('\n', ' ');
        return text.matches("(?sU)\\s*[=+\\-@＝＋－＠].*|\t.*") ? "'" + text : text;
    }
}
