package dev.rooksight.run.locate;

import dev.rooksight.check.exercise.Sample;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * The cases on which a search screens its edits.
 *
 * @param budget how many edits it can afford on cases of that size
 */
record SampleChoice(Sample sample, int budget) {
    /** A sample of more work than this shrinks the budget in proportion. */
    private static final int MAX_WORK_AT_FULL_BUDGET = 2000;

    /** @param budget how many edits may be screened on cases of a usual size */
    static SampleChoice of(Setup setup, List<Source> files, int budget) throws IOException {
        Optional<Sample> quick = setup.exercise().quickSample();
        Sample sample = quick.isPresent() && showsFault(quick.get(), setup, files)
                ? quick.get()
                : setup.exercise().sample(setup.failing());
        long affordable = (long) budget * MAX_WORK_AT_FULL_BUDGET / Math.max(MAX_WORK_AT_FULL_BUDGET, sample.work());
        return new SampleChoice(sample.with(setup.failing()), (int) affordable);
    }

    /** If a solution fails on no smaller case, or on all, then its fault or its code depends on the exercise's own size. */
    private static boolean showsFault(Sample sample, Setup setup, List<Source> files) throws IOException {
        Screening.Result result = Screening.of(setup, files, sample, Edit.NOTHING, List.of(), List.of());
        return result.right() > 0 && result.wrong() > 0;
    }
}
