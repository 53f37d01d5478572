package dev.rooksight.check.diagnose;

import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.SourceCode;
import org.jspecify.annotations.Nullable;

/**
 * All that was seen of a solution on and around one case. {@link Investigation} gathers it by running the solution, and
 * {@link Diagnosis} explains it without.
 *
 * @param shown the smallest failing case that was found, or the one case that was asked for
 * @param repeated its first reply, if it was given that input twice and the second is the one shown
 * @param alone its reply to that input alone, if that differs from the one it gave after others
 * @param brokeLineRule whether it is a command that did not print one answer for the input
 * @param cutShortBy what ended the gathering early
 */
public record Evidence(
        SourceCode code,
        Shown shown,
        Probes probes,
        @Nullable Reply repeated,
        @Nullable Reply alone,
        boolean brokeLineRule,
        @Nullable Problem cutShortBy) {}
