package dev.rooksight.run.locate;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Inputs;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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

    /** The lines that the failing input runs, and some inputs that pass do not. That takes a run for each. */
    static SuspectLines runByFailureAlone(Setup setup, List<Source> files, Report report) throws IOException {
        Trial failure = Objects.requireNonNull(report.shown()).trial();
        try {
            return new SuspectLines(
                    setup.run(files, report.code(), solution -> onlyFailureRuns(solution, failure, setup.exercise())));
        } catch (CheckAbortedException unavailable) {
            return new SuspectLines(Set.of());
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

    /** Those of one file, by the name that a {@link Location} gives it. */
    Set<Integer> in(String file) {
        return lines.stream()
                .filter(at -> at.file().equals(file))
                .map(Location::line)
                .collect(Collectors.toSet());
    }
}
