package dev.rooksight.run.driver;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Verdict;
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
import java.util.Optional;
import java.util.function.Predicate;

/** Starts processes of a solution's driver, and turns their {@link DriverEvent}s into replies. */
public final class Driver {
    /** A driver calls its own hangs. This long after that, it has hung itself. */
    private static final Duration BACKSTOP = Duration.ofMillis(1500);

    /** Each line resets the clock, so those that are no reply must be few. A trace has up to about 18,400. */
    private static final int MAX_OTHER_LINES = 20_000;

    /** Those that are shown, and room for a short search that is recorded whole. */
    private static final int MAX_STEPS = Steps.LIMIT + 500;

    final LanguageRuntime language;
    final Limits limits;
    final Loading loading;

    private final Program program;
    private final Signature signature;
    private final Workspace workspace;

    public Driver(LanguageRuntime language, Program program, Signature signature, Workspace workspace, Limits limits) {
        this.language = language;
        this.program = program;
        this.signature = signature;
        this.workspace = workspace;
        this.limits = limits;
        loading = new Loading(signature.method(), program.warnings(), program.chosen());
    }

    Signature signature() {
        return signature;
    }

    /** With its limits {@link Limits#afresh afresh}. */
    Driver afresh() {
        return new Driver(language, program, signature, workspace, limits.afresh());
    }

    /**
     * One process. Unless it runs in bulk, its death is the reply to the input that it had reached. An input that times out because
     * the machine is busy gets no reply, and is to be asked again.
     */
    Run run(Requests requests, Mode mode, Duration timeout, Predicate<Reply> listener, String... arguments) {
        int maxLine = Math.max(Protocol.maxLine(signature.result()), mode.steps() ? Batch.LONG_LINE : 0);
        try (Batch batch = new Batch(workspace, limits, requests.text(signature), maxLine)) {
            List<String> command = new ArrayList<>(
                    mode.traces() ? language.tracingCommand(program, mode, workspace) : program.command());
            command.addAll(List.of(batch.inputs.toString(), batch.answers.toString(), mode.toString()));
            command.add(Long.toString(Math.max(1, timeout.toMillis())));
            command.addAll(List.of(arguments));
            Redirect prints = Redirect.appendTo(batch.prints.toFile());
            ProcessBuilder builder =
                    new ProcessBuilder(command).redirectOutput(prints).redirectError(prints);
            builder.directory(workspace.workingFolder().toFile());
            language.setEnvironment(builder.environment(), mode);
            Run run = new Run(requests.count(), listener, batch, mode, timeout);
            Batch.End end = batch.run(builder, Limits.START, timeout.plus(BACKSTOP), run::take);
            run.printed = mode == Mode.INSPECT ? batch.head() : "";
            if (end != Batch.End.STOPPED && !run.ready) {
                throw notReady(batch, end);
            }
            if (end != Batch.End.STOPPED && mode != Mode.BULK && !(run.hung && end == Batch.End.EXITED)) {
                Optional<Reply> crash = end == Batch.End.EXITED ? language.crashIn(batch.tail()) : Optional.empty();
                run.printed = crash.isEmpty() ? run.printed : "";
                run.reply(crash.map(Reply::withRestart).orElseGet(() -> batch.reply(end)));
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
            return new CheckAbortedException(new Problem.Other(verdict, reason + printed, List.of()));
        }
        String printed = batch.tail();
        Diagnostic error = language.crashIn(printed)
                .map(crash -> new Diagnostic(crash.location(), crash.text()))
                .orElseGet(() -> new Diagnostic(null, ErrorText.of(printed)));
        String reason = language.name() + " stopped before the method could be called: " + batch.exit() + ".";
        return new CheckAbortedException(
                new Problem.Other(Verdict.UNRUNNABLE, reason, error.words().isEmpty() ? List.of() : List.of(error)));
    }

    /** What one process has said. */
    final class Run {
        final List<DriverEvent.Traced> traced = new ArrayList<>();
        final List<Steps.Step> steps = new ArrayList<>();
        int replies;
        boolean stopped;
        boolean wasHeldUp;
        String printed = "";

        private final int inputs;
        private final Predicate<Reply> listener;
        private final Batch batch;
        private final Mode mode;
        private final Duration timeout;
        private int lines;
        private int writes;
        private boolean ready;
        private boolean hung;

        private Run(int inputs, Predicate<Reply> listener, Batch batch, Mode mode, Duration timeout) {
            this.inputs = inputs;
            this.listener = listener;
            this.batch = batch;
            this.mode = mode;
            this.timeout = timeout;
        }

        private boolean take(String line) {
            if (++lines > replies + MAX_OTHER_LINES) {
                throw CheckAbortedException.unrunnable("It wrote into the checker's own files.");
            }
            DriverEvent event = Protocol.parse(line);
            hung = event instanceof DriverEvent.Hang;
            if (hung && !mode.traces() && limits.extendIfHeldUp(timeout, batch.ownNanos())) {
                wasHeldUp = true;
                return false;
            }
            if (event instanceof DriverEvent.Answer answer) {
                limits.recordAnswer(batch.ownNanos());
                reply(Protocol.reply(answer.json(), signature.result()));
            } else if (event instanceof DriverEvent.OtherAnswer other) {
                limits.recordAnswer(batch.ownNanos());
                reply(Reply.other(other.words()));
            } else if (event instanceof DriverEvent.Crash crash) {
                reply(language.crash(crash.error()));
            } else if (event instanceof DriverEvent.VersionFailed) {
                reply(Reply.of(Reply.Kind.CRASH, "", null));
            } else if (event instanceof DriverEvent.Hang hang) {
                reply(Reply.of(Reply.Kind.TIMEOUT, limits.recordHang(), hang.location()));
            } else if (event instanceof DriverEvent.Step step) {
                steps.add(new Steps.Step(
                        step.at(),
                        step.function(),
                        step.depth(),
                        step.beginsCall(),
                        step.readsBefore(),
                        writes,
                        step.values()));
            } else if (event instanceof DriverEvent.Traced other) {
                traced.add(other);
                writes += other instanceof DriverEvent.Write ? 1 : 0;
            } else if (event instanceof DriverEvent.Ready) {
                ready = true;
            } else {
                loading.take(event);
            }
            return !stopped && replies < inputs && steps.size() < MAX_STEPS;
        }

        private void reply(Reply reply) {
            replies++;
            stopped = !listener.test(reply);
        }
    }
}
