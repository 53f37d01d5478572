package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/** An input with short arrays, over a few values. There are so few of these that all of them can be tried. */
final class TinyDraw extends Draw {
    /**
     * One family of such inputs.
     *
     * @param pool the values of an array's elements; none if they are to count up
     * @param singles those of an argument that is no array
     */
    record Family(int maxLength, Function<Scale, List<Value>> pool, Function<Scale, List<Value>> singles) {}

    private final Family family;
    private final IntUnaryOperator choose;
    private int counted;

    TinyDraw(Family family, IntUnaryOperator choose) {
        this.family = family;
        this.choose = choose;
    }

    @Override
    int length(Domain domain, int low, int high, boolean isWidth) {
        return low + choose.applyAsInt(Math.min(high, Math.max(low, family.maxLength)) - low + 1);
    }

    @Override
    List<Value> elements(Domain domain, Scale scale, int count) {
        List<Value> pool = (domain.length() == null ? family.singles : family.pool).apply(scale);
        List<Value> elements = new ArrayList<>();
        while (elements.size() < count) {
            elements.add(pool.isEmpty() ? countUp(scale) : pool.get(choose.applyAsInt(pool.size())));
        }
        return elements;
    }

    private Value countUp(Scale scale) {
        long steps = scale.origin() - scale.low() + counted++ * scale.unit();
        return scale.at(scale.low() + steps % (scale.high() - scale.low() + 1));
    }
}
