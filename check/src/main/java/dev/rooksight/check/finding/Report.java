package dev.rooksight.check.finding;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of a check.
 *
 * @param cases how many were tried, up to and including the first that failed
 * @param findings all that there is to say, in order
 * @param examples how many of the exercise's examples it passes, if that is known
 * @param shown the failing case, or the one case that was asked for
 */
public record Report(
        Exercise exercise,
        Verdict verdict,
        int cases,
        List<Finding> findings,
        @Nullable Integer examples,
        SourceCode code,
        @Nullable Shown shown) {

    public static Report aborted(Exercise exercise, Problem problem, int cases, SourceCode code) {
        return new Report(exercise, problem.verdict(), cases, List.of(new Outcome.Aborted(problem)), null, code, null);
    }

    public Wording wording() {
        return exercise.wording();
    }

    private Report withFindings(List<Finding> others) {
        return new Report(exercise, verdict, cases, List.copyOf(others), examples, code, shown);
    }

    /** A pass says what was asked, and so does any report where that may not be known. The rule follows the outcome. */
    public Report withRule() {
        if (verdict != Verdict.PASS && wording().isRuleKnown()) {
            return this;
        }
        List<Finding> more = new ArrayList<>(findings);
        more.add(1, new Finding.TaskRule());
        return withFindings(more);
    }

    public Report withRemarks(List<? extends Finding> remarks) {
        return withFindings(Stream.concat(findings.stream(), remarks.stream()).toList());
    }

    /** They follow its outcome and its causes. */
    public Report withFacts(List<RunFact> facts) {
        long before = findings.stream()
                .takeWhile(each -> each instanceof Outcome || each instanceof Finding.TaskRule || each instanceof Cause)
                .count();
        List<Finding> more = new ArrayList<>(findings);
        more.addAll((int) before, facts);
        return withFindings(more);
    }

    /** With the option that would get past its problem, if there is one. */
    public Report withOptionAdvice() {
        Problem problem = problem().orElse(null);
        if (problem instanceof Problem.NoMethod) {
            return withRemarks(List.of(new Finding.MethodOption()));
        }
        return problem instanceof Problem.TooSlow ? withRemarks(List.of(new Finding.TimeoutOption())) : this;
    }

    /** In place of the problem that it has. */
    public Report withProblem(Problem problem) {
        List<Finding> others = new ArrayList<>(findings);
        others.set(0, new Outcome.Aborted(problem));
        return withFindings(others);
    }

    /** Why the check could not go on, if it could not. */
    public Optional<Problem> problem() {
        return all(Outcome.Aborted.class).map(Outcome.Aborted::problem).findFirst();
    }

    /** Once the faulty lines are located, a lead is of no more use. */
    public Report with(SearchResult result) {
        List<Finding> more = new ArrayList<>(findings);
        more.removeIf(Lead.class::isInstance);
        more.add(result);
        if (!(result instanceof SearchResult.Located)) {
            all(Lead.class).forEach(more::add);
        }
        return withFindings(more);
    }

    /** Whether the method is still as {@code rook start} wrote it. */
    public boolean isStarter() {
        return all(Cause.NotWritten.class).findAny().isPresent();
    }

    /** For code that is known to be the starter's. All else that was found of it is then beside the point. */
    public Report asStarter() {
        Value answer = shown == null ? null : shown.reply().value();
        return answer == null || isStarter() || exercise.onlyCase().isPresent()
                ? this
                : withFindings(List.of(findings.get(0), new Cause.NotWritten(answer)));
    }

    public List<Diagnostic> compileErrors() {
        return problem()
                .filter(Problem.DoesNotCompile.class::isInstance)
                .map(Problem::errors)
                .orElse(List.of());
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

    /** The line of a crash or a hang, or of the first compile error. One in the solution's own file comes first. */
    public Optional<Location> blamed() {
        if (shown != null) {
            return Optional.ofNullable(shown.reply().location());
        }
        return all(Outcome.Aborted.class)
                .flatMap(aborted -> aborted.problem().errors().stream())
                .flatMap(error -> Stream.ofNullable(error.location()))
                .min(Comparator.comparing(location -> !location.isOwn()));
    }

    /** The line to look at first, short of a search: that which is blamed, or else that of a fact. */
    public Optional<Location> quoted() {
        return blamed().or(() ->
                all(RunFact.class).map(RunFact::at).filter(Location::isKnown).findFirst());
    }
}
