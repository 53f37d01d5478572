package dev.rooksight.check.described;

import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.inputs.Bounds;
import dev.rooksight.check.inputs.Domain;
import dev.rooksight.check.inputs.Ranges;
import dev.rooksight.check.text.PlainText;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;

/** The words for what an exercise's inputs may be. */
public final class Constraints {
    private static final int MAX_LISTED = 12;

    private Constraints() {}

    /** A sentence for each parameter that is limited at all. */
    public static List<String> of(Ranges ranges) {
        return ranges.domains().stream()
                .sorted(Comparator.comparingInt(Domain::index))
                .filter(domain -> !domain.parameter().type().equals(new Type(Type.Element.BOOLEAN, 0)))
                .map(Constraints::of)
                .toList();
    }

    public static String of(Domain domain) {
        Type type = domain.parameter().type();
        if (domain.length() == null) {
            return domain.name() + " is " + values(domain) + ".";
        }
        boolean hasLetters = domain.isSpelled() || type.element() == Type.Element.CHAR;
        String element = hasLetters ? "character" : "value";
        String shape = domain.width() == null
                ? amount("from ", domain.length(), element)
                : amount("from ", domain.length(), domain.isSpelled() ? "string" : "row") + ", each of "
                        + amount("", domain.width(), element);
        return domain.name() + " has " + shape + ". Each " + element + " is " + values(domain)
                + "."
                + (domain.isSorted() ? " It is in ascending order." : "")
                + (domain.isDistinct() ? " It has no repeats." : "");
    }

    /** Such as "1 row", or "2 to 9 rows" after those words. */
    private static String amount(String beforeRange, Bounds bounds, String noun) {
        if (!bounds.low().equals(bounds.high())) {
            return beforeRange + bounds.low() + " to " + bounds.high() + " " + noun + "s";
        }
        return bounds + " " + noun + (bounds.low().equals(new Bounds.Bound("", BigDecimal.ONE)) ? "" : "s");
    }

    private static String values(Domain domain) {
        List<Value> listed = domain.listed();
        if (domain.values() != null) {
            return domain.values().toString();
        } else if (domain.isSpelled() || domain.parameter().type().element() == Type.Element.CHAR) {
            return "one of " + Value.Text.of(listed);
        }
        return listed.size() <= MAX_LISTED
                ? PlainText.choice(listed)
                : "one of " + listed.size() + " values, such as " + listed.get(0);
    }
}
