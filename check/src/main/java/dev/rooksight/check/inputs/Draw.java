package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Makes one input within the ranges. A subclass chooses the lengths and the elements. */
abstract class Draw {
    /** An array of arrays has no more elements than this, unless its bounds demand them. It keeps a check quick. */
    static final int MAX_CELLS = 20_000;

    /** @param isWidth whether it is that of a row */
    abstract int length(Domain domain, int low, int high, boolean isWidth);

    /** Those of one row. */
    abstract List<Value> elements(Domain domain, Scale scale, int count);

    /** A last chance to give rows a pattern. */
    List<List<Value>> arranged(List<List<Value>> rows) {
        return rows;
    }

    /** None if what was chosen for one argument leaves nothing for another. It may still break a rule. */
    final Optional<Input> input(Ranges ranges) {
        Map<String, Long> known = new HashMap<>();
        Map<Integer, Value> arguments = new TreeMap<>();
        for (Domain domain : ranges.domains()) {
            Value argument = rows(domain, known).map(domain::argument).orElse(null);
            if (argument == null) {
                return Optional.empty();
            }
            domain.note(argument, known);
            arguments.put(domain.index(), argument);
        }
        return Optional.of(new Input(List.copyOf(arguments.values())));
    }

    private Optional<List<List<Value>>> rows(Domain domain, Map<String, Long> known) {
        Bounds length = domain.length();
        Bounds width = domain.width();
        if (length != null && length.shortest(known) > length.longest(known)) {
            return Optional.empty();
        }
        int count = length == null ? 1 : length(domain, length.shortest(known), length.longest(known), false);
        known.put(domain.lengthName(), (long) count);
        if (width == null) {
            return row(domain, domain.scale(known), count).map(List::of);
        }
        // Rows that must be wide have to be fewer.
        while (count > Objects.requireNonNull(length).shortest(known)
                && (long) count * width.shortest(known) > MAX_CELLS) {
            count = Math.max(length.shortest(known), count * 9 / 10);
            known.put(domain.lengthName(), (long) count);
        }
        int narrowest = width.shortest(known);
        int widest = Math.min(width.longest(known), Math.max(Math.max(1, narrowest), MAX_CELLS / Math.max(1, count)));
        if (narrowest > widest || (long) count * narrowest > Value.MAX_SIZE) {
            return Optional.empty();
        }
        Scale scale = domain.scale(known);
        List<List<Value>> rows = new ArrayList<>();
        for (int index = 0, columns = 0; index < count; index++) {
            columns = index == 0 || domain.isSpelled() ? length(domain, narrowest, widest, true) : columns;
            row(domain, scale, columns).ifPresent(rows::add);
        }
        return Optional.of(domain.isDistinct() ? rows.stream().distinct().toList() : arranged(rows));
    }

    private Optional<List<Value>> row(Domain domain, Scale scale, int count) {
        if (scale.low() > scale.high()) {
            return count == 0 ? Optional.of(List.of()) : Optional.empty();
        }
        List<Value> elements = elements(domain, scale, count);
        return Optional.of(domain.isDistinct() && domain.width() == null ? distinct(elements, scale) : elements);
    }

    /** Each repeat becomes the next value that is not used. If none is left, it goes. */
    private static List<Value> distinct(List<Value> elements, Scale scale) {
        Set<Value> used = new HashSet<>(elements);
        Set<Value> kept = new LinkedHashSet<>();
        long size = scale.high() - scale.low() + 1;
        long step = 0;
        for (Value element : elements) {
            for (boolean isNew = kept.add(element); !isNew && step < size; step++) {
                Value spare = scale.at(scale.low() + (scale.origin() - scale.low() + step) % size);
                isNew = !used.contains(spare) && kept.add(spare);
            }
        }
        return List.copyOf(kept);
    }
}
