package dev.rooksight.run.facts;

import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Steps.Step;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.CountingLoop;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The loop in which a solution is stuck, and what becomes of the variables of its test. */
final class Hang {
    /** Fewer do not show that a loop is stuck. */
    private static final int MIN_ROUNDS = 10;

    private static final int MAX_VARIABLES = 6;

    private Hang() {}

    static Optional<RunFact> of(WatchedRun run) {
        Location stuckAt = run.reply().location();
        List<Step> steps = run.steps();
        if (steps.isEmpty()) {
            return stuckAt == null ? Optional.empty() : fromCode(run.code(), stuckAt);
        }
        // By then its variables have settled, if they ever do.
        List<Step> late = steps.subList(steps.size() / 2, steps.size());
        return fromSteps(run.code(), late, stuckAt);
    }

    private static Optional<RunFact> fromSteps(ParsedCode code, List<Step> late, @Nullable Location stuckAt) {
        int depth = late.stream().mapToInt(Step::depth).min().orElseThrow();
        List<Step> outermost =
                late.stream().filter(step -> step.depth() == depth).toList();
        Location any = outermost.get(0).at();
        boolean isWhereSeen = stuckAt == null || late.stream().map(Step::at).anyMatch(stuckAt::equals);
        return code.statement(any).stream()
                .flatMap(Statement::loops)
                .filter(loop -> outermost.stream().allMatch(step -> code.isIn(step.at(), loop)))
                .findFirst()
                .filter(loop -> isWhereSeen || (stuckAt != null && code.isIn(stuckAt, loop)))
                .flatMap(loop -> endless(new Location(any.file(), loop.span().line()), loop, outermost));
    }

    private static Optional<RunFact> endless(Location at, Statement loop, List<Step> steps) {
        // What counts is the values as the test finds them. A test such as "true" may be no step.
        int line = testedNames(loop).isEmpty()
                ? steps.get(0).at().line()
                : loop.loopTest().line();
        List<Step> rounds =
                steps.stream().filter(step -> step.at().line() == line).toList();
        if (rounds.size() < MIN_ROUNDS) {
            return Optional.empty();
        }
        List<RunFact.Variable> constant = new ArrayList<>();
        List<String> changing = new ArrayList<>();
        for (String name : testedNames(loop).stream().limit(MAX_VARIABLES).toList()) {
            List<String> values = rounds.stream()
                    .flatMap(step -> WatchedRun.valueOf(name, step).stream())
                    .toList();
            if (Set.copyOf(values).size() > 1) {
                changing.add(name);
            } else if (values.size() == rounds.size()) {
                constant.add(new RunFact.Variable(name, values.get(0), null));
            }
        }
        return Optional.of(new RunFact.EndlessLoop(at, constant, changing));
    }

    /** With no steps, only the text can tell. */
    private static Optional<RunFact> fromCode(ParsedCode code, Location stuckAt) {
        return code.statement(stuckAt).stream()
                .flatMap(Statement::loops)
                .filter(loop -> !testedNames(loop).isEmpty() && !assignsTo(loop, testedNames(loop)))
                .<RunFact>map(loop -> new RunFact.TestNeverAssigned(
                        new Location(stuckAt.file(), loop.span().line()), testedNames(loop)))
                .findFirst();
    }

    /** A method of a variable may change it too. */
    private static boolean assignsTo(Statement loop, List<String> names) {
        Span rounds = CountingLoop.of(loop)
                .map(counting -> loop.span().after(counting.start()))
                .orElse(loop.span());
        return rounds.tokens()
                .filter(token -> names.contains(token.text()))
                .anyMatch(use -> Assignment.changes(use) || Assignment.changes(use.value()) || isChangedByCall(use));
    }

    private static boolean isChangedByCall(Span use) {
        return use.precedes(".") && !use.next().precedes("size", "len", "length", "empty", "is_empty");
    }

    private static List<String> testedNames(Statement loop) {
        return loop.loopTest()
                .tokens()
                .filter(token -> token.isName() && !token.precedes("("))
                .map(WatchedRun::nameOf)
                .distinct()
                .toList();
    }
}
