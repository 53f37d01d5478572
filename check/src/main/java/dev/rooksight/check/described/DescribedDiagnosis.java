package dev.rooksight.check.described;

import dev.rooksight.check.diagnose.Diagnosis;
import dev.rooksight.check.diagnose.Evidence;
import dev.rooksight.check.exercise.Difference;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says how an answer is wrong, and what the failures have in common. */
final class DescribedDiagnosis extends Diagnosis {
    /** Fewer trials than this show no pattern. */
    private static final int ENOUGH = 5;

    private final Signature signature;
    private final Trial shown;

    DescribedDiagnosis(Evidence evidence, Signature signature) {
        super(evidence);
        this.signature = signature;
        shown = evidence.shown().trial();
    }

    @Override
    protected List<Cause> clues() {
        Value actual = shown.reply().value();
        Value expected = shown.expected();
        if (actual == null) {
            return shown.reply().kind() == Reply.Kind.OTHER_VALUE && !evidence.brokeLineRule()
                    ? List.of(new AnswerFault.WrongType(signature.result()))
                    : List.of();
        } else if (!signature.result().hasLength()) {
            return List.of();
        }
        List<Cause> clues = new ArrayList<>();
        shown.input().byName(signature).forEach((name, argument) -> {
            if (argument.equals(actual) && actual.size() > 0 && clues.isEmpty()) {
                clues.add(new AnswerFault.Unchanged(name));
            }
        });
        if (expected instanceof Value.Array right
                && actual instanceof Value.Array given
                && !Shape.of(right).equals(Shape.of(given))) {
            clues.add(new AnswerFault.WrongShape(Shape.of(right), Shape.of(given)));
        } else {
            if (counts(expected).equals(counts(actual))) {
                clues.add(new AnswerFault.OtherOrder());
            }
            Difference.between(expected, actual).map(AnswerFault.Differs::new).ifPresent(clues::add);
        }
        return clues;
    }

    private static Map<Value, Long> counts(Value answer) {
        Stream<Value> elements = answer instanceof Value.Text text ? text.letters().stream() : answer.elements();
        return elements.collect(Collectors.groupingBy(element -> element, Collectors.counting()));
    }

    @Override
    protected List<Cause> fromProbes() {
        List<Trial> trials = Stream.concat(Stream.of(shown), evidence.probes().trials().stream())
                .distinct()
                .toList();
        Value answer = shown.reply().value();
        if (answer != null
                && trials.size() >= ENOUGH
                && trials.stream().allMatch(trial -> answer.equals(trial.reply().value()))) {
            return List.of(new AnswerFault.AlwaysTheSame(trials.size()));
        }
        return IntStream.range(0, signature.parameters().size())
                .filter(index -> signature.parameters().get(index).type().dimensions() == 2)
                .mapToObj(index -> onlySquare(index, trials))
                .flatMap(Optional::stream)
                .limit(1)
                .toList();
    }

    /** One cell is no evidence of a square. */
    private Optional<Cause> onlySquare(int index, List<Trial> trials) {
        Function<Trial, Shape> shape =
                trial -> Shape.of((Value.Array) trial.input().arguments().get(index));
        List<Trial> squares =
                trials.stream().filter(trial -> shape.apply(trial).isSquare()).toList();
        List<Trial> others =
                trials.stream().filter(trial -> !shape.apply(trial).isSquare()).toList();
        int failed = (int) others.stream().filter(Trial::failed).count();
        boolean isProven = squares.stream().noneMatch(Trial::failed)
                && squares.stream()
                                .filter(trial -> shape.apply(trial).length() > 1)
                                .count()
                        >= ENOUGH
                && failed >= Math.max(ENOUGH, others.size() / 3);
        return isProven
                ? Optional.of(new AnswerFault.OnlySquare(
                        signature.parameters().get(index).name(), squares.size(), failed, others.size()))
                : Optional.empty();
    }
}
