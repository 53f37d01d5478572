package dev.rooksight.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Makes downloads, and marks them. Most are marked on a small board, which is quick. */
abstract class Grading {
    static final String CONSTANT = "class Solution { int numRookCaptures(char[][] b) { return 3; } }";
    static String right;
    static String attempt;

    @TempDir
    Path folder;

    Result result;

    @BeforeAll
    static void readSolutions() throws IOException {
        right = Files.readString(Path.of("../examples/solutions/Right.java"));
        attempt = Files.readString(Path.of("../examples/solutions/Attempt.java"));
    }

    /** Names and contents take turns. A content is a string or bytes. */
    static byte[] zip(Charset names, Object... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (int index = 0; index < entries.length; index += 2) {
                zip.putNextEntry(new ZipEntry((String) entries[index]));
                zip.write(
                        entries[index + 1] instanceof String text ? text.getBytes(UTF_8) : (byte[]) entries[index + 1]);
            }
        }
        return bytes.toByteArray();
    }

    static byte[] zip(Object... entries) throws IOException {
        return zip(UTF_8, entries);
    }

    List<NamedCsvRecord> grade(byte[] download, String options) throws IOException {
        return grade(Files.write(folder.resolve("download.zip"), download), options);
    }

    List<NamedCsvRecord> grade(Path download, String options) throws IOException {
        List<String> args = new ArrayList<>(List.of("grade", download.toString(), "--format=csv", "--timeout=20"));
        args.addAll(List.of(options.split(" ")));
        result = Result.of("", args.toArray(String[]::new));
        assertThat(result.code()).as(result.err()).isZero();
        assertThat(result.out()).startsWith("\uFEFFstudent,file,verdict,score,examples,directions,blockers,edges,all,");
        try (CsvReader<NamedCsvRecord> csv =
                CsvReader.builder().ofNamedCsvRecord(result.out().substring(1))) {
            return csv.stream().toList();
        }
    }

    static List<String> columns(List<NamedCsvRecord> rows, String... names) {
        return rows.stream()
                .map(row -> Stream.of(names).map(row::getField).collect(Collectors.joining(" | ")))
                .toList();
    }
}
