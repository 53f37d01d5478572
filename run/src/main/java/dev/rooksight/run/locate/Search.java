package dev.rooksight.run.locate;

import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Sample;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.threads.Threads;
import dev.rooksight.run.driver.Driver;
import dev.rooksight.run.driver.DriverSolution;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.edit.Change;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.edit.Likelihood;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.locate.Screening.Helpful;
import dev.rooksight.run.process.OwnFiles;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Looks for the plainest edit after which a solution passes its whole check. Edits are screened in waves, the likeliest
 * first. If none fixes every board, the search goes on from the one that fixes most. Every limit here is a count, so the
 * result does not depend on how busy the machine is.
 */
final class Search {
    private static final int FIRST_WAVE = 240;

    /** More would take too much memory, this process's or a compiler's. */
    private static final int MAX_BUILT_AT_ONCE = 360;

    private static final int MAX_CHARACTERS_AT_ONCE = 600_000;

    /** How many edits may be made one after another. */
    private static final int MAX_DEPTH = 3;

    private static final int MAX_WHOLE_CHECKS = 4;

    /** Every way to leave out some of so many parts of an edit is screened together. */
    private static final int PARTS_AT_ONCE = 6;

    /** On larger boards each edit takes too long, so smaller ones are tried first. */
    private static final int MAX_SQUARES = 400;

    private final Setup setup;
    private final Checker checker;
    private final List<Source> files;

    private final Set<List<List<Change>>> fixFailing = new HashSet<>();
    private Sample sample;
    private int budget;
    private int wholeChecks;

    /** Whether screening can tell no more: too many versions hang, or the sample shows no fault. */
    private boolean stuck;

    /** @param budget how many edits may be screened */
    Search(Setup setup, Checker checker, List<Source> files, int budget) {

        this.setup = setup;
        this.checker = checker;
        this.files = files;
        this.budget = budget;
        sample = setup.exercise().sample();
    }
    /** @param edits the likeliest first */
    Optional<Edit> run(List<Edit> edits) throws IOException {
        sample = sample.with(setup.failing());
        Edit base = Edit.NOTHING;
        List<Edit> order = edits;
        for (int depth = 0; depth < MAX_DEPTH && mayGoOn(); depth++) {
            List<Helpful> helpful = new ArrayList<>();
            // The first round leaves a third of the budget for second edits.
            Optional<Edit> fix = searchFrom(base, order, depth == 0 ? budget * 2 / 3 : budget / 2 + 1, helpful);
            helpful.removeIf(each -> each.error() == 0);
            if (fix.isPresent() || helpful.isEmpty()) {
                return fix;
            }
            helpful.sort(Comparator.comparingInt(Helpful::error).thenComparing(Helpful::edit, Edit.PLAINEST));
            List<Edit> next = new ArrayList<>();
            for (Helpful each : helpful) {
                next.add(each.edit().without(base.parts()));
            }
            base = helpful.get(0).edit();
            // What helped alone is likely to help again, and so is the best of it on each other line, all at once.
            order = Stream.of(next, together(next), edits)
                    .flatMap(List::stream)
                    .distinct()
                    .toList();
        }
        return Optional.empty();
    }

    /** Whether this edit alone was seen to get the failing board right. */
    boolean fixesFailingBoard(Edit edit) {
        return fixFailing.contains(edit.parts());
    }

    private boolean mayGoOn() {
        return budget > 0 && !stuck && wholeChecks <= MAX_WHOLE_CHECKS;
    }

    /** The first edit on each line that the first of all leaves alone: one of them, then two, and so on. */
    private static List<Edit> together(List<Edit> bestFirst) {
        Set<Integer> lines = new HashSet<>(bestFirst.get(0).lines());
        List<Edit> sums = new ArrayList<>(List.of(Edit.NOTHING));
        for (Edit edit : bestFirst) {
            if (Collections.disjoint(lines, edit.lines())) {
                lines.addAll(edit.lines());
                sums.get(sums.size() - 1).and(edit).ifPresent(sums::add);
            }
        }
        return sums.subList(1, sums.size());
    }

    /** If a solution fails on no smaller board, or on all, then its fault or its code depends on the task's own size. */
    private boolean failsOnSomeOfSample() throws IOException {
        Screening.Result result = Screening.of(setup, files, sample, Edit.NOTHING, List.of(), List.of());
        return result.right() > 0 && result.wrong() > 0;
    }

    /** Tries at most so many edits on top of the base, and adds those that help to the list. */
    private Optional<Edit> searchFrom(Edit base, List<Edit> edits, int limit, List<Helpful> helpful)
            throws IOException {
        List<Edit> untried = new ArrayList<>(edits.stream()
                .flatMap(edit -> base.and(edit).stream())
                .limit(limit)
                .toList());
        List<Edit> fixes = new ArrayList<>();
        for (int size = FIRST_WAVE; !untried.isEmpty() && mayGoOn(); size *= 3) {
            List<Edit> wave = untried.subList(0, Math.min(size, untried.size()));
            List<Helpful> found = screen(base, List.copyOf(wave));
            wave.clear();
            helpful.addAll(found);
            fixes.addAll(complete(found));
            int fewestLines = fixes.stream().mapToInt(Edit::size).min().orElse(Integer.MAX_VALUE);
            // A somewhat less likely edit is still preferred if it changes fewer lines.
            Likelihood rarest = fixes.stream().anyMatch(fix -> fix.likelihood() == Likelihood.COMMON)
                    ? Likelihood.OCCASIONAL
                    : Likelihood.RARE;
            Predicate<Edit> isPlainer =
                    edit -> edit.size() < fewestLines && edit.likelihood().compareTo(rarest) <= 0;
            if (!fixes.isEmpty() && base.parts().isEmpty() && untried.stream().anyMatch(isPlainer)) {
                untried.removeIf(isPlainer.negate());
                continue;
            }
            Optional<Edit> fix = firstThatPasses(base, fixes, helpful);
            if (fix.isPresent()) {
                return fix;
            }
            fixes.clear();
        }
        return firstThatPasses(base, fixes, helpful);
    }

