package dev.rooksight.check.finding;

import dev.rooksight.Direction;
import dev.rooksight.Square;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of a check.
 *
 * @param boards how many were tried, up to and including the first that failed
 * @param findings all that there is to say, in order
 * @param examples how many of the puzzle's three it passes, where they apply
 * @param shown the failing board, or the one board that was asked for
 */
public record Report(
        Verdict verdict,
        int boards,
        List<Finding> findings,
        @Nullable Integer examples,
        SourceCode code,
        @Nullable BoardReport shown) {
    public static Report aborted(Problem problem, int boards, SourceCode code) {
        return new Report(problem.verdict(), boards, List.of(new Outcome.Aborted(problem)), null, code, null);
    }

    public Report with(SearchResult result) {
        return new Report(
                verdict,
                boards,
                Stream.concat(findings.stream(), Stream.of(result)).toList(),
                examples,
                code,
                shown);
    }

    public Optional<SearchResult.Located> located() {
        return all(SearchResult.Located.class).findFirst();
    }

    /** Its findings of one kind. */
    public <T extends Finding> Stream<T> all(Class<T> kind) {
        return findings.stream().filter(kind::isInstance).map(kind::cast);
    }

    /** The names that apply: none, one, or two that fit together. */
    public List<String> mistakes() {
        return all(Cause.class).flatMap(cause -> cause.names().stream()).toList();
    }

    /** The rays that the mistakes touch. */
    public List<Direction> directions() {
        return all(Cause.class).flatMap(cause -> cause.directions().stream()).toList();
    }

    /** The square that a clue points at. */
    public Optional<Square> decidingSquare() {
        return all(Clue.class).flatMap(clue -> Stream.ofNullable(clue.square())).findFirst();
    }

    /** The line of the solution's own file at a crash, at a hang or of the first compile error; 0 if there is none. */
    public int line() {
        if (shown != null) {
            return shown.reply().line();
        }
        return all(Outcome.Aborted.class)
                .flatMap(aborted -> aborted.problem().errors().stream())
                .flatMap(error -> Stream.ofNullable(error.location()))
                .filter(Location::isOwn)
                .mapToInt(Location::line)
                .findFirst()
                .orElse(0);
    }
}
