package dev.rooksight.cli.grade;

import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.grade.download.Student;
import dev.rooksight.run.source.FileNames;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** A page for each student: in a folder, or in a zip for their site's bulk upload. */
final class FeedbackPages implements AutoCloseable {
    /** Of up to three bytes a column, this is well within any system's limit. */
    private static final int MAX_NAME = 60;

    private record Zip(Output file, ZipOutputStream entries) {}

    private final String target;

    private final Terminal terminal;
    private final @Nullable Zip zip;
    private final Set<String> taken = new HashSet<>();
    private final List<String> notForUpload = new ArrayList<>();
    private final List<String> toReview = new ArrayList<>();

    /** @param inputs what it must not write over */
    FeedbackPages(String target, List<Path> inputs, Terminal terminal) {
        this.target = target;

        this.terminal = terminal;
        if (target.toLowerCase(Locale.ROOT).endsWith(".zip") && !Files.isDirectory(Path.of(target))) {
            Output file = Output.open(target, inputs, terminal);
            zip = new Zip(file, new ZipOutputStream(file));
            return;
        }
        zip = null;
        try {
            Files.createDirectories(Path.of(target));
        } catch (FileAlreadyExistsException e) {
            throw new Failure("--feedback: " + target + " is a file, expected a folder or a name that ends in .zip");
        } catch (IOException e) {
            throw Failure.cannot("make the folder " + target, e);
        }
    }

    void write(Feedback feedback) {
        Student student = feedback.mark().student();
        if (zip == null) {
            try (Output out = Output.open(target + "/" + fileName(student.name()), List.of(), terminal)) {
                out.print(feedback.page());
                out.commit();
            }
        } else if (feedback.mark().needsReview()) {
            toReview.add(student.name());
        } else {
            try {
                add(feedback, student, zip.entries);
            } catch (IOException e) {
                throw Failure.cannot("write " + target, e);
            }
        }
    }

    private void add(Feedback feedback, Student student, ZipOutputStream entries) throws IOException {
        Upload upload =
                Upload.of(feedback).filter(each -> taken.add(each.path())).orElse(null);
        if (upload == null) {
            upload = new Upload(fileName(student.name()), feedback.page().getBytes(StandardCharsets.UTF_8));
            student.label().ifPresent(label -> notForUpload.add(student.name()));
        }
        entries.putNextEntry(new ZipEntry(upload.path()));
        entries.write(upload.content());
    }

    /** It differs from the others even where the system ignores case and accents' encoding. */
    private String fileName(String student) {
        String base = FileNames.safe(PlainText.shorten(student, MAX_NAME));
        String name = base;
        for (int count = 2;
                !taken.add(Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT));
                count++) {
            name = base + " (" + count + ")";
        }
        return name + ".html";
    }

    /** A zip is put in its place only now. */
    void finish() {
        if (zip != null) {
            try {
                zip.entries.finish();
            } catch (IOException e) {
                throw Failure.cannot("write " + target, e);
            }
            zip.file.commit();
        }
        if (!notForUpload.isEmpty()) {
            terminal.warning(
                    "the site's bulk upload has no way to give these students a page that opens, so hand them theirs from "
                            + target + " yourself: " + String.join("; ", notForUpload));
        }
        if (!toReview.isEmpty()) {
            terminal.warning(target + " has no page for those to review: " + String.join("; ", toReview));
        }
    }

    @Override
    public void close() {
        if (zip != null) {
            zip.file.close();
        }
    }
}
