package dev.rooksight.run.exercise;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.inputs.Bounds;
import dev.rooksight.check.inputs.Domain;
import dev.rooksight.check.inputs.Ranges;
import dev.rooksight.check.text.PlainText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the {@code inputs} of an exercise's file. */
final class RangesReader {
    private static final String SMALL_LETTERS = "abcdefghijklmnopqrstuvwxyz";
    private static final Pattern NAMED_BOUND = Pattern.compile("([A-Za-z]\\w*(?:\\.length)?)\\s*(?:([-+])\\s*(\\S+))?");
    private static final Pattern RANGE_OF_LETTERS =
            Pattern.compile("(?:a(?:-|\\.\\.)[c-z]|A(?:-|\\.\\.)[C-Z]|[01](?:-|\\.\\.)[2-9])");

    private final Signature signature;
    private final Entry entry;
    private final Signature.Parameter parameter;
    private final Type type;

    private RangesReader(Signature signature, Entry entry, Signature.Parameter parameter) {
        this.signature = signature;
        this.entry = entry;
        this.parameter = parameter;
        type = parameter.type();
    }

    static Ranges read(Entry inputs, Signature signature) {
        List<String> names =
                signature.parameters().stream().map(Signature.Parameter::name).toList();
        Map<String, Entry> entries = inputs.members(names);
        List<Domain> domains = new ArrayList<>();
        for (Signature.Parameter parameter : signature.parameters()) {
            Entry entry = entries.get(parameter.name());
            domains.add(new RangesReader(signature, entry == null ? inputs : entry, parameter).domain(entry != null));
        }
        // An earlier input is one that comes first in the signature, or else in this list.
        if (tooEarly(domains).isPresent()) {
            List<String> listed = List.copyOf(entries.keySet());
            domains.sort(Comparator.comparingInt(domain -> listed.indexOf(domain.name())));
            tooEarly(domains).ifPresent(domain -> {
                throw inputs.required(entries, domain.name(), "")
                        .mistake(domain.name() + " depends on "
                                + PlainText.list(domain.needs().distinct().toList())
                                + ", but a bound may name only an earlier input");
            });
        }
        return new Ranges(List.copyOf(domains));
    }

    /** The first that comes before something that it needs. */
    private static Optional<Domain> tooEarly(List<Domain> domains) {
        Set<String> earlier = new HashSet<>();
        for (Domain domain : domains) {
            if (!domain.needs().allMatch(earlier::contains)) {
                return Optional.of(domain);
            }
            earlier.addAll(List.of(domain.name(), domain.name() + ".length"));
        }
        return Optional.empty();
    }

    /** A truth value or a character needs no entry. */
    private Domain domain(boolean hasEntry) {
        boolean isText = type.element() == Type.Element.CHAR || type.element() == Type.Element.STRING;
        if (!hasEntry && (type.hasLength() || isNumber())) {
            throw entry.mistake("inputs says nothing of the parameter " + parameter.name());
        }
        Map<String, Entry> keys = hasEntry ? entry.members(allowedKeys()) : Map.of();
        Entry values = isNumber() ? entry.required(keys, "values", "0..100") : keys.get("values");
        if (values != null && keys.containsKey("letters")) {
            throw values.mistake(parameter.name() + " has both values and letters. Keep one");
        }
        // A string is made of letters, unless whole strings are listed.
        int depth = type.dimensions() + (type.element() == Type.Element.STRING && values == null ? 1 : 0);
        Bounds length = size(keys, "length", depth >= 1);
        Bounds width = size(keys, "width", depth == 2);
        Bounds range = null;
        List<Value> listed = List.of(new Value.Bool(false), new Value.Bool(true));
        if (values == null) {
            listed = isText ? letters(keys.get("letters")) : listed;
        } else if (values.isList() || !isNumber()) {
            listed = listed(values, isText);
        } else {
            range = bounds(values, type.element(), type.isArray());
        }
        return new Domain(
                parameter,
                signature.parameters().indexOf(parameter),
                range,
                listed,
                length,
                width,
                isTrue(keys, "sorted"),
                isTrue(keys, "distinct"));
    }

    private boolean isNumber() {
        return type.element() == Type.Element.INT || type.element() == Type.Element.DOUBLE;
    }

