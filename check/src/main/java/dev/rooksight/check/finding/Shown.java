package dev.rooksight.check.finding;

import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.check.solution.Trial;
import org.jspecify.annotations.Nullable;

/**
 * What a solution did with the one case that a report shows.
 *
 * @param smallest whether no smaller input was found to fail
 * @param tracing what could have been recorded of it. The trace and the steps are null if they were not
 * @param literal the input in the solution's language; empty if it is too large for that
 */
public record Shown(
        Trial trial,
        boolean smallest,
        Tracing tracing,
        @Nullable Trace trace,
        @Nullable Steps steps,
        String literal) {
    public Reply reply() {
        return trial.reply();
    }
}
