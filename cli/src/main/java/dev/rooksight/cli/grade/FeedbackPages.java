package dev.rooksight.cli.grade;

import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.grade.Mark;
import dev.rooksight.grade.NoteSentences;
import dev.rooksight.grade.Scoring;
import dev.rooksight.grade.download.Student;
import dev.rooksight.run.source.FileNames;
import dev.rooksight.web.ReportPage;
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
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** A page for each student, with their own work and no one else's: in a folder, or in a zip for their site's bulk upload. */
final class FeedbackPages implements AutoCloseable {
    /** Of up to three bytes a column, this is well within any system's limit. */
    private static final int MAX_NAME = 60;

    private record Zip(Output file, ZipOutputStream entries) {}

    private final String target;
    private final Exercise exercise;
    private final Scoring scoring;
    private final Terminal terminal;
    private final @Nullable Zip zip;
    private final Set<String> taken = new HashSet<>();
    private final List<String> notForUpload = new ArrayList<>();

    /** @param inputs what it must not write over */
    FeedbackPages(String target, List<Path> inputs, Exercise exercise, Scoring scoring, Terminal terminal) {
        this.target = target;
        this.exercise = exercise;
        this.scoring = scoring;
        this.terminal = terminal;
        if (target.toLowerCase(Locale.ROOT).endsWith(".zip") && !Files.isDirectory(FileNames.path(target))) {
            Output file = Output.open(target, inputs, terminal);
            zip = new Zip(file, new ZipOutputStream(file));
            return;
        }
        zip = null;
        try {
            Files.createDirectories(FileNames.path(target));
        } catch (FileAlreadyExistsException e) {
            throw new Failure("--feedback: " + target + " is a file, expected a folder or a name that ends in .zip");
        } catch (IOException e) {
            throw Failure.cannot("make the folder " + target, e);
        }
    }

    void write(Mark mark) {
        Student student = mark.student();
        if (zip == null) {
            try (Output out = Output.open(target + "/" + fileName(student.name()), List.of(), terminal)) {
                out.print(page(mark));
                out.commit();
            }
            return;
        }
        Optional<String> path = student.uploadPath("feedback.html").filter(taken::add);
        if (path.isEmpty() && student.label().isPresent()) {
            notForUpload.add(student.name());
        }
        try {
            zip.entries.putNextEntry(new ZipEntry(path.orElseGet(() -> fileName(student.name()))));
            zip.entries.write(page(mark).getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw Failure.cannot("write " + target, e);
        }
    }

    private String page(Mark mark) {
        Report report = mark.report();
        String student = mark.student().name();
        // A report states the rule itself.
        String note = NoteSentences.FOR_STUDENT.of(mark.notes()) + (report == null ? " " + Advice.rule(exercise) : "");
        String heading = student + ": " + (mark.needsReview() ? "to be reviewed" : mark.score() + " of 100");
        return ReportPage.start(student + (mark.file() == null ? "" : ", " + mark.file()), List.of())
                + ReportPage.score(heading, mark.groups(), group -> MarkWriter.points(scoring, group), note.strip())
                + (report == null ? "" : ReportPage.article(0, String.valueOf(mark.file()), report))
                + ReportPage.end("What to do next", Advice.of(mark, exercise));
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
            terminal.warning("the site's bulk upload will pass over these pages in " + target
                    + ", as the download lacks a number that it needs. Hand them out yourself: "
                    + String.join("; ", notForUpload));
        }
    }

    @Override
    public void close() {
        if (zip != null) {
            zip.file.close();
        }
    }
}
