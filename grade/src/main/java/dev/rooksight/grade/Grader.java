package dev.rooksight.grade;

import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.diagnose.GroupScoring;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.grade.download.Authors;
import dev.rooksight.grade.download.Budget;
import dev.rooksight.grade.download.CodeText;
import dev.rooksight.grade.download.HeapShare;
import dev.rooksight.grade.download.Sent;
import dev.rooksight.grade.download.SourceFile;
import dev.rooksight.grade.download.SourceFile.Origin;
import dev.rooksight.grade.download.Student;
import dev.rooksight.grade.download.Submission;
import dev.rooksight.run.Runner;
import dev.rooksight.run.Runner.Graded;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.FileNames;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.source.WorkLimit;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a student's solutions, and gives them the mark of the best. Whatever goes wrong, they get a mark to review. */
public final class Grader {
    private static final int MAX_ATTEMPTS = 20;

    /** A file can be made to stall a pattern. So many steps take about a minute. */
    private static final long MAX_STEPS = 4_000_000_000L;

    private static final Pattern TEST =
            Pattern.compile("(?i:(^|[/_.-])(tests?|spec)([/_.-]|$))|Tests?\\.|(^|/)Test[A-Z]");

    /** Whether to search for the faulty lines of the solution that is marked, and what to keep of that. */
    public enum Search {
        SKIP,
        LINES,
        LINES_AND_FIX
    }

    /**
     * A test may hold a reference solution, and a build folder an old one. So a file is marked only if those of earlier ranks hold no
     * more than a starter: beginners do write in test.py.
     */
    private enum Rank {
        ORDINARY,
        TEST,
        BUILT
    }

    /** The files that were tried, and those past the limit. */
    private record Tried(List<Attempt> attempts, List<SourceFile> untried) {}

    /** A mark before any search, and the file that it is for. */
    private record Marked(Mark mark, @Nullable SourceFile file) {}

    private final Runner runner;
    private final String method;
    private final Detail detail;
    private final Search search;
    private final Scoring scoring;

    /** A student for each core shares the heap, and one who needs it alone takes this for writing. */
    private final ReadWriteLock heap = new ReentrantReadWriteLock(true);

    public Grader(Runner runner, Detail detail, Search search, Scoring scoring) {
        this.runner = runner;
        method = runner.signature().method();
        this.detail = detail;
        this.search = search;
        this.scoring = scoring;
    }

    public Mark mark(Student student) {
        for (boolean alone : List.of(false, true)) {
            Lock lock = alone ? heap.writeLock() : heap.readLock();
            HeapShare share = HeapShare.among(alone ? 1 : Runtime.getRuntime().availableProcessors());
            lock.lock();
            try (Workspace workspace = new Workspace(null)) {
                return located(mark(student, workspace, share), Submission.folderIn(workspace));
            } catch (Budget.Exceeded e) {
                return pastLimit(student, String.valueOf(e.getMessage()));
            } catch (WorkLimit.Exceeded e) {
                return pastLimit(student, "work on one student's files");
            } catch (HeapShare.Exceeded | OutOfMemoryError e) {
                // There may be room when no other student is being marked.
            } catch (IOException | RuntimeException | StackOverflowError | LinkageError e) {
                stopIfLocaleFailed(e);
                return Mark.withoutSolution(student, List.of(new Note.Fault(e.toString())));
            } finally {
                lock.unlock();
            }
        }
        return pastLimit(student, "memory on the marking machine (JAVA_OPTS=-Xmx2g raises it)");
    }

    /** That is for the teacher to set, and no student's row. */
    private static void stopIfLocaleFailed(Throwable fault) {
        if (fault instanceof InvalidPathException invalid && FileNames.needsOtherLocale(invalid.getInput())) {
            throw invalid;
        }
    }

    private static Mark pastLimit(Student student, String limit) {
        List<String> sent =
                student.parts().stream().map(part -> part.entry().name()).toList();
        return Mark.withoutSolution(student, List.of(new Note.PastLimit(limit, sent)));
    }

