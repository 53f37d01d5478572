package dev.rooksight.run.locate;

import static dev.rooksight.run.edit.Likelihood.COMMON;
import static dev.rooksight.run.edit.Likelihood.FAR_FETCHED;
import static dev.rooksight.run.edit.Likelihood.OCCASIONAL;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.edit.Likelihood;
import dev.rooksight.run.locate.Screening.Helpful;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Looks for the plainest edit after which a solution passes its whole check. It lists edits, screens them on a sample,
 * and confirms the best of those that get all of the sample right. If none is confirmed, it goes deeper: it keeps the edit
 * that helps most, and starts again from there. Every limit is a count, so the result does not depend on how busy the
 * machine is.
 */
final class Search {
    /** The ranking of edits: the nearest to the right answers, and of those the plainest. */
    private static final Comparator<Helpful> BEST_FIRST =
            Comparator.comparingInt(Helpful::error).thenComparing(Helpful::edit, Edit.PLAINEST);

    /** For a chain of one edit, two and three, the rarest that it may have. Enough odd edits would make any code pass. */
    private static final List<Likelihood> RAREST = List.of(FAR_FETCHED, RARE, OCCASIONAL);

    /** How many first edits, each of other lines, may be followed up. Only a short solution leaves the budget for several. */
    private static final int MAX_STARTS = 3;

    private static final int FIRST_WAVE = 240;

    private final Screener screener;
    private final Confirmation confirmation;

    Search(Screener screener, Confirmation confirmation) {
        this.screener = screener;
        this.confirmation = confirmation;
    }

    /** @param edits the likeliest first */
    Optional<Edit> run(List<Edit> edits) throws IOException {
        return from(Edit.NOTHING, edits, edits, 1);
    }

    /** @param order the edits to try on top of the base */
    private Optional<Edit> from(Edit base, List<Edit> order, List<Edit> all, int depth) throws IOException {
        List<Helpful> helpful = new ArrayList<>();
        Optional<Edit> fix = screenAndConfirm(base, list(base, order, RAREST.get(depth - 1)), helpful);
        List<Edit> partial = helpful.stream()
                .filter(each -> each.error() > 0)
                .sorted(BEST_FIRST)
                .map(Helpful::edit)
                .filter(edit -> depth < RAREST.size() && edit.likelihood().compareTo(RAREST.get(depth)) <= 0)
                .toList();
        Set<List<Integer>> tried = new HashSet<>();
        for (Edit next : partial) {
            boolean canAfford =
                    tried.isEmpty() || (depth == 1 && tried.size() < MAX_STARTS && screener.budget() / 2 > all.size());
            if (fix.isPresent() || !canAfford || !mayGoOn()) {
                break;
            } else if (tried.add(next.lines())) {
                fix = from(next, deeper(base, partial, all), all, depth + 1);
            }
        }
        return fix;
    }

    private boolean mayGoOn() {
        return screener.mayGoOn() && !confirmation.hasGivenUp();
    }

    /** The edits on top of the base that a round can afford. The first round leaves a third of the budget for later ones. */
    private List<Edit> list(Edit base, List<Edit> edits, Likelihood rarest) {
        int affordable = base.equals(Edit.NOTHING) ? screener.budget() * 2 / 3 : screener.budget() / 2 + 1;
        return edits.stream()
                .flatMap(edit -> base.and(edit).stream())
                .filter(edit -> edit.likelihood().compareTo(rarest) <= 0)
                .limit(affordable)
                .toList();
    }

    /** Screens the edits in waves that grow, until one is confirmed. Those that help are added to the list. */
    private Optional<Edit> screenAndConfirm(Edit base, List<Edit> edits, List<Helpful> helpful) throws IOException {
        List<Edit> untried = edits;
        List<Edit> unconfirmed = new ArrayList<>();
        for (int size = FIRST_WAVE; !untried.isEmpty() && mayGoOn(); size *= 3) {
            List<Edit> wave = untried.subList(0, Math.min(size, untried.size()));
            untried = untried.subList(wave.size(), untried.size());
            List<Helpful> found = screener.screen(base, wave);
            helpful.addAll(found);
            unconfirmed.addAll(Screener.fixes(found));
            List<Edit> smaller = base.equals(Edit.NOTHING) ? smallerThan(unconfirmed, untried) : List.of();
            if (!smaller.isEmpty()) {
                untried = smaller;
                continue;
            }
            Optional<Edit> fix = confirmation.firstThatPasses(base, unconfirmed, helpful);
            if (fix.isPresent()) {
                return fix;
            }
            unconfirmed.clear();
        }
        return confirmation.firstThatPasses(base, unconfirmed, helpful);
    }

    /** The untried edits that are worth waiting for: they change fewer lines than any fix, and are not much less likely. */
    private static List<Edit> smallerThan(List<Edit> fixes, List<Edit> untried) {
        int fewestLines = fixes.stream().mapToInt(Edit::size).min().orElse(0);
        Likelihood rarest = fixes.stream().anyMatch(fix -> fix.likelihood() == COMMON) ? OCCASIONAL : RARE;
        return untried.stream()
                .filter(edit -> edit.size() < fewestLines && edit.likelihood().compareTo(rarest) <= 0)
                .toList();
    }

    /** What helped once is likely to help again, and so is the best of it on each other line, all at once. They come first. */
    private static List<Edit> deeper(Edit base, List<Edit> partial, List<Edit> all) {
        List<Edit> added =
                partial.stream().map(edit -> edit.without(base.parts())).toList();
        return Stream.of(added, together(added), all)
                .flatMap(List::stream)
                .distinct()
                .toList();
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
}
