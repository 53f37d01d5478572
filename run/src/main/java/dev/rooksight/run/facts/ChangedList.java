package dev.rooksight.run.facts;

import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Steps.Step;
import dev.rooksight.run.syntax.ListLoop;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds a list that is changed while a loop walks it. */
final class ChangedList {
    private ChangedList() {}

    static Optional<RunFact> of(WatchedRun run) {
        return run.code().file("").members().stream()
                .flatMap(Statement::withDescendants)
                .flatMap(statement -> ListLoop.of(statement).stream())
                .flatMap(walk -> walk.changes()
                        .map(change -> Location.of(change.line()))
                        .filter(at -> IntStream.range(0, run.steps().size())
                                .anyMatch(step -> run.steps().get(step).at().equals(at) && disturbs(run, step, walk)))
                        .<RunFact>map(at -> new RunFact.ChangedWhileWalked(
                                at,
                                walk.list().text(),
                                Location.of(walk.loop().span().line()))))
                .findFirst();
    }

    /** Whether the list has another value after the step, and the loop then goes on. */
    private static boolean disturbs(WatchedRun run, int step, ListLoop walk) {
        String list = walk.list().text();
        Span loop = walk.loop().span();
        List<Step> rest = run.after(step)
                .mapToObj(run.steps()::get)
                .takeWhile(later -> run.code().isIn(later.at(), walk.loop()))
                .toList();
        // In Java, the step that goes on to the next item is that of the closing brace.
        int end = loop.endsWith("}") && loop.lastToken().startsLine()
                ? loop.lastToken().line()
                : loop.line();
        return rest.stream()
                        .anyMatch(later ->
                                later.at().line() == loop.line() || later.at().line() == end)
                && !Objects.equals(
                        run.steps().get(step).values().get(list),
                        rest.get(0).values().get(list));
    }
}
