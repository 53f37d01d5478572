package dev.rooksight.run.facts;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Steps.Step;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.run.syntax.Call;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds that a solution prints its answer where it should return it. */
final class Printing {
    private Printing() {}

    /** One answer may be printed by chance, so it must also print another. */
    static Optional<RunFact> of(WatchedRun run, Exercise exercise) {
        Trial shown = run.trial();
        if (!printsAnswer(shown)) {
            return Optional.empty();
        }
        return Stream.concat(exercise.examples().stream(), exercise.sample().cases().stream())
                .filter(other -> !other.expected().equals(shown.expected()))
                .findFirst()
                .filter(other -> printsAnswer(other, run.solution()))
                .map(other -> new RunFact.PrintedAnswer(lastPrint(run)));
    }

    private static boolean printsAnswer(Case asked, Solution solution) {
        try {
            return printsAnswer(new Trial(asked, solution.inspect(asked.input())));
        } catch (CheckAbortedException unavailable) {
            return false;
        }
    }

    private static boolean printsAnswer(Trial trial) {
        List<String> lines = trial.reply().printed().strip().lines().toList();
        return !lines.isEmpty()
                && plain(lines.get(lines.size() - 1))
                        .equals(plain(trial.expected().toString()));
    }

    /** Each language prints lists, strings and truth values in its own way. */
    private static String plain(String value) {
        return value.replaceAll("[\\s'\"]", "").replace("True", "true").replace("False", "false");
    }

    private static Location lastPrint(WatchedRun run) {
        return run.stepsToEnd().stream()
                .map(Step::at)
                .filter(at -> run.code()
                        .line(at)
                        .tokens()
                        .flatMap(token -> Call.named(token).stream())
                        .anyMatch(Call::prints))
                .reduce(Location.of(0), (earlier, later) -> later);
    }
}
