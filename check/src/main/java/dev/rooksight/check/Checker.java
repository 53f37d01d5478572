package dev.rooksight.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Checks solutions: builds one, runs it on every board of the {@link Coverage}, and if one fails,
 * shrinks that board and looks for the cause. It may be used by several threads at once.
 */
public final class Checker {
    /** The most squares on a board that a solution is given. */
    public static final int MAX_SQUARES = 1_000_000;

    private final Task task;
    private final String method;
    private final Duration timeout;
    private final boolean parallel;
    private final Coverage coverage;
    private final AtomicInteger answers = new AtomicInteger();

    /** @param parallel whether one solution may use every core */
    public Checker(Task task, String method, Duration timeout, boolean parallel) {
        this.task = task;
        this.method = method;
        this.timeout = timeout;
        this.parallel = parallel;
        coverage = Coverage.of(task);
    }

    /** Whether the name's extension is that of a language with a driver. */
    public static boolean knows(String fileName) {
        return Language.of(fileName).isPresent();
    }

    /** How many boards have been answered so far, for a progress line. */
    public int answers() {
        return answers.get();
    }

    /**
     * Checks a file by its language's driver, or by a shell command, or a command by itself.
     *
     * @throws IOException if temporary files cannot be written
     */
    public Report check(@Nullable Path file, @Nullable String command) throws IOException {
        AtomicInteger tried = new AtomicInteger();
        try (Workspace workspace = new Workspace()) {
            Program program = build(file, command, workspace);
            Examiner examiner = new Examiner(program, workspace, new Limits(timeout, task), task, parallel, () -> {
                answers.incrementAndGet();
                tried.incrementAndGet();
            });
            Optional<Reply> failure = examiner.firstFailure(coverage.boards());
            if (failure.isEmpty()) {
                int boards = coverage.boards().size();
                String message = "Right on " + Coverage.number(boards) + " boards: " + coverage.words() + ".";
                return new Report(Verdict.PASS, boards, message, null);
            }
            return new Inquiry(task, coverage, program, examiner, failure.get()).report();
        } catch (Abandoned e) {
            return new Report(e.verdict(), tried.get(), e.reason(), null);
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private Program build(@Nullable Path file, @Nullable String command, Workspace workspace) throws IOException {
        if (command != null) {
            return ShellBuild.build(command, file, workspace);
        }
        Optional<Language> language = Language.of(String.valueOf(file));
        if (file == null || language.isEmpty()) {
            throw Abandoned.unrunnable(
                    "Its extension is not .java, .py, .js or .cpp. Other languages go through --command.");
        }
        return language.get().build(Source.read(file), method, workspace);
    }
}