    private static List<Edit> complete(List<Helpful> helpful) {
        return helpful.stream()
                .filter(each -> each.error() == 0)
                .map(Helpful::edit)
                .toList();
    }

    /** The board on which one of them fails joins the sample, and rules out the others that are like it. */
    private Optional<Edit> firstThatPasses(Edit base, List<Edit> fixes, List<Helpful> helpful) throws IOException {
        List<Edit> left = new ArrayList<>(fixes);
        while (!left.isEmpty() && wholeChecks++ < MAX_WHOLE_CHECKS) {
            left.sort(Edit.PLAINEST);
            Edit edit = withoutIdleParts(left.get(0), helpful);
            try {
                Optional<Case> failure = failureOfWholeCheck(edit);
                if (failure.isEmpty()) {
                    return Optional.of(edit);
                }
                sample = sample.with(failure.get());
                List<Helpful> again = screen(base, left);
                helpful.addAll(again);
                Edit failed = left.get(0);
                left = new ArrayList<>(complete(again));
                left.remove(failed);
            } catch (CheckAbortedException cannotBeRunAlone) {
                left.remove(0);
            }
        }

        return Optional.empty();
    }

    /** An edit at many places may touch some that were right, or make one change that undoes another. Those are not to blame. */
    private Edit withoutIdleParts(Edit edit, List<Helpful> helpful) throws IOException {
        List<List<Change>> suspects = new ArrayList<>(edit.parts());
        suspects.removeIf(
                part -> helpful.stream().anyMatch(each -> each.edit().parts().equals(List.of(part))));
        Edit least = edit;
        for (int from = 0; from < suspects.size() && least.parts().size() > 1; from += PARTS_AT_ONCE) {
            List<Edit> subsets = new ArrayList<>(List.of(least));
            for (List<Change> part : suspects.subList(from, Math.min(suspects.size(), from + PARTS_AT_ONCE))) {
                subsets.addAll(subsets.stream()
                        .map(each -> each.without(List.of(part)))
                        .toList());
            }
            least = complete(screen(Edit.NOTHING, subsets.subList(1, subsets.size()))).stream()
                    .min(Edit.PLAINEST)
                    .orElse(least);
        }
        return least;
    }

    /** As many at a time as two builds can hold. */
    private List<Helpful> screen(Edit base, List<Edit> edits) throws IOException {
        int length = files.stream().mapToInt(file -> file.text().length()).sum();
        int most = 2 * Math.max(1, Math.min(MAX_BUILT_AT_ONCE, MAX_CHARACTERS_AT_ONCE / length));
        List<Helpful> helpful = new ArrayList<>();
        for (int from = 0; from < edits.size(); from += most) {
            helpful.addAll(screenInHalves(base, edits.subList(from, Math.min(edits.size(), from + most)), most / 2));
        }
        return helpful;
    }

    /**
     * The halves are the same on any machine. With the threads for it they are built side by side. Without, they are built
     * as one program if they fit, which saves starting a compiler and a solution twice.
     */
    private List<Helpful> screenInHalves(Edit base, List<Edit> edits, int builtAtOnce) throws IOException {
        budget -= edits.size();
        int middle = edits.size() < Math.min(builtAtOnce, FIRST_WAVE / 4) ? edits.size() : edits.size() / 2;
        List<Edit> first = edits.subList(0, middle);
        List<Edit> second = edits.subList(middle, edits.size());
        List<Screening.Result> results = new ArrayList<>();
        Sample boards = sample;
        if (second.isEmpty() || (setup.threads() == 1 && edits.size() <= builtAtOnce)) {
            results.add(Screening.of(setup, files, boards, base, first, second));
        } else {
            Future<Screening.Result> other = setup.threads() == 1
                    ? null
                    : Threads.SHARED.submit(() -> Screening.of(setup, files, boards, base, second, List.of()));
            results.add(Screening.of(setup, files, boards, base, first, List.of()));
            results.add(
                    other == null
                            ? Screening.of(setup, files, boards, base, second, List.of())
                            : Threads.result(other));
        }
        results.forEach(result -> result.fixFailing().forEach(edit -> fixFailing.add(edit.parts())));
        stuck |= results.stream().anyMatch(result -> result.gaveUp() || result.wrong() == 0);
        return results.stream().flatMap(result -> result.helpful().stream()).toList();
    }

    /** In a clean run of its own, on copies of the files, so that nothing left by another edit can help it. */
    private Optional<Case> failureOfWholeCheck(Edit edit) throws IOException {
        List<Source> edited = edit.applyTo(files);
        return setup.use(workspace -> {
            OwnFiles copies = setup.own().copyTo(workspace.file("edited"), workspace);
            Candidates.write(edited, workspace, copies.solution(), UnaryOperator.identity());
            workspace.give(copies);
            Source copy = new Source(copies.solution(), edited.get(0).text());
            Program program = setup.language().buildEdited(copy, setup.signature(), workspace);
            Driver driver = setup.driver(program, setup.method(), workspace);
            return checker.firstFailure(new DriverSolution(driver, SourceCode.UNKNOWN, setup.threads()));
        });
    }
}
