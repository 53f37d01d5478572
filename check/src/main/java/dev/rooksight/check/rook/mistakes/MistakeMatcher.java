package dev.rooksight.check.rook.mistakes;

import dev.rooksight.Square;
import dev.rooksight.check.Task;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.rook.boards.BoardTrial;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.finding.RookCause;
import dev.rooksight.check.solution.Reply;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Names a mistake. Different bugs fail on the same small board, and a wrong name is worse than none. So a name
 * is given only if its model gives the solution's own reply on every board tried, and no other name's does.
 */
public final class MistakeMatcher {
    private static final int MAX_SQUARES_FOR_PAIRS = 400;

    /** A trial with its rooks found, which would otherwise be most of a model's work. */
    private record Sample(BoardTrial trial, List<Square> rooks) {}

    private final Task task;
    private final boolean rookUnread;
    private final List<Mistake> mistakes;
    private final List<Sample> samples = new ArrayList<>();

    /**
     * @param trials the smallest failure, and then many varied boards
     * @param rookUnread whether the solution is known to have missed the rook's square on the first of them
     */
    public MistakeMatcher(Task task, List<BoardTrial> trials, boolean rookUnread) {
        this.task = task;
        this.rookUnread = rookUnread;
        mistakes = Mistake.all(task);
        trials.forEach(trial -> samples.add(new Sample(trial, Boards.find(trial.board(), "R"))));
        // Failures first: they rule out a wrong guess soonest.
        samples.sort(Comparator.comparing(sample -> !sample.trial.failed()));
    }

    /** None if no model fits, or too many do. */
    public Optional<Cause> cause() {
        List<MistakeVariant> variants =
                mistakes.stream().flatMap(each -> each.variants().stream()).toList();
        List<List<MistakeVariant>> fits =
                variants.stream().map(List::of).filter(this::fits).toList();
        // Two mistakes can explain too much of a crash, which hides all else on its board.
        if (fits.isEmpty()
                && task.squares() <= MAX_SQUARES_FOR_PAIRS
                && samples.get(0).trial.reply().hasValue()) {
            fits = closest().stream()
                    .flatMap(one -> variants.stream().map(other -> List.of(one, other)))
                    .filter(this::fits)
                    .toList();
        }
        if (samples.get(0).trial.reply().isCrash() && !agreeOnDirections(fits)) {
            return Optional.empty();
        }
        Map<Set<String>, List<MistakeVariant>> byNames = new LinkedHashMap<>();
        fits.forEach(fit ->
                byNames.putIfAbsent(fit.stream().map(MistakeVariant::name).collect(Collectors.toSet()), fit));
        for (Mistake mistake : mistakes) {
            if (mistake.isLastResort()
                    && !byNames.keySet().stream().allMatch(names -> names.contains(mistake.name()))) {
                byNames.keySet().removeIf(names -> names.contains(mistake.name()));
            }
        }
        List<RookCause.MakesMistakes> explanations = byNames.values().stream()
                .map(fit -> new RookCause.MakesMistakes(
                        fit.stream().map(MistakeVariant::withoutModel).toList()))
                .toList();
        return switch (explanations.size()) {
            case 1 -> Optional.of(explanations.get(0));
            case 2 -> Optional.of(new RookCause.EitherMistake(explanations.get(0), explanations.get(1)));
            default -> Optional.empty();
        };
    }

    /** The first ray to crash hides the others, so different sets of rays may fit alike. */
    private static boolean agreeOnDirections(List<List<MistakeVariant>> fits) {
        return fits.stream()
                .allMatch(fit ->
                        fit.get(0).directions().containsAll(fits.get(0).get(0).directions()));
    }

    /** There are millions of pairs, so one of the two must be among the best fits of its mistake. */
    private List<MistakeVariant> closest() {
        List<Sample> few = new ArrayList<>(samples.subList(0, Math.min(8, samples.size())));
        for (int index = few.size(); index < samples.size(); index += 1 + samples.size() / 24) {
            few.add(samples.get(index));
        }
        record Ranked(MistakeVariant variant, long misses) {}
        return mistakes.stream()
                .flatMap(mistake -> mistake.variants().stream()
                        .map(variant -> new Ranked(variant, misses(variant, few)))
                        .sorted(Comparator.comparingLong(Ranked::misses))
                        .limit(2))
                .map(Ranked::variant)
                .toList();
    }

    private long misses(MistakeVariant variant, List<Sample> few) {
        ModelWalk walk = MistakeVariant.walk(List.of(variant), task.rules());
        return few.stream().filter(sample -> !agrees(walk, sample)).count();
    }

    private boolean fits(List<MistakeVariant> variants) {
        ModelWalk walk = MistakeVariant.walk(variants, task.rules());
        for (int index = 0; index < samples.size(); index++) {
            if (!agrees(walk, samples.get(index))) {
                // The next guess is much like this one, and likely to fail on the same board.
                samples.add(Math.min(1, index), samples.remove(index));
                return false;
            }
        }
        return true;
    }

    private boolean agrees(ModelWalk walk, Sample sample) {
        Reply reply = sample.trial.reply();
        int answer = walk.answer(sample.trial.board(), sample.rooks);
        return switch (answer) {
            case ModelWalk.OFF_BOARD -> reply.kind() == Reply.Kind.BAD_INDEX;
            case ModelWalk.NO_ROOK -> reply.isCrash() && rookUnread;
            default -> reply.hasValue() && sample.trial.count() == answer;
        };
    }
}
