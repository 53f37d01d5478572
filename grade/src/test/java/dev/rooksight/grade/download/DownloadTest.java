package dev.rooksight.grade.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rooksight.check.rook.RookExercise;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is read of a download, with nothing run. */
class DownloadTest {
    @TempDir
    Path folder;

    /** Each file holds its own name. */
    private static byte[] archive(String format, String... names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (format.equals("zip")) {
            try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
                zip.setLevel(0);
                for (String name : names) {
                    zip.putArchiveEntry(new ZipArchiveEntry(name));
                    zip.write(("// " + name).getBytes(UTF_8));
                    zip.closeArchiveEntry();
                }
            }
            return bytes.toByteArray();
        }
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(
                format.isEmpty() ? bytes : new CompressorStreamFactory().createCompressorOutputStream(format, bytes))) {
            for (String name : names) {
                TarArchiveEntry entry = new TarArchiveEntry(
                        name, name.startsWith("link") ? TarConstants.LF_SYMLINK : TarConstants.LF_NORMAL);
                byte[] content = (entry.isSymbolicLink() ? "" : "// " + name).getBytes(UTF_8);
                entry.setSize(content.length);
                tar.putArchiveEntry(entry);
                tar.write(content);
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] replacing(byte[] bytes, String from, String to) {
        return new String(bytes, StandardCharsets.ISO_8859_1).replace(from, to).getBytes(StandardCharsets.ISO_8859_1);
    }

    /** For each student: name, number, each source file as it is copied with its text, and each obstacle. */
    private static List<String> read(Path download) throws IOException {
        return read(download, Long.MAX_VALUE);
    }

    private static List<String> read(Path download, long heapBytes) throws IOException {
        List<String> rows = new ArrayList<>();
        try (Workspace shared = new Workspace(null);
                Download opened = new Download(download, shared)) {
            for (Student student : opened.students(Map.of())) {
                try (Workspace workspace = new Workspace(null)) {
                    Submission submission = new Submission(
                            student, RookExercise.SIGNATURE.named("f"), workspace, new HeapShare(heapBytes));
                    Stream<String> sources = submission.copies.sources.stream()
                            .map(file -> file.path().getFileName() + " "
                                    + Source.textOf(file.path()).strip());
                    Stream<String> obstacles = submission.sent.stream()
                            .filter(file -> file.obstacle() != null)
                            .map(file -> file.name() + " " + file.obstacle());
                    rows.add(student.name() + " " + student.id().orElse("-") + " "
                            + Stream.concat(sources, obstacles).toList());
                }
            }
        }
        return rows;
    }

    private List<String> read(byte[] download) throws IOException {
        return read(Files.write(folder.resolve("download"), download));
    }

    @ParameterizedTest
    @CsvSource({"tar, ''", "tar.gz, gz", "tgz, gz", "tar.xz, xz", "tar.bz2, bzip2", "tar.lzma, lzma", "zip, gz"})
    void aTarIsOpenedAsAStudentsOrAsTheClasss(String extension, String format) throws IOException {
        Files.write(folder.resolve("ada." + extension), archive(format, "./src/a.py", "../b.py", "link.py"));
        assertThat(read(folder)).containsExactly("ada - [b.py // ../b.py, a.py // ./src/a.py, link.py SPECIAL]");
        assertThat(read(archive(format, "al.py", "bo/c.py")))
                .containsExactly("al - [al.py // al.py]", "bo - [c.py // bo/c.py]");
    }

    @Test
    void aCompressedTarIsUnpackedOnlyUpToTheLimit() throws IOException {
        Path tar = Files.write(folder.resolve("a.tar.gz"), archive("gz", "a.py"));
        try (Workspace workspace = new Workspace(null)) {
            assertThatThrownBy(() -> Archive.open(tar, workspace, 1000, HeapShare.among(1)))
                    .isInstanceOf(Budget.Exceeded.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "", "gz"})
    void anArchivesListCountsAgainstTheHeapWhileItIsOpen(String format) throws IOException {
        byte[] archive = archive(
                format, IntStream.range(0, 1000).mapToObj(n -> "venv/" + n).toArray(String[]::new));
        Path ada = Files.createDirectory(folder.resolve("ada"));
        Files.write(ada.resolve("a.zip"), archive);
        Files.write(ada.resolve("b.zip"), archive);
        assertThat(read(folder, 1_000_000)).containsExactly("ada - [a.zip/venv/ GENERATED, b.zip/venv/ GENERATED]");
        assertThatThrownBy(() -> read(folder, 500_000)).isInstanceOf(HeapShare.Exceeded.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xz", "lzma"})
    void unpackingCountsAgainstTheHeap(String format) throws IOException {
        Files.write(folder.resolve("ada.tar"), archive(format, "a.py"));
        assertThatThrownBy(() -> read(folder, 1_000_000)).isInstanceOf(HeapShare.Exceeded.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.py", "a.csv", "a.ipynb", "onlinetext.html"})
    void textCountsAgainstTheHeap(String name) throws IOException {
        Files.writeString(folder.resolve(name), "{\"cells\": [{\"source\": \"" + "a ".repeat(50_000) + "\"}]}");
        assertThat(read(folder, 4_000_000)).hasSize(1);
        assertThatThrownBy(() -> read(folder, 500_000)).isInstanceOf(HeapShare.Exceeded.class);
    }

    @Test
    void whatIsDamagedOrDuplicatedIsNotPassedOverInSilence() throws IOException {
        byte[] zip = archive(
                "zip", "al/a.py", "bo/a.py", "bo/a.py", "cy.py", "cy.py", "di/a.rar", "ed/a.tgz", "flo.tar.zst");
        assertThat(read(replacing(zip, "// al/", "// AL/")))
                .containsExactly(
                        "al - [a.py DAMAGED]",
                        "bo - [a.py // bo/a.py, 2-a.py // bo/a.py, a.py DUPLICATE]",
                        "cy - [cy.py // cy.py, 2-cy.py // cy.py, cy.py DUPLICATE]",
                        "di - [a.rar OTHER_ARCHIVE]",
                        "ed - [a.tgz DAMAGED]",
                        "flo - [flo.tar.zst OTHER_ARCHIVE]");
    }

    @ParameterizedTest
    @ValueSource(ints = {512, 700, 1024, 1536, 2048})
    void aTarThatIsCutAnywhereIsDamaged(int length) throws IOException {
        // A header and a block of content for each file, and then the zeros.
        Files.write(folder.resolve("ada.tar"), Arrays.copyOf(archive("", "a.py", "b.py"), length));
        assertThat(read(folder)).containsExactly("ada - [ada.tar DAMAGED]");
    }

    @Test
    void eachNameInAZipFollowsItsOwnFlag() throws IOException {
        // The first entry loses its flag, and the two bytes of its ü become two of code page 437.
        byte[] zip = archive("zip", "Müller/a.pdf", "王/a.pdf");
        ByteBuffer directory = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        directory.putShort(directory.getInt(zip.length - 6) + 8, (short) 0);
        assertThat(read(replacing(zip, "M\u00C3\u00BCller", "M\u0081\u0081ller")))
                .containsExactly("Müüller - []", "王 - []");
    }

    @Test
    void theSitesNamesAreKnown() throws IOException {
        byte[] zip = archive(
                "zip",
                "anon_qW3rT_601_a-1.py",
                "LATE_anon_qW3rT_602_b.py",
                "anon_12345_603_a.py",
                "Default group_assignsubmission_file_lab-1.py",
                "Al_7_assignsubmission_file_lab-1.py");
        assertThat(read(zip))
                .map(row -> row.replaceAll(" // [^,\\]]*", ""))
                .containsExactly(
                        "Al 7 [lab-1.py]",
                        "Default group - [lab-1.py]",
                        "anon_12345 - [a.py]",
                        "anon_qW3rT - [b.py, a.py]");
    }

    @ParameterizedTest
    @CsvSource({
        "Al_Li_7_assignsubmission_onlinetext_onlinetext.html, Al Li_7_assignsubmission_file_/f.html",
        "li_al_LATE_7_81_a_1.py, li_al_7_81_f.html",
        "007_7_81_a.py, n007_7_81_f.html",
        "anon_qW3rT_601_a.py, anon_qW3rT_601_f.html",
        "li_7_text.html,",
        "Default group_assignsubmission_file,"
    })
    void feedbackIsNamedForTheBulkUpload(String entry, String path) {
        assertThat(Student.all(List.of(new Entry.Special(entry)), Map.of())
                        .get(0)
                        .label()
                        .orElseThrow()
                        .uploadPath("f.html"))
                .isEqualTo(Optional.ofNullable(path));
    }
}
