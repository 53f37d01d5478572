package dev.rooksight.cli.grade;

import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.cli.check.RunOptions;
import dev.rooksight.cli.check.Summary;
import dev.rooksight.cli.check.TaskOptions;
import dev.rooksight.cli.check.Workers;
import dev.rooksight.cli.grade.MarkWriter.Format;
import dev.rooksight.cli.io.ExitCode;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.OutputOption;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.grade.Grader;
import dev.rooksight.grade.download.Download;
import dev.rooksight.grade.download.Student;
import dev.rooksight.run.Runner;
import dev.rooksight.run.source.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = {
            "Give each student a mark out of 100, from a class's download as it comes.",
            "The solutions run in a sandbox wherever bubblewrap works."
        },
        footer = {
            "  rook grade download.zip",
            "  rook grade download.zip -o marks.csv --feedback pages",
            "  rook grade --single submission/ --format gradescope -o results.json"
        })
public final class GradeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "FOLDER|ZIP",
            description = "From Moodle or Canvas, or with a folder, zip or file a student.")
    String name = "";

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, json, csv or gradescope. By default the extension of -o, or else text.")
    @Nullable
    Format format;

    @Option(names = "--single", description = "All of it is one student's, as in an autograder.")
    boolean single;

    @Option(names = "--feedback", paramLabel = "FOLDER", description = "Write a page for each student there.")
    @Nullable
    String feedback;

    @Mixin
    RunOptions running = new RunOptions();

    @Mixin
    TaskOptions options = new TaskOptions();

    @Mixin
    OutputOption output = new OutputOption();

    public GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Exercise exercise = options.checkable();
        running.refuseMisuse();
        Format chosen = format != null ? format : Format.of(output.extension());
        if (chosen == Format.GRADESCOPE && !single) {
            throw new Failure("--format gradescope is one student's result, so it needs --single");
        }
        try {
            Path path = FileNames.path(name).toRealPath();
            refuseToWriteIn(path, Output.isStandard(output.file) ? null : output.file);
            refuseToWriteIn(path, feedback);
            try (Download download = new Download(path);
                    Output out = Output.open(output.file, List.of(path), terminal)) {
                List<Student> students = single ? List.of(download.single()) : download.students();
                if (students.isEmpty()) {
                    throw new Failure("found no student in " + name + ", expected a folder, a zip or a file for each");
                }
                if (students.size() == 1 && !single) {
                    terminal.warning("all of " + name + " is taken for one student, "
                            + students.get(0).name()
                            + ". If that is the class, give its own folder or zip; if not, --single says so");
                }
                grade(exercise, students, chosen, out);
            }
        } catch (ZipException e) {
            throw new Failure("cannot read " + name + " as a zip (" + e.getMessage()
                    + "). Give a class's folder or zip, or --single for one student's file");
        } catch (IOException e) {
            throw Failure.cannot("read " + name, e);
        } catch (OutOfMemoryError e) {
            throw Failure.outOfMemory("the list of files in " + name);
        }
        return ExitCode.OK;
    }

    private void refuseToWriteIn(Path download, @Nullable String target) throws IOException {
        if (target == null) {
            return;
        }
        Path existing = FileNames.path(target).toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (existing.toRealPath().startsWith(download)) {
            throw new Failure(
                    "will not write " + target + ": that would change the download. Choose a place outside " + name);
        }
    }

    private void grade(Exercise exercise, List<Student> students, Format chosen, Output out) {
        Runner runner = running.runner(exercise, students.size(), null, running.sandbox(true, terminal));
        FeedbackPages pages = feedback == null ? null : new FeedbackPages(feedback, exercise, terminal);
        MarkWriter writer = new MarkWriter(chosen, out, students);
        Summary summary = new Summary();
        Grader.Search search = !running.locates(pages != null || students.size() == 1)
                ? Grader.Search.SKIP
                : running.showFix ? Grader.Search.LINES_AND_FIX : Grader.Search.LINES;
        Detail detail = pages != null ? Detail.STEPS : chosen == Format.GRADESCOPE ? Detail.REPORT : Detail.MESSAGE;
        new Workers(terminal, runner, () -> false)
                .run(students, new Grader(runner, running.method, detail, search)::mark, (student, mark) -> {
                    if (mark.refused()) {
                        terminal.warning(mark.note());
                    }
                    if (pages != null) {
                        pages.write(mark);
                    }
                    summary.add(mark.report());
                    writer.write(mark);
                });
        boolean inTable = chosen == Format.TEXT;
        out.print(inTable ? "\n" + summary.ending().words() + "\n" : "");
        out.commit();
        if (!single && !(inTable && Output.isStandard(output.file))) {
            terminal.say(summary.ending().words());
        }
    }
}
