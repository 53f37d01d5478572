package dev.rooksight.run.command;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Inputs;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.run.driver.Protocol;
import dev.rooksight.run.process.Batch;
import dev.rooksight.run.process.ErrorText;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A command of the user's own: JSON inputs on standard input, JSON answers on standard output. It cannot be told to
 * flush, so it is given no more inputs than it gets through well within the timeout.
 */
public final class CommandSolution implements Solution {
    private static final Pattern NO_PROGRAM = Pattern.compile("(?i)can't open (file|perl script)|cannot find module"
            + "|could not find or load main class|\\(LoadError\\)|could not open input file|is not recognized as");
    private static final Pattern BAD_INDEX = Pattern.compile(
            "(?i)index|out.of.(range|bound)|range_check|buffer-(over|under)flow|of (undefined|nil)|for nil|SEGV|signal 11");

    /** The exit code of a process that read outside its memory. */
    private static final int SEGMENTATION_FAULT = 128 + 11;

    private final ShellCommand command;
    private final Exercise exercise;
    private final Workspace workspace;
    private final Limits limits;
    private final int threads;

    /** How many inputs it is given at once. */
    private volatile int pace = 1;

    /** How long it took over its first input, which is mostly its start; negative until then. */
    private volatile long startNanos = -1;

    public CommandSolution(ShellCommand command, Exercise exercise, Workspace workspace, Limits limits, int threads) {
        this.command = command;
        this.exercise = exercise;
        this.workspace = workspace;
        this.limits = limits;
        this.threads = threads;
    }

    /**
     * After a crash or a hang, any input without an answer is a suspect. The first is tried alone, and is the
     * one if the command did flush. The rest are tried an eighth at a time.
     */
    @Override
    public void ask(Inputs inputs, Predicate<Reply> listener) {
        boolean alone = false;
        int suspectsEnd = 0;
        for (int from = 0; from < inputs.size(); ) {
            int size = alone ? 1 : from < suspectsEnd ? Math.max(1, (suspectsEnd - from) / 8) : pace;
            size = Math.min(size, inputs.size() - from);
            Run run = run(inputs.part(from, from + size), listener);
            if (run.stopped) {
                return;
            }
            alone = run.failed;
            suspectsEnd = run.undecided ? from + size : run.failed ? 0 : suspectsEnd;
            from += run.replies;
        }
    }

    @Override
    public Reply inspect(Input input) {
        List<Reply> replies = new ArrayList<>();
        String printed = run(Inputs.of(input), replies::add).printed;
        return replies.get(0).withPrinted(printed);
    }

    /** What one process came to. */
    private static final class Run {
        int replies;
        boolean stopped;
        boolean failed;

        /** It failed, and which input is to blame is not yet known. */
        boolean undecided;

        String printed = "";

        void reply(Reply reply, Predicate<Reply> listener) {
            replies++;
            failed = !reply.hasValue();
            stopped = !listener.test(failed ? reply.withRestart() : reply);
        }
    }

    private Run run(Inputs inputs, Predicate<Reply> listener) {
        Type result = exercise.signature().result();
        try (Batch batch = new Batch(
                workspace, limits, inputs.all().stream().map(exercise::lineForCommand), Protocol.maxLine(result))) {
            ProcessBuilder builder = command.builder()
                    .redirectInput(batch.inputs.toFile())
                    .redirectOutput(batch.answers.toFile())
                    .redirectError(Redirect.appendTo(batch.prints.toFile()));
            // Once it has been seen to start, an endless loop need not be given so long.
            Duration start = startNanos < 0
                    ? Limits.START
                    : Duration.ofNanos(2 * startNanos).plusMillis(250);
            Duration patience = inputs.size() > 64 ? limits.timeout() : limits.timeout(Limits.AfterHang.SETTLED);
            Run run = new Run();
            long began = System.nanoTime();
            // After a line that is no answer, its lines may be out of step with the inputs.
            Batch.End end = batch.run(builder, start, patience, line -> {
                limits.recordAnswer(batch.ownNanos());
                run.reply(Protocol.reply(line, result), listener);
                return !run.stopped && !run.failed && run.replies < inputs.size();
            });
            run.printed = batch.head();
            if (end == Batch.End.STOPPED) {
                learnPace(run.replies, System.nanoTime() - began);
            } else if (inputs.size() == 1 || (end == Batch.End.EXITED && batch.exitCode() == 0)) {
                run.reply(end == Batch.End.EXITED ? crash(batch) : batch.reply(end), listener);
            } else {
                run.failed = true;
                run.undecided = true;
            }
            return run;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Reply crash(Batch batch) throws IOException {
        String printed = batch.tail();
        String reason = ErrorText.of(printed);
        boolean missing = batch.exitCode() == 126
                || batch.exitCode() == 127
                || NO_PROGRAM.matcher(printed).find();
        if (missing && startNanos < 0) {
            throw CheckAbortedException.unrunnable("The command cannot be run: " + reason);
        }
        String text = batch.reply(Batch.End.EXITED).text() + (reason.isEmpty() ? "" : ": " + reason);
        boolean badIndex = batch.exitCode() == SEGMENTATION_FAULT
                || BAD_INDEX.matcher(reason).find();
        return Reply.of(badIndex ? Reply.Kind.BAD_INDEX : Reply.Kind.CRASH, text, null)
                .withExitCode(batch.exitCode());
    }

    private void learnPace(int answered, long nanos) {
        if (answered == pace) {
            startNanos = startNanos < 0 ? nanos : startNanos;
            double room = limits.timeout().toNanos() / 2.0 / Math.max(1, nanos - startNanos);
            pace = (int) Math.max(2, Math.min(1 << 16, answered * Math.min(32, room)));
        }
    }

    @Override
    public Solution afresh() {
        return new CommandSolution(command, exercise, workspace, limits.afresh(), threads);
    }

    @Override
    public int threads() {
        return threads;
    }

    @Override
    public boolean brokeLineRule(Reply reply) {
        return reply.kind() == Reply.Kind.OTHER_VALUE || Objects.equals(reply.exitCode(), 0);
    }

    @Override
    public Literal literal() {
        return Literal.JSON;
    }
}
