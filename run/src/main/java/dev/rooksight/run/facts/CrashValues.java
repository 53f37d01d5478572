package dev.rooksight.run.facts;

import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.solution.ArrayText;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.run.syntax.Assignment;
import dev.rooksight.run.syntax.Span;
import dev.rooksight.run.syntax.Statement;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The values that matter on the line of a crash. */
final class CrashValues {
    private static final int MAX_VARIABLES = 4;

    private CrashValues() {}

    static Optional<RunFact> of(WatchedRun run) {
        return run.crashStep().map(index -> run.steps().get(index)).flatMap(step -> {
            Span line = run.code().line(step.at());
            List<RunFact.Variable> variables = namesThatMatter(line, run.reply())
                    .distinct()
                    .filter(name -> !isChangedOn(line, name))
                    .flatMap(name -> WatchedRun.valueOf(name, step).map(value -> variable(name, value, line)).stream())
                    .limit(MAX_VARIABLES)
                    .sorted(Comparator.comparing(variable -> variable.items() != null))
                    .toList();
            return variables.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new RunFact.ValuesAtCrash(step.at(), variables));
        });
    }

    /** For a bad index, those of the lists and their indexes. Otherwise all that the line reads. */
    private static Stream<String> namesThatMatter(Span line, Reply reply) {
        List<Span> indexed =
                line.tokens().filter(CrashValues::isIndexed).map(Span::value).toList();
        Stream<Span> parts =
                reply.kind() == Reply.Kind.BAD_INDEX && !indexed.isEmpty() ? indexed.stream() : Stream.of(line);
        return parts.flatMap(Span::tokens)
                .filter(token -> token.isName() && !token.precedes("="))
                .map(WatchedRun::nameOf);
    }

    private static boolean isIndexed(Span token) {
        boolean isAsked = token.precedes(".") && token.next().precedes("get", "set", "charAt", "pop");
        return token.isName() && (token.precedes("[") || isAsked);
    }

    private static RunFact.Variable variable(String name, String value, Span line) {
        boolean isIndexed = line.tokens()
                .anyMatch(token -> isIndexed(token) && WatchedRun.nameOf(token).equals(name));
        OptionalInt length = ArrayText.length(value);
        return new RunFact.Variable(name, value, isIndexed && length.isPresent() ? length.getAsInt() : null);
    }

    /** A step has the values from before its line. They hold at the crash unless a part of the line may have changed them by then. */
    private static boolean isChangedOn(Span line, String name) {
        return line.tokens()
                .filter(token -> token.isName() && WatchedRun.nameOf(token).equals(name))
                .anyMatch(use -> Assignment.changes(use) && !isAssignedLast(use, line));
    }

    private static boolean isAssignedLast(Span use, Span line) {
        Statement statement = use.statement();
        return statement.isSimple()
                && statement.span().value().lastToken().equals(use)
                && statement.span().contains(line.lastToken());
    }
}
