package dev.rooksight.run.locate;

import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.locate.Screening.Helpful;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gives the whole check to edits that have passed the sample. That is slow, so a search gets only a few. */
final class Confirmation {
    private static final int MAX_WHOLE_CHECKS = 4;

    /** Every way to leave out some of so many parts of an edit is screened together. */
    private static final int PARTS_AT_ONCE = 6;

    private final Setup setup;
    private final Checker checker;
    private final List<Source> files;
    private final Screener screener;
    private int wholeChecks;

    Confirmation(Setup setup, Checker checker, List<Source> files, Screener screener) {
        this.setup = setup;
        this.checker = checker;
        this.files = files;
        this.screener = screener;
    }

    /** Whether an edit has been refused its check, since there were too many before it. */
    boolean hasGivenUp() {
        return wholeChecks > MAX_WHOLE_CHECKS;
    }

    /**
     * The plainest of the fixes that passes. When one fails, the others are screened again, which rules out those like it.
     *
     * @param helpful the edits that are known to help. Those that are screened again and still help are added
     */
    Optional<Edit> firstThatPasses(Edit base, List<Edit> fixes, List<Helpful> helpful) throws IOException {
        List<Edit> left = new ArrayList<>(fixes);
        while (!left.isEmpty() && wholeChecks++ < MAX_WHOLE_CHECKS) {
            left.sort(Edit.PLAINEST);
            Edit plainest = left.get(0);
            Edit edit = withoutIdleParts(plainest, base.equals(Edit.NOTHING) ? helpful : List.of());
            try {
                if (passesWholeCheck(edit)) {
                    return Optional.of(edit);
                }
                List<Helpful> again = screener.screen(base, left);
                helpful.addAll(again);
                left = new ArrayList<>(Screener.fixes(again));
                left.remove(plainest);
            } catch (CheckAbortedException cannotBeRunAlone) {
                left.remove(plainest);
            }
        }
        return Optional.empty();
    }

    /**
     * An edit at many places may touch some that were right, and a later edit of a chain may make an earlier one needless.
     * Those are not to blame.
     *
     * @param helpful edits that are known to be needed, if they are parts of this one
     */
    private Edit withoutIdleParts(Edit edit, List<Helpful> helpful) throws IOException {
        List<Edit.Part> suspects = new ArrayList<>(edit.parts());
        suspects.removeIf(
                part -> helpful.stream().anyMatch(each -> each.edit().parts().equals(List.of(part))));
        Edit least = edit;
        for (int from = 0; from < suspects.size() && least.parts().size() > 1; from += PARTS_AT_ONCE) {
            List<Edit> subsets = new ArrayList<>(List.of(least));
            for (Edit.Part part : suspects.subList(from, Math.min(suspects.size(), from + PARTS_AT_ONCE))) {
                subsets.addAll(subsets.stream()
                        .map(each -> each.without(List.of(part)))
                        .toList());
            }
            least = Screener.fixes(screener.screen(Edit.NOTHING, subsets.subList(1, subsets.size()))).stream()
                    .min(Edit.PLAINEST)
                    .orElse(least);
        }
        return least;
    }

    /**
     * In a clean run of its own, on copies of the files, so that nothing left by another edit can help it. An input on which
     * it fails joins the sample.
     */
    private boolean passesWholeCheck(Edit edit) throws IOException {
        Optional<Case> failure = setup.run(edit.applyTo(files), SourceCode.UNKNOWN, checker::firstFailure);
        failure.ifPresent(screener::addToSample);
        return failure.isEmpty();
    }
}
