package dev.rooksight.grade;

import dev.rooksight.check.exercise.Group;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How the groups that a solution passed become a score out of 100.
 *
 * @param weights those of all the groups, in their order. None is negative, and their sum is positive
 * @param nearMiss the least score of a solution whose faulty lines were located
 */
public record Scoring(Map<Group, Double> weights, int nearMiss) {

    public List<Group> groups() {
        return List.copyOf(weights.keySet());
    }

    public double weight(Collection<Group> groups) {
        return weights.entrySet().stream()
                .filter(each -> groups.contains(each.getKey()))
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }

    /** What these groups are worth out of 100. */
    public double share(Collection<Group> groups) {
        return 100 * weight(groups) / weight(groups());
    }

    /** A part of 100 on another scale, to two decimals. Moodle skips a mark that rounding has put above the maximum. */
    public static BigDecimal scaled(double part, BigDecimal maximum) {
        return maximum.multiply(BigDecimal.valueOf(part))
                .movePointLeft(2)
                .setScale(2, RoundingMode.HALF_UP)
                .min(maximum.setScale(2, RoundingMode.DOWN));
    }

    int score(Set<Group> passed) {
        return (int) Math.round(share(passed));
    }
}
