package dev.rooksight.run.facts;

import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.ArrayText;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Steps.Step;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.run.syntax.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A solution's run on its failing input. Its steps are recorded when they are first asked for. */
final class WatchedRun {
    private static final Steps UNSEEN = new Steps(List.of(), List.of(), false);

    private final Shown shown;
    private final Solution solution;
    private final ParsedCode code;
    private @Nullable Steps steps;

    WatchedRun(Shown shown, Solution solution, ParsedCode code) {
        this.shown = shown;
        this.solution = solution;
        this.code = code;
        // A fact may lie in a fold.
        steps = Optional.ofNullable(shown.steps())
                .filter(known -> known.folds().isEmpty())
                .orElse(null);
    }

    Trial trial() {
        return shown.trial();
    }

    Reply reply() {
        return shown.reply();
    }

    Solution solution() {
        return solution;
    }

    ParsedCode code() {
        return code;
    }

    private Steps recorded() {
        if (steps == null) {
            steps = solution.steps(trial().input(), reply(), List.of()).orElse(UNSEEN);
        }
        return steps;
    }

    /** As many as were seen. There are none in a language that has no steps. */
    List<Step> steps() {
        return recorded().all();
    }

    /** All of them; or none, if the end was not seen. */
    List<Step> stepsToEnd() {
        return recorded().complete() ? steps() : List.of();
    }

    /** The index of the last step of the line that crashed, if that was seen. */
    Optional<Integer> crashStep() {
        Location at = reply().location();
        int index = at == null ? -1 : Lists.map(stepsToEnd(), Step::at).lastIndexOf(at);
        // If the call went on, it came back to the line with no step, as a for-each loop of Java does.
        return index < 0 || after(index).findAny().isPresent() ? Optional.empty() : Optional.of(index);
    }

    /** The indexes of the steps before one that are of the same call, the latest first. */
    IntStream before(int index) {
        return sameCall(index, -1);
    }

    IntStream after(int index) {
        return sameCall(index, 1);
    }

    private IntStream sameCall(int index, int direction) {
        List<Step> all = steps();
        int depth = all.get(index).depth();
        return IntStream.iterate(
                        index + direction,
                        at -> at >= 0 && at < all.size() && all.get(at).depth() >= depth,
                        at -> at + direction)
                .filter(at -> all.get(at).depth() == depth);
    }

    /** The name by which a step knows the variable at this token: {@code n}, or {@code self.n}. */
    static String nameOf(Span token) {
        return token.follows(".") ? token.next().valueBefore().text() : token.text();
    }

    /** None if it has no such variable, or does not hold all of its value. */
    static Optional<String> valueOf(String name, Step step) {
        return Optional.ofNullable(step.values().get(name))
                .filter(value -> !ArrayText.isCutShort(value) && !value.equals(Steps.BOARD));
    }
}
