package dev.rooksight.run.locate;

import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult.Located;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Steps.Step;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** A faulty line may run rightly many times. The run that goes wrong is found by stepping through the fixed code too. */
final class WrongStep {
    private WrongStep() {}

    /**
     * None if the report has no steps, or if no difference is seen in them.
     *
     * @param fix an edit of the files after which they get the failing input right
     */
    static Optional<Step> of(Setup setup, Report report, Located located, Edit fix, List<Source> files)
            throws IOException {
        Steps failing = Optional.ofNullable(report.shown()).map(Shown::steps).orElse(null);
        if (failing == null) {
            return Optional.empty();
        }
        List<Source> fixed = fix.applyTo(files);
        SourceCode fixedCode = withFile(
                report.code(),
                located.file(),
                fixed.get(fix.file()).text().lines().toList());
        // Lines are compared by their text, since an edit can move those below it.
        List<Location> changed = located.shownFaults().stream()
                .filter(fault -> !fault.isMissingLine())
                .flatMap(fault -> located.locations(fault).stream())
                .toList();
        BiPredicate<Step, Step> isSame = (step, other) -> step.depth() == other.depth()
                && step.values().equals(other.values())
                && (changed.contains(step.at()) || report.code().line(step.at()).equals(fixedCode.line(other.at())));
        Reply right = Reply.of(setup.failing().expected());
        try {
            return setup.run(
                            fixed,
                            fixedCode,
                            solution -> solution.steps(setup.failing().input(), right, failing.folds()))
                    .flatMap(passing -> beforeDifference(failing, passing, isSame, located.shownLines()));
        } catch (CheckAbortedException unavailable) {
            return Optional.empty();
        }
    }

    private static SourceCode withFile(SourceCode code, String file, List<String> lines) {
        Map<String, List<String>> helpers = new HashMap<>(code.helpers());
        helpers.replace(file, lines);
        return SourceCode.of(file.isEmpty() ? lines : code.lines(), helpers);
    }

    /** The last step of a faulty line that both runs share. If none of those lines has run, the last of any line. */
    private static Optional<Step> beforeDifference(
            Steps failing, Steps passing, BiPredicate<Step, Step> isSame, List<Location> faulty) {
        List<Step> steps = failing.unfolded();
        List<Step> others = passing.unfolded();
        int shared = (int) IntStream.range(0, Math.min(steps.size(), others.size()))
                .takeWhile(index -> isSame.test(steps.get(index), others.get(index)))
                .count();
        boolean isCutOff =
                (shared == steps.size() && !failing.complete()) || (shared == others.size() && !passing.complete());
        if (shared == 0 || isCutOff) {
            return Optional.empty();
        }
        return steps.subList(0, shared).stream()
                .filter(step -> faulty.contains(step.at()))
                .reduce((earlier, later) -> later)
                .or(() -> Optional.of(steps.get(shared - 1)));
    }
}
