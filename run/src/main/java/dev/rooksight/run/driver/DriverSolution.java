package dev.rooksight.run.driver;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Inputs;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.run.process.Limits.AfterHang;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A file in a known language, in as many processes of its driver as it takes. */
public final class DriverSolution implements Solution {
    /** The most inputs for a driver that flushes each answer. */
    private static final int EAGER_BATCH = 1 << 10;

    /** Recording a read can take a thousand times as long as making it. */
    private static final Duration TRACING = Duration.ofSeconds(5);

    private final Driver driver;
    private final SourceCode code;
    private final int threads;

    public DriverSolution(Driver driver, SourceCode code, int threads) {
        this.driver = driver;
        this.code = code;
        this.threads = threads;
    }

    /** In bulk, answers are buffered, so when the process dies the input to blame is found by going on eagerly. */
    @Override
    public void ask(Inputs inputs, Predicate<Reply> listener) {
        boolean eager = inputs.size() <= EAGER_BATCH;
        for (int from = 0; from < inputs.size(); ) {
            Inputs rest = from == 0 ? inputs : inputs.part(from, inputs.size());
            Driver.Run run = eager
                    ? driver.run(
                            requests(rest.part(0, Math.min(rest.size(), EAGER_BATCH))),
                            Mode.EAGER,
                            driver.limits.timeout(AfterHang.BRIEF),
                            listener)
                    : driver.run(requests(rest), Mode.BULK, driver.limits.timeout(), listener);
            if (run.stopped) {
                return;
            }
            from += run.replies;
            eager |= !run.wasHeldUp;
        }
    }

    @Override
    public Reply inspect(Input input) {
        List<Reply> replies = new ArrayList<>();
        Duration timeout = driver.limits.timeout(AfterHang.SETTLED);
        Driver.Run run = driver.run(requests(Inputs.of(input)), Mode.INSPECT, timeout, replies::add);
        return run.wasHeldUp ? inspect(input) : replies.get(0).withPrinted(run.printed);
    }

    @Override
    public Optional<Trace> trace(Input input, Reply reply) {
        if (tracing() == Tracing.NOTHING) {
            return Optional.empty();
        }
        Optional<Trace> withColumn = reply.kind() != Reply.Kind.BAD_INDEX
                ? Optional.empty()
                : trace(input, reply, Mode.TRACE_PAST_EDGE).filter(trace -> endsOffGrid(trace, reply));
        return withColumn.or(() -> trace(input, reply, Mode.TRACE));
    }

    private static boolean endsOffGrid(Trace trace, Reply reply) {
        Trace.Read last =
                trace.reads().isEmpty() ? null : trace.reads().get(trace.reads().size() - 1);
        return last != null && last.square() == null && last.at().equals(reply.location());
    }

    private Optional<Trace> trace(Input input, Reply reply, Mode mode) {
        Duration timeout = reply.kind() == Reply.Kind.TIMEOUT
                ? driver.limits.timeout(AfterHang.SETTLED)
                : driver.limits.timeout().plus(TRACING);
        List<Reply> replies = new ArrayList<>();
        try {
            Driver.Run run = driver.run(requests(Inputs.of(input)), mode, timeout, replies::add);
            return Optional.of(
                            TraceEvents.toTrace(run.traced, input.grid(), reply, driver.language.hasNegativeIndexes()))
                    .filter(trace -> replies.get(0).isLike(reply));
        } catch (CheckAbortedException unavailable) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<Steps> steps(Input input, Reply reply, List<Steps.Fold> skipped) {
        if (tracing() != Tracing.STEPS) {
            return Optional.empty();
        }
        // A hang nearly always reaches the limit of steps before that of time.
        boolean hangs = reply.kind() == Reply.Kind.TIMEOUT;
        Duration timeout = driver.limits.timeout().plus(hangs ? Duration.ZERO : TRACING);
        String counts =
                skipped.stream().map(fold -> fold.from() + "," + fold.to()).collect(Collectors.joining(","));
        List<Reply> replies = new ArrayList<>();
        try {
            Driver.Run run = driver.run(
                    requests(Inputs.of(input)),
                    input.arguments().get(0) instanceof Value.CharGrid ? Mode.TRACE_STEPS : Mode.STEPS,
                    timeout,
                    replies::add,
                    counts.isEmpty() ? "0,0" : counts);
            List<Steps.Step> own = run.steps.stream()
                    .filter(step -> !code.line(step.at()).isEmpty())
                    .toList();
            return Optional.of(new Steps(own, skipped, !replies.isEmpty() && !hangs))
                    .filter(steps -> !own.isEmpty() && replies.stream().allMatch(reply::isLike));
        } catch (CheckAbortedException unavailable) {
            return Optional.empty();
        }
    }

    @Override
    public Tracing tracing() {
        return driver.language.tracing();
    }

    @Override
    public Solution afresh() {
        return new DriverSolution(driver.afresh(), code, threads);
    }

    @Override
    public int threads() {
        return threads;
    }

    @Override
    public SourceCode code() {
        return new SourceCode(code.lines(), code.helpers(), driver.loading.warnings(), driver.loading.chosen());
    }

    @Override
    public Literal literal() {
        return driver.language.literal();
    }

    private Requests requests(Inputs inputs) {
        return Requests.of(inputs, driver.signature());
    }
}
