package dev.rooksight.check.described;

import dev.rooksight.check.diagnose.Diagnosis;
import dev.rooksight.check.diagnose.Evidence;
import dev.rooksight.check.diagnose.Explainer;
import dev.rooksight.check.diagnose.Tester;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.check.solution.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** Shrinks a failing input, as far as the exercise can give the answers for smaller ones. */
final class DescribedExplainer extends Explainer {
    /** Each starts the model and the solution once. */
    private static final int MAX_ROUNDS = 6;

    private final Tester tester;
    private final Signature signature;
    private final Function<Input, List<Case>> smaller;

    DescribedExplainer(Tester tester, Signature signature, Function<Input, List<Case>> smaller) {
        super(tester);
        this.tester = tester;
        this.signature = signature;
        this.smaller = smaller;
    }

    @Override
    protected Optional<Case> shrink(Trial failure, int index) {
        Case failing = failure.asked();
        // Each hang would cost the whole timeout, and a solution that is only slow has no smallest input.
        for (int round = 0; round < MAX_ROUNDS && failure.verdict() != Verdict.TIMEOUT; round++) {
            List<Case> simpler = smaller.apply(failing.input());
            Optional<Trial> next = simpler.isEmpty()
                    ? Optional.empty()
                    : tester.firstFailure(simpler).map(Tester.Failure::trial);
            if (next.isEmpty() || next.get().verdict() == Verdict.TIMEOUT) {
                break;
            }
            failing = next.get().asked();
        }
        return Optional.of(failing);
    }

    /** Shuffled, so that they are varied even if crashes cut them short. */
    @Override
    protected List<Case> probes() {
        List<Case> probes = new ArrayList<>(super.probes());
        Collections.shuffle(probes, new Random(1));
        return probes;
    }

    @Override
    protected Diagnosis diagnosis(Evidence evidence) {
        return new DescribedDiagnosis(evidence, signature);
    }
}
