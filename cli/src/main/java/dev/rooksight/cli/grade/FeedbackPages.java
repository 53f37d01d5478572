package dev.rooksight.cli.grade;

import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.grade.Mark;
import dev.rooksight.run.source.FileNames;
import dev.rooksight.web.ReportPage;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A folder with a page for each student, named after them, that holds their own work and no one else's. */
final class FeedbackPages {
    /** Of up to three bytes a column, this is well within any system's limit. */
    private static final int MAX_NAME = 60;

    private final String folder;
    private final Terminal terminal;

    /** For a student who has no report to state it. */
    private final String rule;

    private final Set<String> taken = new HashSet<>();

    FeedbackPages(String folder, Exercise exercise, Terminal terminal) {
        rule = exercise.equals(Exercise.PUZZLE) ? "" : Sentences.of(new Finding.FollowUp(exercise, false));
        this.folder = folder;
        this.terminal = terminal;
        try {
            Files.createDirectories(FileNames.path(folder));
        } catch (FileAlreadyExistsException e) {
            throw new Failure("--feedback: " + folder + " is a file, expected a folder");
        } catch (IOException e) {
            throw Failure.cannot("make the folder " + folder, e);
        }
    }

    void write(Mark mark) {
        Report report = mark.report();
        try (Output out = Output.open(folder + "/" + fileName(mark.student()), List.of(), terminal)) {
            out.print(ReportPage.start(mark.student() + (mark.file() == null ? "" : ", " + mark.file()), List.of())
                    + ReportPage.score(
                            mark.student(),
                            mark.groups(),
                            report == null ? (mark.note() + " " + rule).strip() : mark.note()));
            out.print(report == null ? "" : ReportPage.article(0, String.valueOf(mark.file()), report));
            out.print(ReportPage.end("", ""));
            out.commit();
        }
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
}
