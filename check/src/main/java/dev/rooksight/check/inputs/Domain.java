package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one parameter may be. Every argument is handled as rows of elements: a number is one row of one, an array or a string is one
 * row, and an array of arrays or of strings is several.
 *
 * @param index its place in the signature
 * @param values null if they are listed
 * @param listed the values or the letters, if there is no range
 * @param length null unless it is an array, or a string that is made of letters
 * @param width null unless it has several rows
 */
public record Domain(
        Signature.Parameter parameter,
        int index,
        @Nullable Bounds values,
        List<Value> listed,
        @Nullable Bounds length,
        @Nullable Bounds width,
        boolean isSorted,
        boolean isDistinct) {
    /** Numbers by size, and anything else by its characters. */
    static final Comparator<Value> ASCENDING = Comparator.comparingDouble(Scale::magnitude)
            .thenComparing(value -> value instanceof Value.Text text ? text.text() : value.toString());

    /** The part of a domain that a value does not keep to. */
    public enum Rule {
        LENGTH,
        WIDTH,
        VALUES,
        SORTED,
        DISTINCT
    }

    public String name() {
        return parameter.name();
    }

    /** Whether its rows are strings, whose elements are letters. They may differ in length. */
    public boolean isSpelled() {
        Type type = parameter.type();
        return type.element() == Type.Element.STRING && (type.isArray() ? width : length) != null;
    }

    /** The names that its bounds depend on, its own length aside. */
    public Stream<String> needs() {
        return Stream.of(values, length, width)
                .filter(Objects::nonNull)
                .flatMap(Bounds::names)
                .filter(needed -> !needed.equals(lengthName()));
    }

    String lengthName() {
        return name() + ".length";
    }

    Scale scale(Map<String, Long> known) {
        if (values == null) {
            return new Scale.Listed(listed);
        }
        BigDecimal low = values.low().in(known);
        BigDecimal high = values.high().in(known);
        return parameter.type().element() == Type.Element.INT
                ? Scale.Numbers.whole(low, high)
                : Scale.Numbers.real(low, high);
    }

    /** Adds what other bounds may ask of this argument. */
    void note(Value argument, Map<String, Long> known) {
        if (argument instanceof Value.Int whole) {
            known.put(name(), whole.number());
        } else if (parameter.type().hasLength()) {
            known.put(lengthName(), (long) items(argument).size());
        }
    }

    static List<Value> items(Value arrayOrText) {
        return arrayOrText instanceof Value.Text text ? text.letters() : ((Value.Array) arrayOrText).items();
    }

    List<List<Value>> rows(Value argument) {
        if (length == null) {
            return List.of(List.of(argument));
        }
        return width == null ? List.of(items(argument)) : Lists.map(items(argument), Domain::items);
    }

    /** The argument with these rows, sorted if it must be. */
    Value argument(List<List<Value>> rows) {
        if (length == null) {
            return rows.get(0).get(0);
        } else if (width == null && isSpelled()) {
            return row(rows.get(0));
        }
        List<Value> items =
                width == null ? rows.get(0) : rows.stream().map(this::row).toList();
        return Value.array(isSorted ? items.stream().sorted(ASCENDING).toList() : items);
    }

    private Value row(List<Value> elements) {
        return isSpelled() ? Value.Text.of(elements) : Value.array(elements);
    }

    /** @param known has this argument's own length */
    Optional<Rule> broken(Value argument, Map<String, Long> known) {
        List<List<Value>> rows = rows(argument);
        Scale scale = scale(known);
        if (length != null && !length.allowsLength(items(argument).size(), known)) {
            return Optional.of(Rule.LENGTH);
        } else if (width != null && !rows.stream().allMatch(row -> width.allowsLength(row.size(), known))) {
            return Optional.of(Rule.WIDTH);
        } else if (!rows.stream().allMatch(row -> row.stream().allMatch(scale::contains))) {
            return Optional.of(Rule.VALUES);
        } else if (isSorted && !argument(rows).equals(argument)) {
            return Optional.of(Rule.SORTED);
        }
        boolean repeats = isDistinct
                && new HashSet<>(items(argument)).size() < items(argument).size();
        return repeats ? Optional.of(Rule.DISTINCT) : Optional.empty();
    }

    /** The same argument, cut to the bounds and with each value moved within them. */
    Value fitted(Value argument, Map<String, Long> known) {
        List<List<Value>> rows = rows(argument);
        if (length != null) {
            int count = Math.max(0, Math.min(items(argument).size(), length.longest(known)));
            known.put(lengthName(), (long) count);
            int columns = width == null ? count : Math.max(0, width.longest(known));
            rows = Lists.map(
                    width == null ? rows : rows.subList(0, count),
                    row -> row.subList(0, Math.min(row.size(), columns)));
        }
        Scale scale = scale(known);
        return argument(Lists.map(
                rows, row -> Lists.map(row, each -> scale.contains(each) ? each : scale.at(scale.numberOf(each)))));
    }

    /** Whether it has a value at an end of a wide range. */
    boolean touchesBound(Value argument, Map<String, Long> known) {
        Scale scale = scale(known);
        Set<Value> ends =
                Set.copyOf(scale.hasEnds() ? List.of(scale.at(scale.low()), scale.at(scale.high())) : List.of());
        return argument.elements().anyMatch(ends::contains);
    }
}