    @SuppressWarnings("try") // The limit is used through the thread.
    private Marked mark(Student student, Workspace workspace, HeapShare share) throws IOException {
        try (WorkLimit limit = WorkLimit.open(MAX_STEPS)) {
            return mark(student, new Submission(student, runner.signature(), workspace, share));
        }
    }

    private Marked mark(Student student, Submission submission) throws IOException {
        List<SourceFile> defining = find(submission, (language, text) -> language.defines(text, method));
        Tried tried = tryAll(defining, submission);
        if (tried.attempts.isEmpty()) {
            // A file can also get the method by an import or an alias. Only running it tells that from a call.
            tried = tryAll(find(submission, (language, text) -> CodeText.mentions(text, method)), submission);
            tried.attempts.removeIf(Grader::onlyCallsMethod);
        }
        List<Attempt> attempts = tried.attempts;
        List<Note> notes = onTheFiles(student, submission, defining);
        if (attempts.isEmpty()) {
            notes.add(0, new Note.NoSolution(method, submission.sent, !submission.copies.sources.isEmpty()));
            if (!submission.copies.notRunnable.isEmpty()) {
                notes.add(new Note.CodeLeftOut(submission.copies.notRunnable));
            }
            return new Marked(Mark.withoutSolution(student, notes), null);
        }
        Attempt best = Collections.max(
                attempts,
                Comparator.<Attempt>comparingDouble(
                                attempt -> scoring.weight(attempt.groups().passed()))
                        .thenComparing(attempt -> attempt.groups().passed().size())
                        .thenComparing(attempt -> !attempt.file().isProse())
                        .thenComparing(attempt -> !attempt.isStub())
                        .thenComparing(Attempt::isWritten)
                        .thenComparing(Attempt::ran));
        List<SourceFile> unmarkedTests = attempts.stream().anyMatch(each -> rank(each.file()) == Rank.TEST)
                ? List.of()
                : defining.stream().filter(file -> rank(file) == Rank.TEST).toList();
        otherSolutions(best, defining, unmarkedTests).ifPresent(notes::add);
        if (!best.passed()) {
            notes.addAll(new Doubts(best, attempts, unmarkedTests, submission.copies, runner).all());
            if (!tried.untried.isEmpty()) {
                notes.add(new Note.NotTried(names(tried.untried)));
            }
        }
        Set<Group> passed = best.groups().passed();
        return new Marked(
                new Mark(
                        student,
                        best.file().name(),
                        best.report(),
                        passed,
                        best.groups().failures(),
                        scoring.score(passed),
                        notes),
                best.file());
    }

    private static boolean onlyCallsMethod(Attempt attempt) {
        return !attempt.ran()
                && (!attempt.wasNotJudged() || attempt.report().problem().orElse(null) instanceof Problem.NoMethod);
    }

    /** The reasons to review even a pass. */
    private List<Note> onTheFiles(Student student, Submission submission, List<SourceFile> defining) {
        List<Note> notes = new ArrayList<>();
        submission.sent.stream()
                .filter(Sent::needsReview)
                .map(Note.NotOpened::new)
                .forEach(notes::add);
        student.rival().ifPresent(other -> notes.add(new Note.OtherStudent(other.name())));
        List<String> solutions = names(defining.stream()
                .filter(file -> rank(file) == Rank.ORDINARY && !file.isProse())
                .toList());
        List<String> all = submission.sent.stream().map(Sent::name).toList();
        if (Authors.mayDiffer(student, runner.exercise().name() + " " + method, solutions, all)) {
            notes.add(new Note.SeveralPeople(solutions.size() > 1 ? solutions : all));
        }
        return notes;
    }

    private static List<String> names(List<SourceFile> files) {
        return files.stream().map(SourceFile::name).distinct().toList();
    }

