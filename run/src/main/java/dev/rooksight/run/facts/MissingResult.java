package dev.rooksight.run.facts;

import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Steps.Step;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Call;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Where a missing value comes from: the function that ended without one, or the call that gave none. */
final class MissingResult {
    private static final Set<String> NOTHING = Set.of("None", "undefined", "null");

    private final WatchedRun run;
    private final List<Step> steps;
    private final String nothing;

    private MissingResult(WatchedRun run, String nothing) {
        this.run = run;
        this.nothing = nothing;
        steps = run.stepsToEnd();
    }

    /** For a solution that answered with nothing. */
    static Optional<RunFact> of(WatchedRun run) {
        if (!NOTHING.contains(run.reply().text()) || run.stepsToEnd().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new MissingResult(run, run.reply().text())
                .atEnd(run.after(0).max().orElse(0), ""));
    }

    /** For a crash on a line that uses a variable with nothing in it. */
    static Optional<RunFact> behindCrash(WatchedRun run) {
        return run.crashStep().flatMap(index -> {
            Step step = run.steps().get(index);
            return run.code()
                    .line(step.at())
                    .tokens()
                    .filter(Span::isName)
                    .flatMap(name -> WatchedRun.valueOf(name.text(), step)
                            .filter(NOTHING::contains)
                            .flatMap(value -> new MissingResult(run, value).ofVariable(name.text(), index))
                            .stream())
                    .findFirst();
        });
    }

    /** @param last the last step of a call that gave nothing */
    private RunFact atEnd(int last, String helper) {
        Location at = steps.get(last).at();
        Statement statement = run.code().statement(at).orElse(null);
        if (statement != null && statement.is("return")) {
            return ofValue(statement.content().after(statement.span().firstToken()), last)
                    .orElse(new RunFact.NoResult(at, helper, false));
        }
        boolean mayReturn = run.code().line(at).tokens().anyMatch(token -> token.is("return", "=>", "lambda"));
        return new RunFact.NoResult(at, helper, !mayReturn);
    }

    /** @param value code that gave nothing at this step */
    private Optional<RunFact> ofValue(Span value, int step) {
        if (value.isName()) {
            return ofVariable(value.text(), step);
        }
        return Call.ending(value)
                .filter(call -> value.value().equals(value))
                .map(call -> lastStepOf(call, step)
                        .map(last -> atEnd(last, call.name().text()))
                        .orElse(new RunFact.CallGaveNothing(steps.get(step).at(), value.text(), nothing)));
    }

    /** If the step calls one of the solution's own functions. */
    private Optional<Integer> lastStepOf(Call call, int step) {
        int depth = steps.get(step).depth();
        return IntStream.range(step + 1, steps.size())
                .takeWhile(at -> steps.get(at).depth() > depth)
                .filter(at -> steps.get(at).depth() == depth + 1)
                .boxed()
                .max(Integer::compare)
                .filter(last -> call.name().is(steps.get(last).function()));
    }

    /** It goes back to the last line that gave the variable a value. */
    private Optional<RunFact> ofVariable(String name, int step) {
        return run.before(step)
                .boxed()
                .filter(earlier -> changeOn(earlier, name).isPresent())
                .findFirst()
                .flatMap(earlier -> changeOn(earlier, name)
                        .filter(use -> use.statement().span().startsLine()
                                && use.statement().declaredName().equals(Optional.of(use)))
                        .flatMap(use -> ofValue(use.statement().content().after(use.next()), earlier)));
    }

    private Optional<Span> changeOn(int step, String name) {
        return run.code()
                .line(steps.get(step).at())
                .tokens()
                .filter(token -> token.is(name) && !token.follows(".") && Assignment.changes(token))
                .findFirst();
    }
}