    private List<String> allowedKeys() {
        boolean isString = type.element() == Type.Element.STRING;
        List<String> keys = new ArrayList<>(List.of("values"));
        keys.addAll(type.hasLength() ? List.of("length") : List.of());
        keys.addAll(type.dimensions() + (isString ? 1 : 0) == 2 ? List.of("width") : List.of());
        keys.addAll(isString || type.element() == Type.Element.CHAR ? List.of("letters") : List.of());
        keys.addAll(type.dimensions() == 1 ? List.of("sorted", "distinct") : List.of());
        return keys;
    }

    private static boolean isTrue(Map<String, Entry> keys, String key) {
        return Optional.ofNullable(keys.get(key)).map(Entry::truth).orElse(false);
    }

    private @Nullable Bounds size(Map<String, Entry> keys, String key, boolean isNeeded) {
        if (!isNeeded) {
            if (keys.containsKey(key)) {
                throw entry.mistake(parameter.name() + " lists its strings as values, so leave out " + key);
            }
            return null;
        }
        Entry size = entry.required(keys, key, "1..20");
        Bounds bounds = bounds(size, Type.Element.INT, key.equals("width"));
        for (Bounds.Bound bound : List.of(bounds.low(), bounds.high())) {
            if (bound.name().isEmpty()
                    && (bound.offset().signum() < 0 || bound.offset().intValue() > Value.MAX_SIZE)) {
                throw size.unexpected("0 to " + Arguments.LIMIT + ", which is the limit for a value");
            }
        }
        return bounds;
    }

    private Bounds bounds(Entry range, Type.Element element, boolean mayUseOwnLength) {
        String[] ends = range.isList() ? new String[0] : range.text().split("\\.\\.", -1);
        if (ends.length == 0 || ends.length > 2 || range.text().contains("...")) {
            throw range.unexpected("a range such as 1..20, or one bound");
        }
        Bounds bounds = new Bounds(
                bound(ends[0].strip(), range, element), bound(ends[ends.length - 1].strip(), range, element));
        if (!mayUseOwnLength && bounds.names().anyMatch((parameter.name() + ".length")::equals)) {
            throw range.mistake(range.key() + ": the length of " + parameter.name() + " cannot depend on itself");
        } else if (bounds.low().name().equals(bounds.high().name())
                && bounds.low().offset().compareTo(bounds.high().offset()) > 0) {
            throw range.unexpected("the lower bound first");
        }
        return bounds;
    }

    private Bounds.Bound bound(String text, Entry range, Type.Element element) {
        Matcher named = NAMED_BOUND.matcher(text);
        String name = named.matches() ? named.group(1) : "";
        String number = name.isEmpty() ? text : named.group(2) == null ? "0" : named.group(2) + named.group(3);
        BigDecimal offset = Entry.number(number, element)
                .orElseThrow(() -> range.unexpected("a range such as 1..20 or 0..rows-1, with "
                        + (element == Type.Element.INT ? "whole numbers that fit an int" : "plain numbers")));
        boolean isKnown = signature.parameters().stream()
                .anyMatch(each -> each.type().hasLength()
                        ? name.equals(each.name() + ".length")
                        : name.equals(each.name()) && each.type().equals(Type.INT));
        if (!name.isEmpty() && !isKnown) {
            throw range.mistake(range.key() + ": found '" + name
                    + "', expected a number, an int parameter, or the .length of an array or a string");
        }
        return new Bounds.Bound(name, offset);
    }

    private List<Value> listed(Entry values, boolean isText) {
        if (!values.isList() && isText && values.text().contains("..")) {
            throw values.unexpected("a list such as [a, b], or else the key letters");
        }
        Type element = new Type(type.element(), 0);
        List<Value> listed = (values.isList() ? values.items() : List.of(values))
                .stream().map(item -> item.value(element)).distinct().toList();
        if (listed.isEmpty()) {
            throw values.mistake("values: the list is empty");
        }
        listed.forEach(value -> Arguments.requireValid(values.key(), value, values::mistake));
        return listed;
    }

    private static List<Value> letters(@Nullable Entry letters) {
        if (letters == null) {
            return new Value.Text(SMALL_LETTERS).letters();
        } else if (letters.text().isEmpty()
                || RANGE_OF_LETTERS.matcher(letters.text()).find()) {
            throw letters.unexpected(
                    "every character written out, such as abcde. For a to z, leave letters out. To have a hyphen among them, put it first");
        }
        Value.Text text = new Value.Text(letters.text());
        Arguments.requireValid(letters.key(), text, letters::mistake);
        return text.letters().stream().distinct().toList();
    }
}
