package dev.rooksight.check.described;

import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.inputs.Domain;
import dev.rooksight.check.inputs.Ranges;
import dev.rooksight.check.text.PlainText;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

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
                ? domain.length() + " " + element + "s"
                : domain.length() + (domain.isSpelled() ? " strings" : " rows") + ", each of " + domain.width() + " "
                        + element + "s";
        return domain.name() + " has " + shape.replace("of from", "of") + ". Each " + element + " is " + values(domain)
                + "."
                + (domain.isSorted() ? " It is in ascending order." : "")
                + (domain.isDistinct() ? " It has no repeats." : "");
    }

    private static String values(Domain domain) {
        List<Value> listed = domain.listed();
        if (domain.values() != null) {
            return domain.values().toString();
        } else if (domain.isSpelled() || domain.parameter().type().element() == Type.Element.CHAR) {
            return "one of "
                    + new Value.Text(listed.stream()
                            .map(letter -> ((Value.Text) letter).text())
                            .collect(Collectors.joining()));
        }
        return listed.size() <= MAX_LISTED
                ? PlainText.choice(listed)
                : "one of " + listed.size() + " values, such as " + listed.get(0);
    }
}
