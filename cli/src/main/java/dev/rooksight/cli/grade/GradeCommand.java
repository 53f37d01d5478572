package dev.rooksight.cli.grade;

import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.cli.check.RunOptions;
import dev.rooksight.cli.check.Workers;
import dev.rooksight.cli.exercise.ExerciseOptions;
import dev.rooksight.cli.grade.MarkWriter.Format;
import dev.rooksight.cli.io.ExitCode;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Output;
import dev.rooksight.cli.io.OutputOption;
import dev.rooksight.cli.io.Terminal;
import dev.rooksight.grade.Grader;
import dev.rooksight.grade.Scoring;
import dev.rooksight.grade.download.Budget;
import dev.rooksight.grade.download.Download;
import dev.rooksight.grade.download.Student;
import dev.rooksight.grade.gradebook.Gradebook;
import dev.rooksight.grade.gradebook.ImportFile.Decision;
import dev.rooksight.run.Runner;
import dev.rooksight.run.exercise.Exercises;
import dev.rooksight.run.process.TemporaryFolders;
import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "grade",
        description = {
            "Give each student a mark out of 100, from a class's download as it comes.",
            "The solutions run in a sandbox wherever bubblewrap works."
        },
        footer = {
            "  rook grade download.zip",
            "  rook grade download.zip --gradebook worksheet.csv -o filled.csv --feedback pages.zip",
            "  rook grade download.zip -o marks.csv --weights examples=0 --overview class.html",
            "  rook grade download.zip --exercise week3/exercise.yaml",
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

    @Option(
            names = "--feedback",
            paramLabel = "FOLDER|ZIP",
            description = "Write a page for each student there. A zip is named for Moodle's or Canvas's bulk upload.")
    @Nullable
    String feedback;

    @Option(
            names = "--gradebook",
            paramLabel = "FILE",
            description =
                    "Moodle's grading worksheet or Canvas's gradebook export. The output is a file of marks to import.")
    @Nullable
    String gradebook;

    @Option(
            names = "--column",
            paramLabel = "NAME",
            description = "The gradebook's column to fill, if that is not obvious.")
    @Nullable
    String column;

    @Option(names = "--overwrite", description = "Replace the marks that are in the gradebook already.")
    boolean overwrite;

    @Option(names = "--overview", paramLabel = "FILE.html", description = "Write one page for you, on the whole class.")
    @Nullable
    String overview;

    @Mixin
    ScoringOptions scores = new ScoringOptions();

    @Mixin
    RunOptions running = new RunOptions();

    @Mixin
    ExerciseOptions options = new ExerciseOptions();

    @Spec
    @Nullable
    CommandSpec spec;

    /** The exercise's own, which no output may replace. */
    private List<Path> exerciseFiles = List.of();

    @Mixin
    OutputOption output = new OutputOption();

    public GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        refuseMisuse();
        Exercise exercise;
        // The model runs once, and is gone before any student's code runs.
        try (Exercises exercises = running.exercises(false)) {
            exercise = options.open(exercises);
            exerciseFiles = exercises.files();
        }
        Scoring scoring = scores.scoring(exercise.groups());
        try (Workspace workspace = workspace()) {
            Path path = Path.of(name).toRealPath();
            refuseToWriteIn(path, Output.isStandard(output.file) ? null : output.file);
            if (exerciseFiles.stream().anyMatch(file -> file.startsWith(path))) {
                throw new Failure("the exercise is inside " + name
                        + ", where it would be taken for a student's work. Move it out");
            }
            refuseToWriteIn(path, feedback);
            refuseToWriteIn(path, overview);
            Gradebook original = gradebook == null ? null : GradebookWriter.read(gradebook, column);
            try (Download download = new Download(path, workspace)) {
                List<Student> students = single
                        ? List.of(download.single())
                        : students(download, original == null ? Map.of() : original.roster(), workspace);
                GradebookWriter book = gradebook == null || original == null
                        ? null
                        : new GradebookWriter(gradebook, original, students, overwrite, terminal);
                grade(
                        path,
                        students,
                        exercise,
                        new Scale(scoring, original == null ? Scale.HUNDRED : original.maximum()),
                        book);
            }
        } catch (IOException e) {
            throw Failure.cannot("read " + name, e);
        } catch (OutOfMemoryError e) {
            throw Failure.outOfMemory("the list of files in " + name);
        }
        return ExitCode.OK;
    }

    private Format format() {
        return format != null ? format : Format.of(output.extension());
    }

    private void refuseMisuse() {
        running.refuseMisuse();
        options.refuseMisuse(Objects.requireNonNull(spec).commandLine().getParseResult());
        boolean isOtherThanCsv = format() != Format.CSV && (format != null || format() != Format.TEXT);
        if (format() == Format.GRADESCOPE && !single) {
            throw new Failure("--format gradescope is one student's result, so it needs --single");
        } else if (scores.nearMiss != null && !running.locates(true)) {
            throw new Failure("--near-miss needs the search for the faulty lines, so leave out --no-locate");
        } else if (column != null && gradebook == null) {
            throw new Failure("--column names a column of the gradebook, so it needs --gradebook");
        } else if (overwrite && gradebook == null) {
            throw new Failure("--overwrite replaces marks in the gradebook, so it needs --gradebook");
        } else if (gradebook != null && single) {
            throw new Failure("--gradebook matches the students of a class's download, so leave out --single");
        } else if (gradebook != null && isOtherThanCsv) {
            throw new Failure("--gradebook writes CSV, so leave out --format, and end the name after -o in .csv");
        } else if (overview != null && !overview.matches("(?is).+\\.html?")) {
            throw new Failure("--overview: found '" + overview + "', expected a name that ends in .html");
        }
        Set<Path> targets = new HashSet<>();
        for (String target : Stream.of(output.file, feedback, overview)
                .filter(Objects::nonNull)
                .toList()) {
            if (!targets.add(Path.of(target).toAbsolutePath().normalize())) {
                throw new Failure(
                        "two of -o, --feedback and --overview name " + target + ". Give each a name of its own");
            }
        }
    }

    /** If not even this can be made, no student could be marked. */
    private static Workspace workspace() {
        try {
            return new Workspace(null);
        } catch (IOException e) {
            throw Failure.cannot("use the temporary folder " + TemporaryFolders.parent(), e);
        }
    }

    private List<Student> students(Download download, Map<String, String> roster, Workspace workspace)
            throws IOException {
        List<Student> students;
        try {
            students = download.students(roster);
        } catch (FileSystemException e) {
            throw e;
        } catch (IOException | Budget.Exceeded e) {
            workspace.requireRoom(true);
            throw new Failure(
                    download.isNamedAsArchive()
                            ? name
                                    + " is damaged or was cut short. Download it again. If another program opens it, unpack it and give the folder"
                            : name + " is not a folder, a zip or a tar. For one student's file, add --single");
        }
        if (students.isEmpty()) {
            throw new Failure("found no student in " + name + ", expected a folder, a zip or a file for each");
        } else if (students.size() == 1) {
            terminal.warning("all of " + name + " is taken for one student, "
                    + students.get(0).name()
                    + ". If that is the class, give its own folder or zip; if not, --single says so");
        }
        return students;
    }

    private void refuseToWriteIn(Path download, @Nullable String target) throws IOException {
        if (target == null) {
            return;
        }
        Path existing = Path.of(target).toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (existing.toRealPath().startsWith(download)) {
            throw new Failure(
                    "will not write " + target + ": that would change the download. Choose a place outside " + name);
        }
    }

    private Grader grader(Runner runner, Scoring scoring, int students) {
        boolean locates = running.locates(feedback != null || scores.nearMiss != null || students == 1);
        Grader.Search search =
                !locates ? Grader.Search.SKIP : running.showFix ? Grader.Search.LINES_AND_FIX : Grader.Search.LINES;
        Detail detail =
                feedback != null ? Detail.STEPS : format() == Format.GRADESCOPE ? Detail.REPORT : Detail.MESSAGE;
        return new Grader(runner, detail, search, scoring);
    }

    private void grade(
            Path download, List<Student> students, Exercise exercise, Scale scale, @Nullable GradebookWriter book) {
        List<Path> inputs = Lists.join(
                gradebook == null ? List.of(download) : List.of(download, Path.of(gradebook)), exerciseFiles);
        boolean inTable = book == null && format() == Format.TEXT;
        boolean tableIsSeen = inTable && Output.isStandard(output.file);
        ClassSummary summary = new ClassSummary(exercise);
        Overview classPage = new Overview(scale, book == null ? null : book.matching());
        // The marks may go into the folder of pages, so that is made first.
        try (FeedbackPages pages = feedback == null ? null : new FeedbackPages(feedback, inputs, terminal);
                Output page = overview == null ? null : Output.open(overview, inputs, terminal);
                Output out = Output.open(output.file, inputs, terminal)) {
            MarkWriter table = new MarkWriter(format(), out, students, exercise, scale);
            Runner runner = running.runner(exercise, students.size(), running.sandboxing(true, terminal));
            new Workers(terminal, runner, () -> false)
                    .run(students, grader(runner, scale.scoring(), students.size())::mark, (student, mark) -> {
                        if (mark.needsReview() && !tableIsSeen) {
                            terminal.warning("review " + student.name() + ": " + MarkWriter.whyReview(mark));
                        }
                        Optional<Decision> decision = book == null ? Optional.empty() : book.write(mark);
                        if (pages != null) {
                            pages.write(new Feedback(
                                    mark,
                                    !mark.needsReview()
                                            && decision.map(Decision::stands).orElse(true),
                                    exercise,
                                    scale));
                        }
                        if (book == null) {
                            table.write(mark);
                        }
                        summary.add(mark);
                        classPage.add(mark, decision);
                    });
            if (pages != null) {
                pages.finish();
            }
            if (page != null) {
                classPage.finish(page, String.valueOf(download.getFileName()), exercise);
            }
            if (book != null) {
                book.finish(out);
            } else {
                out.print(inTable ? "\n" + summary.words() + "\n" : "");
                out.commit();
            }
        }
        if (!single && !tableIsSeen) {
            terminal.say(summary.words());
        }
    }
}
