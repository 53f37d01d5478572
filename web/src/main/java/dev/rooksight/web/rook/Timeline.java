package dev.rooksight.web.rook;

import dev.rooksight.Ray;
import dev.rooksight.Square;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.finding.BoardReport;
import dev.rooksight.check.rook.finding.Clue;
import dev.rooksight.check.rook.trace.RookSearch;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Steps.Fold;
import dev.rooksight.check.solution.Steps.Step;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trace.Read;
import dev.rooksight.check.solution.Trace.Write;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.web.report.Stepper;
import dev.rooksight.web.report.Stepper.Deciding;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a page steps through: each line that ran with what it read, or where there are no steps each read.
 *
 * @param complete whether it goes on to the end of the run
 */
record Timeline(List<Entry> entries, boolean complete) {
    /**
     * One stop of the stepper.
     *
     * @param step null for a fold, and where only reads are known
     */
    record Entry(
            Location at,
            List<Read> reads,
            List<Write> writes,
            @Nullable Step step,
            boolean isFold) {
        boolean reads(Square square) {
            return reads.stream().anyMatch(read -> square.equals(read.square()) && !read.isSearch());
        }
    }

    static Timeline of(BoardReport board, Trace trace) {
        Shown shown = board.shown();
        Steps steps = shown.steps();
        List<Fold> folds = RookSearch.folds(trace, board.board().toArray());
        List<Read> reads = trace.reads();
        List<Entry> entries =
                steps == null ? ofReads(reads, trace.writes(), folds) : ofSteps(steps, reads, trace.writes());
        List<Entry> distinct = new ArrayList<>();
        for (Entry entry : entries) {
            // A condition may look at one square twice. Only in a hang is the repetition worth seeing.
            if (distinct.isEmpty()
                    || shown.reply().kind() == Reply.Kind.TIMEOUT
                    || !isRepeat(distinct.get(distinct.size() - 1), entry)) {
                distinct.add(entry);
            }
        }
        boolean whole = steps == null ? trace.complete() || shown.reply().isCrash() : steps.complete();
        return new Timeline(distinct.stream().limit(Steps.LIMIT).toList(), whole && distinct.size() <= Steps.LIMIT);
    }

    private static boolean isRepeat(Entry before, Entry entry) {
        boolean sameValues = before.step == null
                || entry.step == null
                || before.step.values().equals(entry.step.values());
        boolean beginsCall = entry.step != null && entry.step.beginsCall();
        return before.at.equals(entry.at)
                && !beginsCall
                && sameValues
                && before.writes.equals(entry.writes)
                && Set.copyOf(before.reads).equals(Set.copyOf(entry.reads));
    }

    private static List<Entry> ofReads(List<Read> reads, List<Write> writes, List<Fold> folds) {
        Map<Integer, Integer> ends = folds.stream().collect(Collectors.toMap(Fold::from, Fold::to));
        Queue<Write> coming = new ArrayDeque<>(writes);
        List<Entry> entries = new ArrayList<>();
        for (int from = 0, to; from <= reads.size(); from = to) {
            while (!coming.isEmpty() && coming.element().readsBefore() <= from) {
                entries.add(new Entry(coming.element().at(), List.of(), List.of(coming.remove()), null, false));
            }
            to = ends.getOrDefault(from, from + 1);
            if (from < reads.size()) {
                entries.add(new Entry(reads.get(from).at(), reads.subList(from, to), List.of(), null, to > from + 1));
            }
        }
        return entries;
    }

    /** A step has the reads from its start to the next one's. Those of the steps that a fold hides go to the fold. */
    private static List<Entry> ofSteps(Steps recorded, List<Read> reads, List<Write> writes) {
        List<Step> steps = recorded.unfolded();
        List<Entry> entries = new ArrayList<>();
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            int from = Math.min(reads.size(), step.readsBefore());
            int next = index + 1 < steps.size()
                    ? steps.get(index + 1).readsBefore()
                    : recorded.complete() ? reads.size() : from;
            int to = Math.max(from, Math.min(reads.size(), next));
            int own = from;
            // Its own reads end where a fold begins.
            while (own < to && !startsFold(recorded, own, from)) {
                own++;
            }
            int written = index + 1 < steps.size()
                    ? steps.get(index + 1).writesBefore()
                    : recorded.complete() ? writes.size() : 0;
            List<Write> ownWrites =
                    writes.stream().limit(written).skip(step.writesBefore()).toList();
            entries.add(new Entry(step.at(), reads.subList(from, own), ownWrites, step, false));
            if (own < to) {
                entries.add(new Entry(reads.get(own).at(), reads.subList(own, to), List.of(), null, true));
            }
        }
        return entries;
    }

    private static boolean startsFold(Steps steps, int read, int from) {
        return read > from && steps.folds().stream().anyMatch(fold -> fold.from() == read);
    }

    /** Where the wrong result comes about, as far as the evidence shows that. */
    Optional<Deciding> deciding(Report report) {
        int last = entries.size() - 1;
        if (report.verdict() == Verdict.PASS) {
            return Optional.empty();
        } else if (report.blamed().isPresent()) {
            Location blamed = report.blamed().get();
            boolean hangs = report.verdict() == Verdict.TIMEOUT;
            return last(
                    entry -> entry.at.equals(blamed) && (hangs || complete), hangs ? Stepper.HANGS : Stepper.CRASHES);
        }
        return report.all(Clue.class)
                .findFirst()
                .flatMap(this::deciding)
                .or(() -> complete && entries.get(last).step != null
                        ? Optional.of(new Deciding(last, Stepper.ENDS))
                        : Optional.empty());
    }

    private Optional<Deciding> deciding(Clue clue) {
        Square square = clue.square();
        if (square == null) {
            return Optional.empty();
        } else if (clue instanceof Clue.Overwritten over) {
            return last(entry -> entry.writes.contains(over.write()), "That replaces the " + over.piece() + ".");
        }
        Ray ray = clue instanceof Clue.MissedSquare missed
                ? missed.ray()
                : clue instanceof Clue.MissedBlocker missed ? missed.ray() : null;
        if (ray == null) {
            return last(entry -> entry.reads(square), "This is its last read of the deciding square.");
        }
        return IntStream.iterate(Boards.distance(ray, square) - 1, distance -> distance > 0, distance -> distance - 1)
                .mapToObj(distance -> ray.from().step(ray.direction(), distance))
                .flatMap(nearer ->
                        last(entry -> entry.reads(nearer), "The walk gets no nearer to " + square + " than this.")
                                .stream())
                .findFirst();
    }

    private Optional<Deciding> last(Predicate<Entry> test, String why) {
        return IntStream.range(0, entries.size())
                .filter(index -> test.test(entries.get(index)))
                .boxed()
                .reduce((earlier, later) -> later)
                .map(index -> new Deciding(index, why));
    }
}
