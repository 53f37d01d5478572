package dev.rooksight.check.rook.mistakes;

import dev.rooksight.Direction;
import dev.rooksight.Rules;
import dev.rooksight.check.rook.finding.RookCause;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** One way to make a mistake. Its model changes a right {@link ModelWalk} into one that makes it. */
record MistakeVariant(String name, Set<Direction> directions, String words, String hint, Consumer<ModelWalk> model) {
    RookCause.KnownMistake withoutModel() {
        return new RookCause.KnownMistake(name, directions, words, hint);
    }

    static ModelWalk walk(List<MistakeVariant> variants, Rules rules) {
        ModelWalk walk = new ModelWalk(rules);
        variants.forEach(variant -> variant.model.accept(walk));
        return walk;
    }
}
