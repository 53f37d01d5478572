package dev.rooksight.run.locate;

import static dev.rooksight.run.edit.Likelihood.FAR_FETCHED;
import static dev.rooksight.run.edit.Likelihood.RARE;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Inputs;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines whose edits are tried first. They only set the order: none is blamed unless an edit of it passes. */
record SuspectLines(Set<Location> lines) {
    private static final int PASSING_INPUTS = 3;

    /** So many cases are asked, to find some that pass. */
    private static final int ASKED = 24;

    /** The line of a crash or a hang, and those of the facts. */
    static SuspectLines of(Report report) {
        return new SuspectLines(Stream.concat(
                        report.blamed().stream(), report.all(RunFact.class).map(RunFact::at))
                .collect(Collectors.toSet()));
    }

    /** With the lines that the failing input runs, and some inputs that pass do not. That takes a run for each. */
    SuspectLines withThoseOnlyFailureRuns(Setup setup, List<Source> files, Report report) throws IOException {
        Shown shown = report.shown();
        if (shown == null || shown.tracing() != Tracing.STEPS || !lines.isEmpty()) {
            return this;
        }
        try {
            return new SuspectLines(setup.run(
                    files, report.code(), solution -> onlyFailureRuns(solution, shown.trial(), setup.exercise())));
        } catch (CheckAbortedException unavailable) {
            return this;
        }
    }

    private static Set<Location> onlyFailureRuns(Solution solution, Trial failure, Exercise exercise) {
        List<Case> cases = Lists.spread(exercise.sample().cases(), ASKED);
        List<Trial> trials = new ArrayList<>();
        solution.ask(
                Inputs.of(Lists.map(cases, Case::input)),
                reply -> trials.add(new Trial(cases.get(trials.size()), reply)) && reply.hasValue());
        trials.removeIf(Trial::failed);
        Set<Location> lines = new HashSet<>(linesRun(solution, failure));
        Lists.spread(trials, PASSING_INPUTS).forEach(passed -> lines.removeAll(linesRun(solution, passed)));
        return lines;
    }

    private static Set<Location> linesRun(Solution solution, Trial trial) {
        return solution.steps(trial.input(), trial.reply(), List.of()).stream()
                .flatMap(steps -> steps.all().stream())
                .map(Steps.Step::at)
                .collect(Collectors.toSet());
    }

    /**
     * Of edits that are equally likely, those of these lines come first. So do their far-fetched ones before the rare ones of
     * other lines.
     *
     * @param fileNames for each of the solution's files, its name in a {@link Location}
     */
    List<Edit> order(List<Edit> edits, IntFunction<String> fileNames) {
        Predicate<Edit> isSuspect = edit -> edit.lines().stream()
                .anyMatch(line -> lines.contains(new Location(fileNames.apply(edit.file()), line)));
        Set<Edit> suspects = edits.stream().filter(isSuspect).collect(Collectors.toSet());
        return edits.stream()
                .sorted(Comparator.comparing((Edit edit) -> edit.likelihood() == FAR_FETCHED ? RARE : edit.likelihood())
                        .thenComparing(edit -> !suspects.contains(edit)))
                .toList();
    }
}
