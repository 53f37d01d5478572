package dev.rooksight.cli.grade;

import dev.rooksight.check.exercise.Group;
import dev.rooksight.grade.Scoring;
import java.math.BigDecimal;
import java.util.Set;

/** Scores in words, out of 100 or out of a gradebook's maximum. */
record Scale(Scoring scoring, BigDecimal maximum) {
    static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /** Such as "7.5 of 10". */
    String of(int score) {
        return plain(Scoring.scaled(score, maximum)) + " of " + plain(maximum);
    }

    /** What a group is worth. */
    BigDecimal points(Group group) {
        return plain(Scoring.scaled(scoring.share(Set.of(group)), maximum));
    }

    /** With no zeros after the point. */
    static BigDecimal plain(BigDecimal number) {
        return new BigDecimal(number.stripTrailingZeros().toPlainString());
    }
}
