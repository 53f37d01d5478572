package dev.rooksight.grade.gradebook;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.internal.Decoding;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A CSV file as a site or a spreadsheet saved it. */
final class Sheet {
    /** A byte-order mark, and the line by which Excel is told the separator. */
    private static final Pattern PREAMBLE = Pattern.compile("\uFEFF?(sep=.\\R)?");

    /** With a point or a comma, and perhaps the other between its thousands, or an exponent. */
    private static final Pattern NUMBER = Pattern.compile(
            "(?<whole>-?\\d[\\d.,\\h]*?)(?:(?<mark>[.,])(?<fraction>\\d+))?(?<exponent>[eE][-+]?\\d\\d?)?");

    private final Charset charset;
    private final boolean hasByteOrderMark;
    private final LineDelimiter lineEnd;
    private final char separator;
    private final List<List<String>> records;

    Sheet(byte[] bytes) {
        charset = charsetOf(bytes);
        String whole = new String(bytes, charset);
        if (whole.indexOf('\0') >= 0) {
            throw new GradebookException("it is not a CSV file. In a spreadsheet, save it as CSV");
        }
        hasByteOrderMark = whole.startsWith("\uFEFF");
        String text = PREAMBLE.matcher(whole).replaceFirst("");
        String heading = text.lines().findFirst().orElse("");
        int end = heading.length();
        lineEnd = text.startsWith("\r\n", end)
                ? LineDelimiter.CRLF
                : text.startsWith("\r", end) ? LineDelimiter.CR : LineDelimiter.LF;
        String unquoted = heading.replaceAll("\"[^\"]*\"", "");
        separator = Collections.max(
                List.of(',', ';', '\t'),
                Comparator.comparing(
                        mark -> unquoted.chars().filter(each -> each == mark).count()));
        records = parse(text, separator);
        if (heading.isBlank()) {
            throw new GradebookException("its first line is empty, but should have the columns' headings");
        }
    }

    /** Excel saves in the system's old encoding, whichever that is. Read as Latin-1, any bytes come back unchanged. */
    private static Charset charsetOf(byte[] bytes) {
        return Stream.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)
                .filter(utf16 -> new String(bytes, utf16).startsWith("\uFEFF"))
                .findFirst()
                .orElse(Decoding.isUtf8(bytes) ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1);
    }

    private static List<List<String>> parse(String text, char separator) {
        try {
            return CsvReader.builder()
                    .fieldSeparator(separator)
                    .skipEmptyLines(false)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .ofCsvRecord(text)
                    .stream()
                    .map(CsvRecord::getFields)
                    .toList();
        } catch (CsvParseException e) {
            String detail = e.getCause() == null ? "" : ": " + e.getCause().getMessage();
            throw new GradebookException("it is not valid CSV (" + e.getMessage() + detail + ")");
        }
    }

    boolean isUnicode() {
        return !charset.equals(StandardCharsets.ISO_8859_1);
    }

    /** Those below the headings that are not empty. */
    List<Integer> rows() {
        return IntStream.range(1, records.size())
                .filter(row -> !String.join("", records.get(row)).isBlank())
                .boxed()
                .toList();
    }

    List<Integer> columns(IntPredicate wanted) {
        return IntStream.range(0, records.get(0).size()).filter(wanted).boxed().toList();
    }

    /** The first with this heading, in any letter case. */
    Optional<Integer> column(String heading) {
        return columns(column -> heading(column).equalsIgnoreCase(heading)).stream()
                .findFirst();
    }

    String heading(int column) {
        return cell(0, column);
    }

    /** For a message. */
    String headings(List<Integer> columns) {
        return PlainText.list(
                columns.stream().map(column -> "'" + heading(column) + "'").toList());
    }

    /** With no space around it, and empty if the row is too short. */
    String cell(int row, int column) {
        return column < records.get(row).size() ? records.get(row).get(column).strip() : "";
    }

    /** The same, without the zeros that some programs put after a whole number. */
    String cellWithoutPointZero(int row, int column) {
        return cell(row, column).replaceFirst("^(\\d+)[.,]0+$", "$1");
    }

    Optional<BigDecimal> number(int row, int column) {
        Matcher number = NUMBER.matcher(cell(row, column));
        return number.matches()
                ? Optional.of(new BigDecimal(number.group("whole").replaceAll("[^-\\d]", "") + "."
                        + Objects.requireNonNullElse(number.group("fraction"), "")
                        + Objects.requireNonNullElse(number.group("exponent"), "")))
                : Optional.empty();
    }

    /** Whether some number in these columns has one. */
    boolean hasDecimalComma(List<Integer> columns) {
        return rows().stream()
                .flatMap(row -> columns.stream().map(column -> NUMBER.matcher(cell(row, column))))
                .anyMatch(number -> number.matches() && ",".equals(number.group("mark")));
    }

    /** Other records, saved as this file was. */
    byte[] savedAlike(List<List<String>> others) {
        return bytes(others, charset, separator);
    }

    /** The same, but as UTF-8 and with no tabs. */
    byte[] savedAsUtf8(List<List<String>> others) {
        return bytes(others, StandardCharsets.UTF_8, separator == '\t' ? ',' : separator);
    }

    private byte[] bytes(List<List<String>> others, Charset encoding, char fieldSeparator) {
        StringWriter text = new StringWriter().append(hasByteOrderMark ? "\uFEFF" : "");
        try (CsvWriter csv = CsvWriter.builder()
                .fieldSeparator(fieldSeparator)
                .lineDelimiter(lineEnd)
                .build(text)) {
            others.forEach(csv::writeRecord);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(encoding);
    }
}
