package dev.rooksight.check.rook.diagnose;

import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.boards.Generator;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.rook.finding.RookCause;
import dev.rooksight.check.rook.finding.RookCause.Timing;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Inputs;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Tells a slow solution from a stuck one, by timing it on square boards whose side doubles. The times only choose the words
 * of a report, and never its verdict.
 */
final class Growth {
    /** No solution that is merely slow takes a whole timeout on fewer squares. */
    private static final int MIN_SQUARES = 400;

    /** Four times the squares take four times as long if the work is linear, and sixteen if it compares every pair. */
    private static final double MAX_LINEAR_GROWTH = 5.5;

    private static final long MEASURED_NANOS = 250_000_000;

    /** Once a board takes so long, the next size could time out. */
    private static final double LONG_ENOUGH_MILLIS = 15;

    /** If the times foretell less than this for the board that timed out, they do not explain it. */
    private static final double EXPLAINING_MILLIS = 200;

    private Growth() {}

    /** None unless it is right on the smaller boards, and their times explain why one of so many squares is too much. */
    static Optional<RookCause.GrowsTooFast> of(Solution solution, Variant variant, int squares, boolean timedOut) {
        try {
            return squares < MIN_SQUARES ? Optional.empty() : measure(solution.afresh(), variant, squares, timedOut);
        } catch (CheckAbortedException cannotBeTimed) {
            return Optional.empty();
        }
    }

    private static Optional<RookCause.GrowsTooFast> measure(
            Solution solution, Variant variant, int squares, boolean timedOut) {
        List<Timing> timings = new ArrayList<>();
        for (int side = 8; side * side < squares; side *= 2) {
            Optional<Timing> timing = time(solution, variant.at(side, side));
            if (timing.isEmpty()) {
                return Optional.empty();
            }
            timings.add(timing.get());
            if (timings.size() > 1 && timing.get().millis() > LONG_ENOUGH_MILLIS) {
                break;
            }
        }
        if (timings.size() < 2) {
            return Optional.empty();
        }
        Timing last = timings.get(timings.size() - 1);
        RookCause.GrowsTooFast found = new RookCause.GrowsTooFast(timings.get(timings.size() - 2), last);
        double doublings = Math.log((double) squares / (last.side() * last.side())) / Math.log(4);
        boolean explains = !timedOut || last.millis() * Math.pow(found.growth(), doublings) > EXPLAINING_MILLIS;
        return Optional.of(found).filter(unused -> found.growth() > MAX_LINEAR_GROWTH && explains);
    }

    /** From the first reply on, so that starting the process is not counted. None if any reply is wrong. */
    private static Optional<Timing> time(Solution solution, Task task) {
        List<Case> cases = Boards.cases(
                Generator.samples(task, Math.min(1000, Math.max(20, 500_000 / task.squares()))), task.rules());
        List<Long> times = new ArrayList<>();
        List<Reply> replies = new ArrayList<>();
        solution.ask(Inputs.of(Lists.map(cases, Case::input)), reply -> {
            times.add(System.nanoTime());
            replies.add(reply);
            return reply.hasValue() && (times.size() < 3 || System.nanoTime() - times.get(0) < MEASURED_NANOS);
        });
        boolean right = IntStream.range(0, replies.size())
                .allMatch(index -> replies.get(index).verdict(cases.get(index).expected()) == Verdict.PASS);
        int last = times.size() - 1;
        return right
                ? Optional.of(new Timing(task.width(), (times.get(last) - times.get(0)) / 1e6 / last))
                : Optional.empty();
    }
}
