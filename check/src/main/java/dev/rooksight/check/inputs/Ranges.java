package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the inputs of an exercise may be.
 *
 * @param domains one for each parameter, each after those that its bounds depend on
 */
public record Ranges(List<Domain> domains) {
    /** A rule that an input does not keep. */
    public record Breach(Domain domain, Domain.Rule rule) {}

    public Optional<Breach> breach(Input input) {
        Map<String, Long> known = known(input);
        return domains.stream()
                .flatMap(domain ->
                        domain.broken(argument(input, domain), known).map(rule -> new Breach(domain, rule)).stream())
                .findFirst();
    }

    boolean admit(Input input) {
        return input.arguments().stream().allMatch(argument -> argument.size() <= Value.MAX_SIZE)
                && breach(input).isEmpty();
    }

    boolean touchBound(Input input) {
        Map<String, Long> known = known(input);
        return domains.stream().anyMatch(domain -> domain.touchesBound(argument(input, domain), known));
    }

    /** After one argument has changed, the others may have to follow it. */
    Input fitted(Input input) {
        Map<String, Long> known = new HashMap<>();
        List<Value> arguments = new ArrayList<>(input.arguments());
        for (Domain domain : domains) {
            arguments.set(domain.index(), domain.fitted(argument(input, domain), known));
            domain.note(arguments.get(domain.index()), known);
        }
        return new Input(List.copyOf(arguments));
    }

    Map<String, Long> known(Input input) {
        Map<String, Long> known = new HashMap<>();
        domains.forEach(domain -> domain.note(argument(input, domain), known));
        return known;
    }

    boolean haveLengths() {
        return domains.stream().anyMatch(domain -> domain.length() != null);
    }

    static Value argument(Input input, Domain domain) {
        return input.arguments().get(domain.index());
    }
}
