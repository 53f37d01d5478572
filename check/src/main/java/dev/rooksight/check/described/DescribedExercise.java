package dev.rooksight.check.described;

import dev.rooksight.check.diagnose.Explainer;
import dev.rooksight.check.diagnose.Tester;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Sample;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.inputs.InputGroup;
import dev.rooksight.check.inputs.InputPlan;
import dev.rooksight.check.inputs.Simplicity;
import dev.rooksight.check.text.PlainText;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** An exercise whose cases are all known: from a model solution, or from a handout. */
public final class DescribedExercise implements Exercise, Explainer.Source {
    /** The most elements in a case of the sample, unless nearly all have more. */
    private static final int MAX_SAMPLED_SIZE = 40;

    private static final int SAMPLED_CASES = 200;
    private static final int FEWEST_SAMPLED_CASES = 20;

    /** A solution may loop as often as a number says, so the sample keeps to small ones where those show the fault. */
    private static final int SMALL_NUMBER = 60;

    /** A larger failing input would slow every edit. */
    private static final int MAX_ADMITTED_SIZE = 3000;

    /** The model is held to the same limits. */
    public static final int USUAL_WORK = 100;

    private final Description description;
    private final Map<InputGroup, List<Case>> groups = new EnumMap<>(InputGroup.class);
    private final List<Case> cases;
    private final Function<Input, List<Case>> smaller;

    /** @param smaller gives the cases that are one step simpler than an input, the simplest first. It may give none */
    public DescribedExercise(
            Description description, Map<InputGroup, List<Case>> known, Function<Input, List<Case>> smaller) {
        this.description = description;
        this.smaller = smaller;
        cases = Simplicity.sorted(known.values().stream().flatMap(List::stream).toList(), Case::input);
        known.forEach((group, own) -> {
            if (!own.isEmpty()) {
                groups.put(group, group == InputGroup.EXAMPLES ? own : withTwoAnswers(own));
            }
        });
    }

    /** In order, and so that no constant passes them. If they have one answer, the nearest case in size with another joins them. */
    private List<Case> withTwoAnswers(List<Case> own) {
        Set<Case> members = new HashSet<>(own);
        Case first = own.get(0);
        Predicate<Case> differs = each -> first.expected().distanceTo(each.expected()) > 0;
        if (own.stream().noneMatch(differs)) {
            cases.stream()
                    .filter(differs)
                    .min(Comparator.comparingInt(
                            each -> Math.abs(each.input().size() - first.input().size())))
                    .ifPresent(members::add);
        }
        return cases.stream().filter(members::contains).toList();
    }

    public Description description() {
        return description;
    }

    /** Those that are not empty. A case may be in several. */
    public Map<InputGroup, List<Case>> byGroup() {
        return Collections.unmodifiableMap(groups);
    }

    @Override
    public String name() {
        return description.name();
    }

    @Override
    public Signature signature() {
        return description.signature();
    }

    @Override
    public Wording wording() {
        return new DescribedWording(description, examples(), cases);
    }

    @Override
    public Explainer explainer(Tester tester) {
        return new DescribedExplainer(tester, signature(), smaller);
    }

    @Override
    public List<Case> cases() {
        return cases;
    }

    @Override
    public List<Case> examples() {
        return groups.getOrDefault(InputGroup.EXAMPLES, List.of());
    }

    @Override
    public List<Group> groups() {
        return Stream.concat(
                        groups.keySet().stream()
                                .filter(group -> group != InputGroup.OTHER)
                                .map(InputGroup::group),
                        Stream.of(Group.wholeCheck(wording())))
                .toList();
    }

    @Override
    public List<Case> cases(Group group) {
        return groups.getOrDefault(InputGroup.valueOf(group.name().toUpperCase(Locale.ROOT)), List.of());
    }

    @Override
    public Sample sample() {
        return sample(SMALL_NUMBER);
    }

    @Override
    public Sample sample(Case failing) {
        return sample(Math.max(SMALL_NUMBER, 10 * InputPlan.largestNumber(failing.input())));
    }

    private Sample sample(long largestNumber) {
        List<Case> small = cases.stream()
                .filter(each ->
                        each.size() <= MAX_SAMPLED_SIZE && InputPlan.largestNumber(each.input()) <= largestNumber)
                .toList();
        List<Case> sampled = small.size() < FEWEST_SAMPLED_CASES
                ? cases.subList(0, Math.min(cases.size(), FEWEST_SAMPLED_CASES))
                : Lists.spread(small, SAMPLED_CASES);
        int work = sampled.stream().mapToInt(Case::size).reduce(USUAL_WORK, Math::max);
        return new Sample(sampled, work, input -> input.size() <= MAX_ADMITTED_SIZE);
    }

    /** Such as "762 inputs, of up to 1,000 elements". */
    public static String extent(List<Case> cases, Signature signature) {
        int largest = cases.stream().mapToInt(each -> each.input().size()).max().orElse(0);
        boolean hasLengths =
                signature.parameters().stream().anyMatch(each -> each.type().hasLength());
        return PlainText.count(cases.size(), Wording.INPUT)
                + (hasLengths ? ", of up to " + PlainText.count(largest, "element") : "");
    }

    @Override
    public int work() {
        return USUAL_WORK;
    }

    @Override
    public Comparator<Input> simplestFirst() {
        return Comparator.comparing(Simplicity::of);
    }
}
