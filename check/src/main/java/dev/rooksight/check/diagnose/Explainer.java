package dev.rooksight.check.diagnose;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trial;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The steps of an {@link Investigation} at which an exercise may know better. Each kind of exercise has a subclass, and an object
 * serves one failure.
 */
public abstract class Explainer {
    /** Every exercise is one. This is no part of {@code Exercise}, whose package must not import this one. */
    public interface Source {
        Explainer explainer(Tester tester);
    }

    private final Tester tester;

    protected Explainer(Tester tester) {
        this.tester = tester;
    }

    static Explainer of(Tester tester) {
        return ((Source) tester.exercise()).explainer(tester);
    }

    /** For a solution that would take hours over all the cases. */
    protected Optional<Cause> whyTooSlow() {
        return Optional.empty();
    }

    /** All that there is to say of a timeout, if the solution is slow and not stuck. Otherwise nothing. */
    protected List<Finding> ifOnlySlow(Trial timedOut) {
        return List.of();
    }

    /**
     * The smallest case that it fails, which may be this one, if any were tried.
     *
     * @param index that of this one among the exercise's cases, all before which it passed
     */
    protected abstract Optional<Case> shrink(Trial failure, int index);

    /** The cases for its {@link Probes}. */
    protected List<Case> probes() {
        return tester.exercise().sample().cases();
    }

    /** More runs of the solution, which may go side by side. Each keeps its result in this object. */
    protected List<Runnable> experiments(Trial failure, Detail detail) {
        return List.of();
    }

    protected Optional<Trace> trace(Trial trial) {
        return Optional.empty();
    }

    protected Optional<Steps> steps(Trial trial, @Nullable Trace trace) {
        return tester.solution().steps(trial.input(), trial.reply(), List.of());
    }

    protected abstract Diagnosis diagnosis(Evidence evidence);
}
