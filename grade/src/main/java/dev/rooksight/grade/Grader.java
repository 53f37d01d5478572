package dev.rooksight.grade;

import dev.rooksight.check.boards.Group;
import dev.rooksight.check.diagnose.Detail;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.grade.download.Student;
import dev.rooksight.grade.download.Submission;
import dev.rooksight.grade.download.Submission.SourceFile;
import dev.rooksight.run.Languages;
import dev.rooksight.run.Runner;
import dev.rooksight.run.Runner.Graded;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/** Finds a student's solutions, and gives them the mark of the best. Nothing in their files can make it throw. */
public final class Grader {
    private static final int MAX_SOLUTIONS = 10;
    private static final int MAX_LISTED = 30;

    /** Of this process's time: a file can be made to stall a pattern, or outside the sandbox Java's compiler. */
    private static final Duration MAX_OWN_WORK = Duration.ofSeconds(60);

    private static final Pattern TEST =
            Pattern.compile("(?i:(^|[/_.-])(tests?|spec)([/_.-]|$))|Tests?\\.|(^|/)Test[A-Z]");

    /** A higher score, and then a solution that at least ran. */
    private static final Comparator<Attempt> BETTER = Comparator.<Attempt>comparingInt(
                    attempt -> attempt.result.groups().size())
            .thenComparing(Attempt::ran);

    /** Whether to search for the faulty lines of the solution that is marked, and what to keep of that. */
    public enum Search {
        SKIP,
        LINES,
        LINES_AND_FIX
    }

    private record Attempt(SourceFile file, Graded result) {
        boolean ran() {
            return result.report().verdict() != Verdict.UNRUNNABLE;
        }
    }

    private final Runner runner;
    private final String method;
    private final Detail detail;
    private final Search search;

    /** Students share the heap, and one who needs it alone takes this for writing. */
    private final ReadWriteLock heap = new ReentrantReadWriteLock(true);

    public Grader(Runner runner, String method, Detail detail, Search search) {
        this.runner = runner;
        this.method = method;
        this.detail = detail;
        this.search = search;
    }

    /** An exception means that the temporary folder failed, which is no student's fault. */
    public Mark mark(Student student) throws IOException {
        for (Lock lock : List.of(heap.readLock(), heap.writeLock())) {
            lock.lock();
            try (Workspace workspace = new Workspace(null)) {
                return CpuLimit.run(MAX_OWN_WORK, () -> mark(student, new Submission(student, workspace)));
            } catch (Submission.TooLarge e) {
                return refuse(student, String.valueOf(e.getMessage()));
            } catch (TimeoutException e) {
                return refuse(student, "reading it is past the limit of " + MAX_OWN_WORK.toSeconds() + " s");
            } catch (RuntimeException | StackOverflowError e) {
                return refuse(student, "it cannot be read (" + e + ")");
            } catch (OutOfMemoryError e) {
                // That may be another student's doing, so this one is tried again alone.
            } finally {
                lock.unlock();
            }
        }
        return refuse(student, "it is past the limit of Java's memory, which JAVA_OPTS=-Xmx2g would raise");
    }

    private static Mark refuse(Student student, String reason) {
        List<String> sent =
                student.parts().stream().map(part -> part.entry().name()).toList();
        String note = "The submission of " + student.name() + " was not opened: " + reason + ". They sent " + list(sent)
                + ".";
        return new Mark(student.name(), null, null, Set.of(), note, true);
    }

    private Mark mark(Student student, Submission submission) throws IOException {
        List<SourceFile> defining = find(submission, (language, text) -> language.defines(text, method));
        List<Attempt> attempts = attempts(defining, submission);
        if (attempts.isEmpty()) {
            // A file can also get the method by an import or an alias. Only running it tells that from a call.
            Pattern name = Pattern.compile(Source.anyCase(method));
            attempts = attempts(
                    find(submission, (language, text) -> name.matcher(text).find()), submission);
            attempts.removeIf(attempt -> !attempt.ran());
        }
        if (attempts.isEmpty()) {
            String note = submission.sent.isEmpty()
                    ? "They sent no file."
                    : "No " + Languages.names() + " file defines " + method + ". They sent " + list(submission.sent)
                            + ".";
            return new Mark(student.name(), null, null, Set.of(), note, false);
        }
        Attempt best = Collections.max(attempts, BETTER);
        List<String> others = defining.stream()
                .filter(file -> !file.equals(best.file))
                .map(file -> file.name() + (isTest(file) && !isTest(best.file) ? " (a test, so not marked)" : ""))
                .toList();
        String note = others.isEmpty()
                ? ""
                : "The mark is for " + best.file.name() + "; they also sent " + list(others) + ".";
        return new Mark(student.name(), best.file.name(), located(best), best.result.groups(), note, false);
    }

    private Report located(Attempt attempt) throws IOException {
        Report report = attempt.result.report();
        if (search == Search.SKIP) {
            return report;
        }
        Language language = attempt.file.language();
        return runner.locate(
                HelperFiles.with(attempt.file.path(), language), language, report, search == Search.LINES_AND_FIX);
    }

    private static List<SourceFile> find(Submission submission, BiPredicate<Language, String> wanted) {
        return submission.sources.stream()
                .filter(file -> wanted.test(file.language(), Source.textOf(file.path())))
                .toList();
    }

    /** A test may hold a reference solution, so it counts only if nothing else does: beginners do write in test.py. */
    private List<Attempt> attempts(List<SourceFile> files, Submission submission) throws IOException {
        boolean onlyTests = files.stream().allMatch(Grader::isTest);
        List<Attempt> attempts = new ArrayList<>();
        for (SourceFile file : files) {
            boolean done = attempts.size() == MAX_SOLUTIONS
                    || attempts.stream()
                            .anyMatch(attempt -> attempt.result.groups().contains(Group.ALL));
            if (!done && (onlyTests || !isTest(file))) {
                attempts.add(new Attempt(file, grade(file, submission)));
            }
        }
        return attempts;
    }

    private static boolean isTest(SourceFile file) {
        return TEST.matcher(file.name()).find();
    }

    private Graded grade(SourceFile file, Submission submission) throws IOException {
        try {
            return runner.grade(file.path(), file.language(), submission.folder, detail);
        } catch (RuntimeException | StackOverflowError | AccessDeniedException e) {
            // A solution can take away the right to read what it printed.
            Problem reason = new Problem.Other(Verdict.UNRUNNABLE, "It could not be checked: " + e + ".", List.of());
            return new Graded(Report.aborted(reason, 0, SourceCode.UNKNOWN), Set.of());
        }
    }

    private static String list(List<String> names) {
        List<String> listed = new ArrayList<>(names.subList(0, Math.min(MAX_LISTED, names.size())));
        if (names.size() > MAX_LISTED) {
            listed.add(names.size() - MAX_LISTED + " more");
        }
        return PlainText.list(listed);
    }
}
