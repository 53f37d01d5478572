package dev.rooksight.check.exercise;

import java.util.List;
import java.util.function.Predicate;

/**
 * Some hundreds of cases, on which nearly every wrong edit of a solution fails. The simplest come first.
 *
 * @param work as {@link Exercise#work} has it, for these cases
 * @param admits whether another input may join them, which a large one would slow too much
 */
public record Sample(List<Case> cases, int work, Predicate<Input> admits) {
    /** With one more case in front, if that is admitted. */
    public Sample with(Case more) {
        return admits.test(more.input())
                ? new Sample(
                        Lists.join(List.of(more), cases),
                        Math.max(work, more.input().size()),
                        admits)
                : this;
    }
}
