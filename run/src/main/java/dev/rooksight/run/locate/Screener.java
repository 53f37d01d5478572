package dev.rooksight.run.locate;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Sample;
import dev.rooksight.check.threads.Threads;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.locate.Screening.Helpful;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Future;

/** Hands the edits of one search to {@link Screening}, as many at a time as can be built, and counts them against its budget. */
final class Screener {
    /** More would take too much memory, this process's or a compiler's. */
    private static final int MAX_BUILT_AT_ONCE = 360;

    private static final int MAX_CHARACTERS_AT_ONCE = 600_000;

    /** Fewer are not worth a second build. */
    private static final int MIN_HALVED = 60;

    private final Setup setup;
    private final List<Source> files;
    private final SearchListener listener;
    private final Set<List<Edit.Part>> fixFailing = new HashSet<>();
    private Sample sample;
    private int budget;

    /** Whether screening can tell no more: too many versions hang, or the sample shows no fault. */
    private boolean stuck;

    Screener(Setup setup, List<Source> files, SampleChoice choice, SearchListener listener) {
        this.setup = setup;
        this.files = files;
        this.listener = listener;
        sample = choice.sample();
        budget = choice.budget();
    }

    /** Those that get the whole sample right. */
    static List<Edit> fixes(List<Helpful> helpful) {
        return helpful.stream()
                .filter(each -> each.error() == 0)
                .map(Helpful::edit)
                .toList();
    }

    /** How many more edits may be screened. */
    int budget() {
        return budget;
    }

    boolean mayGoOn() {
        return budget > 0 && !stuck;
    }

    /** Whether this edit alone was seen to get the report's failing input right. */
    boolean fixesFailingInput(Edit edit) {
        return fixFailing.contains(edit.parts());
    }

    void addToSample(Case failed) {
        sample = sample.with(failed);
    }

    /** Those of the edits that do better than the base, which they all include. */
    List<Helpful> screen(Edit base, List<Edit> edits) throws IOException {
        listener.screened(edits);
        budget -= edits.size();
        int length = files.stream().mapToInt(file -> file.text().length()).sum();
        int builtAtOnce = Math.max(1, Math.min(MAX_BUILT_AT_ONCE, MAX_CHARACTERS_AT_ONCE / length));
        List<Helpful> helpful = new ArrayList<>();
        for (int from = 0; from < edits.size(); from += 2 * builtAtOnce) {
            List<Edit> batch = edits.subList(from, Math.min(edits.size(), from + 2 * builtAtOnce));
            for (Screening.Result result : screenInHalves(base, batch, builtAtOnce)) {
                helpful.addAll(result.helpful());
                result.fixFailing().forEach(edit -> fixFailing.add(edit.parts()));
                stuck |= result.gaveUp() || result.wrong() == 0;
            }
        }
        return helpful;
    }

    /**
     * The halves are the same on any machine. With the threads for it they are built side by side. Without, they are built
     * as one program if they fit, which saves starting a compiler and a solution twice.
     */
    private List<Screening.Result> screenInHalves(Edit base, List<Edit> edits, int builtAtOnce) throws IOException {
        int middle = edits.size() < Math.min(builtAtOnce, MIN_HALVED) ? edits.size() : edits.size() / 2;
        List<Edit> first = edits.subList(0, middle);
        List<Edit> second = edits.subList(middle, edits.size());
        if (second.isEmpty() || (setup.threads() == 1 && edits.size() <= builtAtOnce)) {
            return List.of(Screening.of(setup, files, sample, base, first, second));
        } else if (setup.threads() == 1) {
            return List.of(screenAlone(base, first), screenAlone(base, second));
        }
        return screenSideBySide(base, first, second);
    }

    private List<Screening.Result> screenSideBySide(Edit base, List<Edit> first, List<Edit> second) throws IOException {
        Future<Screening.Result> other = Threads.SHARED.submit(() -> screenAlone(base, second));
        return List.of(screenAlone(base, first), Threads.result(other));
    }

    private Screening.Result screenAlone(Edit base, List<Edit> edits) throws IOException {
        return Screening.of(setup, files, sample, base, edits, List.of());
    }
}
