package dev.rooksight.run.locate;

import dev.rooksight.check.Task;
import dev.rooksight.check.finding.Report;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/**
 * The inputs on which a search screens its edits.
 *
 * @param budget how many edits it can afford on inputs of that size
 */
record SampleChoice(Sample sample, int budget) {
    /** On larger boards each edit takes too long, so smaller ones are tried first. */
    private static final int MAX_SQUARES = 400;

    /** A sample of larger boards than this shrinks the budget in proportion. */
    private static final int MAX_SQUARES_AT_FULL_BUDGET = 5 * MAX_SQUARES;

    /** @param budget how many edits may be screened on inputs of a usual size */
    static SampleChoice of(Setup setup, List<Source> files, Report report, int budget) throws IOException {
        Task task = setup.exercise().typical();
        Sample sample = Sample.of(task.squares() > MAX_SQUARES ? smaller(task) : task);
        long affordable = budget;
        if (!sample.task().equals(task) && !failsOnSome(sample, setup, files)) {
            sample = Sample.of(task);
            affordable = affordable * MAX_SQUARES_AT_FULL_BUDGET / Math.max(MAX_SQUARES_AT_FULL_BUDGET, task.squares());
        }
        if (setup.exercise().anySize()) {
            sample = sample.withOtherShapes(setup.exercise());
        }
        char[][] failing = Objects.requireNonNull(report.shown()).board().toArray();
        return new SampleChoice(sample.withFailing(failing), (int) affordable);
    }

    /** Of the same shape, and with sides past 8 and 10. */
    private static Task smaller(Task task) {
        int width = Math.min(task.width(), task.width() > task.height() ? 16 : 12);
        int height = Math.min(task.height(), task.height() > task.width() ? 16 : 12);
        return new Task(width, height, Math.min(task.rooks(), width * height / 4), task.rules());
    }

    /** If a solution fails on no smaller board, or on all, then its fault or its code depends on the task's own size. */
    private static boolean failsOnSome(Sample sample, Setup setup, List<Source> files) throws IOException {
        Screening.Result result = Screening.of(setup, files, sample, Edit.NOTHING, List.of(), List.of());
        return result.right() > 0 && result.wrong() > 0;
    }
}
