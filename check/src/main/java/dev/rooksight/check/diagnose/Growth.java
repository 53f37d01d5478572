package dev.rooksight.check.diagnose;

import dev.rooksight.check.Task;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.boards.Generator;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Cause.Timing;
import dev.rooksight.check.solution.BoardList;
import dev.rooksight.check.solution.CheckAbortedException;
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
    static Optional<Cause.GrowsTooFast> of(Solution solution, Exercise exercise, int squares, boolean timedOut) {
        try {
            return squares < MIN_SQUARES ? Optional.empty() : measure(solution.afresh(), exercise, squares, timedOut);
        } catch (CheckAbortedException cannotBeTimed) {
            return Optional.empty();
        }
    }

    private static Optional<Cause.GrowsTooFast> measure(
            Solution solution, Exercise exercise, int squares, boolean timedOut) {
        List<Timing> timings = new ArrayList<>();
        for (int side = 8; side * side < squares; side *= 2) {
            Optional<Timing> timing = time(solution, exercise.at(side, side));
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
        Cause.GrowsTooFast found = new Cause.GrowsTooFast(timings.get(timings.size() - 2), last);
        double doublings = Math.log((double) squares / (last.side() * last.side())) / Math.log(4);
        boolean explains = !timedOut || last.millis() * Math.pow(found.growth(), doublings) > EXPLAINING_MILLIS;
        return Optional.of(found).filter(unused -> found.growth() > MAX_LINEAR_GROWTH && explains);
    }

    /** From the first reply on, so that starting the process is not counted. None if any reply is wrong. */
    private static Optional<Timing> time(Solution solution, Task task) {
        List<char[][]> boards = Generator.samples(task, Math.max(20, 500_000 / task.squares()));
        List<Long> times = new ArrayList<>();
        List<Reply> replies = new ArrayList<>();
        solution.ask(BoardList.of(boards.subList(0, Math.min(1000, boards.size()))), reply -> {
            times.add(System.nanoTime());
            replies.add(reply);
            return reply.isInteger() && (times.size() < 3 || System.nanoTime() - times.get(0) < MEASURED_NANOS);
        });
        boolean right = IntStream.range(0, replies.size())
                .allMatch(index ->
                        replies.get(index).verdict(Boards.answer(boards.get(index), task.rules())) == Verdict.PASS);
        int last = times.size() - 1;
        return right
                ? Optional.of(new Timing(task.width(), (times.get(last) - times.get(0)) / 1e6 / last))
                : Optional.empty();
    }
}
