package dev.rooksight.check.diagnose;

import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The function from evidence to findings. It runs nothing. An exercise's {@link Explainer} gives the subclass for its own findings. */
public abstract class Diagnosis {
    private static final int MAX_WARNINGS = 2;

    protected final Evidence evidence;

    protected Diagnosis(Evidence evidence) {
        this.evidence = evidence;
    }

    public final List<Finding> findings() {
        Trial shown = evidence.shown().trial();
        List<Finding> findings = new ArrayList<>(List.of(Outcome.of(shown)));
        findings.addAll(clues());
        List<Cause> causes = causes();
        findings.addAll(causes);
        if (shown.failed()) {
            if (evidence.brokeLineRule()) {
                findings.add(new Finding.BrokeLineRule());
            }
            evidence.code().warnings().stream()
                    .limit(MAX_WARNINGS)
                    .map(Finding.CompilerWarns::new)
                    .forEach(findings::add);
        }
        findings.addAll(choiceOfMethod(evidence.code()));
        if (evidence.cutShortBy() != null) {
            findings.add(new Finding.CutShort(evidence.cutShortBy()));
        }
        findings.addAll(remarks(causes));
        return List.copyOf(findings);
    }

    static List<Finding> choiceOfMethod(SourceCode code) {
        return code.chosen() == null ? List.of() : List.of(new Finding.SeveralMethods(code.chosen()));
    }

    private List<Cause> causes() {
        Reply alone = evidence.alone();
        if (evidence.cutShortBy() != null) {
            return fromShownCase().stream().toList();
        } else if (evidence.repeated() != null) {
            return List.of(new Cause.KeepsState(), new Cause.DiffersWhenRepeated(evidence.repeated()));
        } else if (alone != null) {
            boolean twoAnswers = evidence.shown().reply().hasValue() && alone.hasValue();
            return both(
                    twoAnswers ? Optional.of(new Cause.KeepsState()) : fromShownCase(),
                    new Cause.DiffersWhenAlone(alone));
        }
        return evidence.probes().unsteady().isPresent() ? List.of(new Cause.KeepsState()) : steadyCauses();
    }

    private static List<Cause> both(Optional<Cause> first, Cause second) {
        return Stream.concat(first.stream(), Stream.of(second)).toList();
    }

    /** For a solution that was not seen to answer one input in two ways. */
    protected List<Cause> steadyCauses() {
        if (evidence.probes().cutShort()) {
            return both(fromShownCase(), new Cause.SlowCrashes());
        } else if (evidence.probes().trials().isEmpty()) {
            return fromShownCase().stream().toList();
        }
        return fromProbes();
    }

    /** What it was seen to do on the case that is shown. These come before the causes. */
    protected abstract List<? extends Cause> clues();

    /** The cause that this one case proves. */
    protected Optional<Cause> fromShownCase() {
        return Optional.empty();
    }

    /** The causes that it proves together with the probes, of which there are some. */
    protected abstract List<Cause> fromProbes();

    /** What ends the report, such as a picture or a lead. */
    protected List<Finding> remarks(List<Cause> causes) {
        return List.of();
    }
}
