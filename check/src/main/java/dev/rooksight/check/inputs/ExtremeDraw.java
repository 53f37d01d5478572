package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Value;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** An input in which each argument is as long or as short as it may be, and has only its highest or its lowest value. */
final class ExtremeDraw extends Draw {
    private final IntUnaryOperator choose;
    private final Map<String, Boolean> isHigh = new HashMap<>();

    ExtremeDraw(IntUnaryOperator choose) {
        this.choose = choose;
    }

    /** All the rows of an argument go the same way. */
    private boolean isHigh(Domain domain, String part) {
        return isHigh.computeIfAbsent(domain.name() + " " + part, unused -> choose.applyAsInt(2) == 0);
    }

    @Override
    int length(Domain domain, int low, int high, boolean isWidth) {
        return isHigh(domain, isWidth ? "width" : "length") ? high : low;
    }

    @Override
    List<Value> elements(Domain domain, Scale scale, int count) {
        return Collections.nCopies(count, scale.at(isHigh(domain, "values") ? scale.high() : scale.low()));
    }
}
