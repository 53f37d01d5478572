package dev.rooksight.check;

import dev.rooksight.Board;
import dev.rooksight.check.Examiner.Alone;
import dev.rooksight.text.Notation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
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
            return new Inquiry(program, examiner, failure.get()).report();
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

    /** From the first failure to the report. */
    private final class Inquiry {
        private final Program program;
        private final Examiner examiner;
        private final Reply first;
        private char[][] board;
        private Alone shown;
        private boolean smallest;

        Inquiry(Program program, Examiner examiner, Reply first) {
            this.program = program;
            this.examiner = examiner;
            this.first = first;
            board = coverage.boards().get(first.index());
            shown = new Alone(first, "");
        }

        Report report() {
            try {
                return report(diagnose());
            } catch (Abandoned tooSlow) {
                return report(Diagnosis.NONE);
            }
        }

        private Diagnosis diagnose() {
            if (!program.hasDriver() && first.answered() && !first.isInteger()) {
                // From here on its lines are out of step with the boards, so nothing more can be learned.
                return Diagnosis.NONE.and("Print one integer for each board, and all else on standard error.");
            }
            Alone alone = examiner.alone(board);
            if (!alone.reply().isLike(first)) {
                return unsteady(alone.reply());
            }
            shown = alone;
            Shrinker shrinker = new Shrinker(examiner, task, board);
            shrinker.shrink(coverage.piecesPassedBefore(first.index()));
            if (Boards.pieces(shrinker.board()).size() < Boards.pieces(board).size()) {
                alone = examiner.alone(shrinker.board());
                if (!alone.reply().failed()) {
                    return Diagnosis.KEEPS_STATE;
                }
                board = shrinker.board();
                shown = alone;
            }
            smallest = true;
            return Diagnosis.of(examiner, task, coverage.boards(), board, shown.reply());
        }

        /** The board fails after others, and fares differently alone. The plainest proof is one board twice. */
        private Diagnosis unsteady(Reply alone) {
            for (int index = Math.max(0, first.index() - 1); first.answered() && index <= first.index(); index++) {
                char[][] repeated = coverage.boards().get(index);
                List<Reply> twice = examiner.replies(List.of(repeated, repeated), 1);
                if (twice.size() == 2 && twice.get(1).failed() && !twice.get(0).isLike(twice.get(1))) {
                    board = repeated;
                    shown = new Alone(twice.get(1), "");
                    return Diagnosis.KEEPS_STATE.and("Given this one twice, its first answer is "
                            + twice.get(0).text() + ".");
                }
            }
            String after = "Given this board again, in a process of its own, " + (alone.answered() ? "it answers " : "")
                    + alone.text() + "."
                    + (program.hasDriver() || first.answered()
                            ? ""
                            : " A command must answer every line of its input.");
            return (first.answered() && alone.answered() ? Diagnosis.KEEPS_STATE : Diagnosis.NONE).and(after);
        }

        private Report report(Diagnosis diagnosis) {
            Reply reply = shown.reply();
            Board failing = Board.of(board);
            Language language = program.language();
            String what = switch (reply.verdict()) {
                case CRASH -> "Crashed: " + reply.text();
                case TIMEOUT -> "Timed out: " + reply.text();
                default ->
                    "Expected " + reply.expected() + ", but it answered "
                            + (reply.text().isEmpty() ? "a blank line" : reply.text());
            };
            Report.Failure failure = new Report.Failure(
                    failing,
                    reply.expected(),
                    reply.answered() ? reply.text() : null,
                    diagnosis.mistake(),
                    List.copyOf(diagnosis.directions()),
                    smallest,
                    diagnosis.passing().map(Board::of).orElse(null),
                    language == null ? Notation.ARRAY.write(failing) : language.literal(failing),
                    shown.printed());
            String message = (what + (what.endsWith(".") ? " " : ". ") + diagnosis.words()).strip();
            return new Report(reply.verdict(), first.index() + 1, message, failure);
        }
    }
}
