package dev.rooksight.check.report;

import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.solution.Reply;

/** The words for each {@link Cause} that any exercise can have. */
final class CauseSentences {
    private CauseSentences() {}

    static String of(Cause cause, Wording wording) {
        String noun = wording.noun();
        if (cause instanceof Cause.NotWritten starter) {
            return "It always answers " + starter.answer() + ", as the starter does, so the method is not written yet. "
                    + wording.hint(Wording.Hint.BEGIN);
        } else if (cause instanceof Cause.KeepsState) {
            return "It answers the same " + noun + " differently from one call to the next. "
                    + "Look for a static or global variable, or one that is never set.";
        } else if (cause instanceof Cause.DiffersWhenRepeated repeated) {
            return "Given this " + noun + " twice in a row, its first answer is "
                    + Sentences.shortened(repeated.first().answer()) + ".";
        } else if (cause instanceof Cause.DiffersWhenAlone differs) {
            Reply alone = differs.alone();
            return "Given this " + noun + " alone, "
                    + (alone.answer() == null
                            ? "it fails: " + alone.text()
                            : "it answers " + Sentences.shortened(alone.answer()))
                    + ".";
        } else if (cause instanceof Cause.SlowCrashes) {
            return "The search for its mistake was cut short: its crashes are slow.";
        }
        throw Sentences.missing(cause);
    }
}