    private static Optional<Note> otherSolutions(
            Attempt best, List<SourceFile> defining, List<SourceFile> unmarkedTests) {
        List<SourceFile> others = defining.stream()
                .filter(file -> !file.name().equals(best.file().name()) && rank(file) != Rank.BUILT && !file.isProse())
                .toList();

        return others.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Note.OtherSolutions(best.file().name(), names(others), Set.copyOf(names(unmarkedTests))));
    }

    /** If the search fails, the mark stands. It is in doubt only if a near miss would have raised it. */
    private Mark located(Marked marked, Path folder) {
        Mark mark = marked.mark;
        SourceFile file = marked.file;
        Report report = mark.report();
        if (search == Search.SKIP || file == null || report == null) {
            return mark;
        }
        boolean mayRise = mark.score() < scoring.nearMiss();
        try {
            Report found = runner.locate(file.path(), file.language(), folder, report, search == Search.LINES_AND_FIX);
            if (mayRise && found.all(SearchResult.Unfinished.class).findAny().isPresent()) {
                return mark.with(found, mark.score(), List.of(new Note.SearchUnfinished()));
            }
            return mayRise && found.located().isPresent()
                    ? mark.with(found, scoring.nearMiss(), List.of(new Note.NearMiss(mark.score())))
                    : mark.with(found, mark.score(), List.of());
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
            return mayRise ? mark.with(report, mark.score(), List.of(new Note.Fault(e.toString()))) : mark;
        }
    }

    private static List<SourceFile> find(Submission submission, BiPredicate<Language, String> wanted) {
        return submission.copies.sources.stream()
                .filter(file -> wanted.test(file.language(), file.text()))
                .toList();
    }

    private Tried tryAll(List<SourceFile> files, Submission submission) {
        List<Attempt> attempts = new ArrayList<>();
        List<SourceFile> untried = new ArrayList<>();
        Comparator<SourceFile> order =
                Comparator.comparing(Grader::rank).thenComparing(file -> file.origin() == Origin.TEXT_FILE);
        for (SourceFile file : files.stream().sorted(order).toList()) {
            boolean isNeeded = attempts.stream()
                    .noneMatch(earlier -> earlier.passed() || outranks(earlier, file) || ranSameText(earlier, file));
            if (isNeeded && attempts.size() < MAX_ATTEMPTS) {
                attempts.add(attempt(file, submission));
            } else if (isNeeded) {
                untried.add(file);
            }
        }
        return new Tried(attempts, untried);
    }

    private static boolean outranks(Attempt earlier, SourceFile file) {
        return earlier.isWritten() && earlier.file().origin() != Origin.TEXT_FILE && rank(earlier.file()) != rank(file);
    }

    /** Pasted code is tried in one language after another, until it runs in one. */
    private static boolean ranSameText(Attempt earlier, SourceFile file) {
        return file.origin().hasUnknownLanguage()
                && earlier.ran()
                && earlier.file().name().equals(file.name())
                && earlier.file().text().equals(file.text());
    }

    private static Rank rank(SourceFile file) {
        return file.origin() == Origin.BUILD_FOLDER
                ? Rank.BUILT
                : TEST.matcher(file.name()).find() ? Rank.TEST : Rank.ORDINARY;
    }

    private Attempt attempt(SourceFile file, Submission submission) {
        HelperFiles.with(file.path(), file.language()).forEach(each -> submission.heap.keepLines(Source.textOf(each)));
        try {
            Graded graded = runner.grade(file.path(), file.language(), submission.folder, detail);
            return new Attempt(file, graded.report(), graded.groups());
        } catch (WorkLimit.Exceeded e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            stopIfLocaleFailed(e);
            Problem reason = new Problem.Other(Verdict.UNRUNNABLE, "It could not be checked: " + e + ".", List.of());
            return new Attempt(
                    file, Report.aborted(runner.exercise(), reason, 0, SourceCode.UNKNOWN), GroupScoring.Result.NONE);
        }
    }
}
