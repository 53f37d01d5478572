package dev.rooksight.check.diagnose;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.check.solution.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a solution again after its first failure: confirms that, shrinks its input, and gathers the {@link Evidence}. */
final class Investigation {
    /** A larger input is not written as code. */
    private static final int MAX_LITERAL = 64 * 64;

    private final Tester tester;
    private final Exercise exercise;
    private final Solution solution;
    private final Explainer explainer;
    private final Detail detail;

    // What has been gathered. No two jobs that run side by side set the same one.
    private Trial shown;
    private boolean smallest;
    private @Nullable Integer examples;
    private @Nullable Trace trace;
    private @Nullable Steps steps;
    private Probes probes = Probes.NONE;
    private @Nullable Reply repeated;
    private @Nullable Reply alone;
    private @Nullable Problem cutShortBy;

    Investigation(Tester tester, Trial first, Detail detail) {
        this.tester = tester;
        this.detail = detail;
        exercise = tester.exercise();
        solution = tester.solution();
        explainer = Explainer.of(tester);
        shown = first;
    }

    /** The report on this one case, right or wrong. */
    Report show() {
        watch();
        return report(1);
    }

    /** @param index the failing case's place among the exercise's */
    Report explain(int index) {
        List<Finding> slow = shown.verdict() == Verdict.TIMEOUT ? explainer.ifOnlySlow(shown) : List.of();
        if (!slow.isEmpty()) {
            return new Report(exercise, Verdict.TIMEOUT, index + 1, slow, null, solution.code(), null);
        }
        try {
            gather(index);
        } catch (CheckAbortedException e) {
            cutShortBy = e.problem();
        }
        return report(index + 1);
    }

    private void gather(int index) {
        List<Case> suspects = exercise.cases().subList(Math.max(0, index - 1), index + 1);
        Trial again = tester.inspect(shown.asked());
        if (!again.reply().isLike(shown.reply())) {
            countExamples();
            alone = again.reply();
            repeat(suspects);
            return;
        }
        shown = again;
        explainer.shrink(shown, index).ifPresent(this::confirm);
        gatherSideBySide();
        if (probes.unsteady().isPresent()) {
            // What it does with one input then says nothing of what it does with another.
            trace = null;
            steps = null;
            smallest = false;
            repeat(Lists.join(suspects, List.of(probes.unsteady().get())));
        }
    }

    private void confirm(Case small) {
        Trial trial = small.equals(shown.asked()) ? shown : tester.inspect(small);
        smallest = trial.failed();
        shown = smallest ? trial : shown;
    }

    /** If one of the jobs is aborted, the results of the others are kept. */
    private void gatherSideBySide() {
        List<Runnable> jobs = new ArrayList<>(List.of(this::watch));
        if (shown.reply().hasValue() || shown.reply().isCrash()) {
            jobs.add(() -> probes = Probes.of(tester, explainer.probes()));
        }
        if (detail != Detail.MESSAGE) {
            jobs.add(this::countExamples);
        }
        jobs.addAll(explainer.experiments(shown, detail));
        tester.together(jobs);
    }

    /** The reads come first, since they may tell which steps to leave out. */
    private void watch() {
        trace = explainer.trace(shown).orElse(null);
        steps = detail == Detail.STEPS ? explainer.steps(shown, trace).orElse(null) : null;
    }

    private void countExamples() {
        List<Trial> trials = tester.trials(exercise.examples(), reply -> true);
        if (!trials.isEmpty()) {
            examples = (int) trials.stream().filter(trial -> !trial.failed()).count();
        }
    }

    /** The plainest proof of kept state is one input, given twice. */
    private void repeat(List<Case> suspects) {
        if (shown.reply().kind() == Reply.Kind.TIMEOUT) {
            return;
        }
        for (Case suspect : suspects) {
            List<Trial> twice = tester.trials(List.of(suspect, suspect), Reply::hasValue);
            Reply first = twice.get(0).reply();
            Trial second = twice.get(twice.size() - 1);
            if (second.reply().hasValue() && second.failed() && !first.isLike(second.reply())) {
                shown = second;
                repeated = first;
                return;
            }
        }
    }

    private Report report(int cases) {
        String literal =
                shown.input().size() > MAX_LITERAL ? "" : solution.literal().of(exercise.signature(), shown.input());
        Shown details = new Shown(shown, smallest, solution.tracing(), trace, steps, literal);
        Evidence evidence = new Evidence(
                solution.code(), details, probes, repeated, alone, solution.brokeLineRule(shown.reply()), cutShortBy);
        List<Finding> findings = explainer.diagnosis(evidence).findings();
        return new Report(exercise, shown.verdict(), cases, findings, examples, evidence.code(), details);
    }
}
