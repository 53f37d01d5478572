package dev.rooksight.cli.io;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.rooksight.check.text.PlainText;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Rows that a spreadsheet takes for text, cell for cell. */
public final class Csv {
    /** Where the comma is the decimal mark, spreadsheets split cells at semicolons; some split at tabs. */
    private static final QuoteStrategy OTHER_SEPARATORS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return value.contains(";") || value.contains("\t");
        }
    };

    private Csv() {}

    /** With a header, a row of the fields' names goes first. */
    public static void write(Output out, Map<String, @Nullable Object> fields, boolean header) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(OTHER_SEPARATORS)
                .build(text)) {
            if (header) {
                csv.writeRecord(fields.keySet());
            }
            csv.writeRecord(fields.values().stream().map(Csv::cell).toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.print(text.toString());
    }

    private static String cell(@Nullable Object value) {
        String text = value instanceof List<?> list
                ? list.stream().map(String::valueOf).collect(Collectors.joining(" "))
                : PlainText.printable(Objects.toString(value, "")).replace('\n', ' ');
        return PlainText.notFormula(text);
    }
}
