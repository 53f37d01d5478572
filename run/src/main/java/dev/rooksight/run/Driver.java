package dev.rooksight.run;

import dev.rooksight.check.boards.Chunk;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.language.Mode;
import dev.rooksight.run.language.Program;
import dev.rooksight.run.language.Unrunnable;
import dev.rooksight.run.process.Batch;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Talks to the small program that calls a solution in its own language. That gets four more arguments: a file
 * of boards, a file for its lines, a {@link Mode}, and the milliseconds that a board may take. Each board is a
 * line, with slashes between its rows. The driver writes these lines:
 *
 * <pre>
 * warning line 3: WORDS   first, any of the compiler's
 * chose NAME              the class that it checks, if several have the method
 * ready                   then one of the next four for each board
 * 3                       an integer
 * ?VALUE                  any other answer
 * !line 3: WORDS          a crash; the line is optional
 * ~3                      a hang, with its line or 0. The driver may then exit
 * &#64;3 0 1 [bulk]           while tracing, line 3 read [0][1]. A row off the board has no column
 * &#64;3 odd NaN              while tracing, line 3 used an index that is no integer
 * &#64;unseen                 while tracing, squares may have been read out of sight
 * missing [WORDS]         it has no such method
 * #WORDS                  it cannot go on. Tabs stand for line ends
 * </pre>
 */
final class Driver {
    private static final Pattern CRASH = Pattern.compile("(?s)(?:line (\\d{1,9}): )?(.*)");

    /** A driver calls its own hangs. This long after that, it has hung itself. */
    private static final Duration BACKSTOP = Duration.ofMillis(1500);

    /** Each line resets the clock, so those that are no reply must be few. A trace has about 2,000. */
    private static final int MAX_OTHER_LINES = 10_000;

    final Language language;
    final Limits limits;

    private final Program program;
    private final String method;
    private final Workspace workspace;
    private final Set<String> warnings;
    private volatile String chosen;

    Driver(Language language, Program program, String method, Workspace workspace, Limits limits) {
        this.language = language;
        this.program = program;
        this.method = method;
        this.workspace = workspace;
        this.limits = limits;
        warnings = new CopyOnWriteArraySet<>(program.warnings());
        chosen = program.chosen();
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    String note() {
        return chosen.isEmpty() ? "" : "It has the method more than once; the one checked is in " + chosen + ".";
    }

    /** One process. Unless it runs in bulk, its death is the reply to the board that it had reached. */
    Run run(List<char[][]> boards, Mode mode, Duration timeout, Predicate<Reply> listener) {
        byte[] kept = boards instanceof Chunk chunk ? chunk.keptText(Driver::encode) : null;
        try (Batch batch =
                new Batch(workspace, limits, kept == null ? boards.stream().map(Driver::encode) : Stream.of(kept))) {
            List<String> command =
                    new ArrayList<>(mode.traces() ? language.tracing(program, workspace) : program.command());
            command.addAll(List.of(batch.boards.toString(), batch.answers.toString(), mode.toString()));
            command.add(Long.toString(Math.max(1, timeout.toMillis())));
            Redirect prints = Redirect.appendTo(batch.prints.toFile());
            ProcessBuilder builder =
                    new ProcessBuilder(command).redirectOutput(prints).redirectError(prints);
            language.setEnvironment(builder.environment(), mode);
            Run run = new Run(boards.size(), listener);
            Batch.End end = batch.run(builder, Limits.START, timeout.plus(BACKSTOP), run::take);
            run.printed = mode == Mode.INSPECT ? batch.head() : "";
            if (end != Batch.End.STOPPED && !run.ready) {
                throw notReady(batch, end);
            }
            if (end != Batch.End.STOPPED && mode != Mode.BULK && !(run.hung && end == Batch.End.EXITED)) {
                String reason = end == Batch.End.EXITED ? language.crashReason(batch.tail()) : "";
                run.printed = reason.isEmpty() ? run.printed : "";
                run.reply(reason.isEmpty() ? batch.reply(end) : crash(reason).withRestart());
            }
            return run;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private CheckAbortedException notReady(Batch batch, Batch.End end) throws IOException {
        if (end != Batch.End.EXITED) {
            Reply reply = batch.reply(end);
            String what = end == Batch.End.SILENT ? "it was still running after several seconds" : reply.text();
            Verdict verdict = reply.isCrash() ? Verdict.CRASH : Verdict.TIMEOUT;
            String printed = batch.head().isBlank() ? "" : "\nIt printed: " + ErrorText.of(batch.head());
            String reason = language.name() + ", or code outside the method, did not finish loading: " + what + ".";
            return new CheckAbortedException(verdict, reason + printed, 0);
        }
        String reason = language.crashReason(batch.tail());
        reason = reason.isEmpty() ? ErrorText.of(batch.tail()) : reason;
        return Unrunnable.because(language.name() + " stopped before the method could be called: " + batch.exit() + "."
                + (reason.isEmpty() ? "" : "\n" + reason));
    }

    private Reply crash(String text) {
        Matcher parts = CRASH.matcher(text);
        int line = parts.matches() && parts.group(1) != null ? Integer.parseInt(parts.group(1)) : 0;
        return Reply.of(language.isBadIndex(text) ? Reply.Kind.BAD_INDEX : Reply.Kind.CRASH, parts.group(2), line);
    }

    /** The check makes hundreds of thousands of lines, so it goes straight to bytes. */
    private static byte[] encode(char[][] board) {
        byte[] line = new byte[board.length * (board[0].length + 1)];
        int at = 0;
        for (char[] row : board) {
            for (char cell : row) {
                line[at++] = (byte) cell;
            }
            line[at++] = '/';
        }
        line[at - 1] = '\n';
        return line;
    }

    /** What one process has said. */
    final class Run {
        final List<String> traceLines = new ArrayList<>();
        int replies;
        boolean stopped;
        String printed = "";

        private final int boards;
        private final Predicate<Reply> listener;
        private int lines;
        private boolean ready;
        private boolean hung;

        private Run(int boards, Predicate<Reply> listener) {
            this.boards = boards;
            this.listener = listener;
        }

        private boolean take(String line) {
            char kind = line.isEmpty() ? ' ' : line.charAt(0);
            hung = kind == '~';
            if (++lines > replies + MAX_OTHER_LINES) {
                throw Unrunnable.because("It wrote into the checker's own files.");
            }
            switch (kind) {
                case 'w' -> warnings.add(afterFirstWord(line));
                case 'c' -> chosen = afterFirstWord(line);
                case 'r' -> ready = true;
                case 'm' -> throw Unrunnable.noMethod(method, afterFirstWord(line));
                case '#' -> throw Unrunnable.because(line.substring(1).replace('\t', '\n'));
                case '@' -> traceLines.add(line);
                case '!' -> reply(crash(line.substring(1)));
                case '?' -> reply(Reply.of(Reply.Kind.OTHER_VALUE, line.substring(1), 0));
                case '~' ->
                    reply(Reply.of(Reply.Kind.TIMEOUT, limits.recordHang(), Integer.parseInt(line.substring(1))));
                default -> reply(Reply.parse(line));
            }
            return !stopped && replies < boards;
        }

        private static String afterFirstWord(String line) {
            return line.contains(" ") ? line.substring(line.indexOf(' ') + 1) : "";
        }

        private void reply(Reply reply) {
            replies++;
            stopped = !listener.test(reply);
        }
    }
}
