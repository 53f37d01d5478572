package dev.rooksight.check.solution;

import java.util.List;
import java.util.Map;

/**
 * The lines that a solution ran on one input, in order.
 *
 * @param folds where the run only repeats itself. Steps there may be left out
 * @param complete whether they go on to the end of the run
 */
public record Steps(List<Step> all, List<Fold> folds, boolean complete) {
    /** The most that are shown. */
    public static final int LIMIT = 1000;

    /** What a driver writes for the value of the argument whose reads are traced. */
    public static final String BOARD = "the board";

    /**
     * One line, about to run.
     *
     * @param depth how many of the user's own calls are under way
     * @param beginsCall whether it is the first step of its call
     * @param readsBefore how many reads of the {@link Trace} have been made
     * @param writesBefore the same for its writes
     * @param values each variable in scope, as text
     */
    public record Step(
            Location at,
            String function,
            int depth,
            boolean beginsCall,
            int readsBefore,
            int writesBefore,
            Map<String, String> values) {}

    /** The steps that begin after {@code from} reads, and before there have been {@code to}. */
    public record Fold(int from, int to) {
        public boolean hides(Step step) {
            return step.readsBefore >= from && step.readsBefore < to;
        }
    }

    /** Those outside the folds. */
    public List<Step> unfolded() {
        return all.stream()
                .filter(step -> folds.stream().noneMatch(fold -> fold.hides(step)))
                .toList();
    }

    /** All of them if the limit allows. If not, it is spent on those outside the folds. */
    public List<Step> withinLimit() {
        return all.size() <= LIMIT ? all : unfolded().stream().limit(LIMIT).toList();
    }
}
