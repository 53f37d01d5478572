package dev.rooksight.check.mistakes;

import dev.rooksight.Direction;
import dev.rooksight.Rules;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** One way to make a mistake. Its model changes a right {@link ModelWalk} into one that makes it. */
record MistakeVariant(String name, Set<Direction> directions, String words, String hint, Consumer<ModelWalk> model) {
    static ModelWalk walk(List<MistakeVariant> variants, Rules rules) {
        ModelWalk walk = new ModelWalk(rules);
        variants.forEach(variant -> variant.model.accept(walk));
        return walk;
    }
}
