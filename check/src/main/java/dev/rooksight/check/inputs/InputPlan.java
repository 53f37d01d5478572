package dev.rooksight.check.inputs;

import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the inputs of an exercise, which are the same on every run. First come all the tiny ones over a few values, near zero and
 * at the bounds. Seeded ones follow, whose sizes and values grow. A budget of elements keeps each part quick.
 */
public final class InputPlan {
    private static final long SEED = 999;

    /** An input of more weight is neither tiny nor middling, unless all are. */
    private static final int SMALL = 400;

    /** An input that a teacher lists is large from this size on. */
    private static final int LARGE = 1000;

    /** A family of tiny inputs is tried whole if it has no more than this, and otherwise by a sample. */
    private static final int ALL_TINY = 400;

    private static final int SOME_TINY = 80;
    private static final int EXTREMES = 16;
    private static final int SEEDED = 100;
    private static final int SPARE = 1000;
    private static final int MAX_RARE = 60;
    private static final int MAX_LARGE = 12;
    private static final int SMALL_BUDGET = 12_000;
    private static final int LARGE_BUDGET = 45_000;

    private final Ranges ranges;
    private final Signature signature;
    private final List<Value> notable;
    private final Random random = new Random(SEED);

    private InputPlan(Ranges ranges, Signature signature, List<Value> notable) {
        this.ranges = ranges;
        this.signature = signature;
        this.notable = notable;
    }

    /**
     * More middling inputs, from which those with a rare answer can be picked once the answers are known. An exercise that answers with
     * an array has none, since those seldom agree.
     */
    public static List<Input> spare(Ranges ranges, Signature signature, List<Value> notable) {
        InputPlan plan = new InputPlan(ranges, signature, notable);
        plan.random.setSeed(SEED + 1);
        return plan
                .within(
                        SPARE * SMALL / 10,
                        plan.seeded(SeededDraw.Size.TYPICAL, signature.result().isArray() ? 0 : SPARE))
                .stream()
                .filter(input -> plan.weight(input) <= SMALL && !hasEdgeShape(signature, input))
                .toList();
    }

    /** Few random words are anagrams. So where most cases have one answer, these are some of the spare ones that have another. */
    public static List<Case> rare(Collection<Case> cases, List<Case> spare) {
        Map<Value, Long> counts = cases.stream().collect(Collectors.groupingBy(Case::expected, Collectors.counting()));
        return counts.entrySet().stream()
                .filter(answer -> 3 * answer.getValue() > 2L * cases.size())
                .flatMap(usual -> spare.stream().filter(each -> !each.expected().equals(usual.getKey())))
                .limit(MAX_RARE)
                .toList();
    }

    /**
     * Each group may be empty. An example is in no other, except that it stays among the edges if it is drawn as one.
     *
     * @param ranges null if the inputs are all listed
     * @param notable numbers that the exercise names, at which its answer may change
     */
    public static Map<InputGroup, List<Input>> of(
            @Nullable Ranges ranges,
            Signature signature,
            List<Value> notable,
            List<Input> examples,
            List<Input> listed) {
        Map<InputGroup, List<Input>> groups = new EnumMap<>(InputGroup.class);
        Stream.of(InputGroup.values()).forEach(group -> groups.put(group, new ArrayList<>()));
        BiConsumer<InputGroup, Input> add =
                (group, input) -> Objects.requireNonNull(groups.get(group)).add(input);
        examples.forEach(input -> add.accept(InputGroup.EXAMPLES, input));
        for (Input input : listed) {
            InputGroup small = hasEdgeShape(signature, input) ? InputGroup.EDGES : InputGroup.TYPICAL;
            if (!examples.contains(input)) {
                add.accept(input.size() >= LARGE ? InputGroup.LARGE : small, input);
            }
        }
        if (ranges != null) {
            new InputPlan(ranges, signature, notable).draw((group, input) -> {
                if (group == InputGroup.EDGES || !examples.contains(input)) {
                    add.accept(group, input);
                }
            });
        }
        return groups;
    }

    private void draw(BiConsumer<InputGroup, Input> add) {
        List<Input> tiny = new ArrayList<>();
        for (TinyDraw.Family family : families()) {
            Function<IntUnaryOperator, Optional<Input>> maker = choose -> new TinyDraw(family, choose).input(ranges);
            tiny.addAll(within(
                    SMALL_BUDGET,
                    Choices.all(maker, ALL_TINY, InputPlan::cost)
                            .orElseGet(() -> Choices.some(maker, SOME_TINY, random))));
        }
        Function<IntUnaryOperator, Optional<Input>> extreme = choose -> new ExtremeDraw(choose).input(ranges);
        int small =
                Math.max(SMALL, 2 * tiny.stream().mapToInt(this::weight).min().orElse(0));
        tiny.addAll(within(SMALL_BUDGET, seeded(SeededDraw.Size.MIXED, SEEDED)));
        tiny.addAll(within(
                ranges.haveLengths() ? LARGE_BUDGET / 2 : Integer.MAX_VALUE,
                Choices.all(extreme, EXTREMES, drawn -> 1).orElseGet(() -> Choices.some(extreme, EXTREMES, random))));
        for (Input input : tiny) {
            boolean isEdge = input.size() <= small && (hasEdgeShape(signature, input) || ranges.touchBound(input));
            add.accept(isEdge ? InputGroup.EDGES : InputGroup.OTHER, input);
        }
        List<Optional<Input>> middling = Lists.map(
                seeded(SeededDraw.Size.TYPICAL, SEEDED), drawn -> drawn.filter(input -> weight(input) <= small));
        for (Input input : within(SMALL_BUDGET, middling)) {
            add.accept(hasEdgeShape(signature, input) ? InputGroup.EDGES : InputGroup.TYPICAL, input);
        }
        for (Input input : large()) {
            add.accept(isLargeAtAll(input) ? InputGroup.LARGE : InputGroup.OTHER, input);
        }
    }

    /** Longer arrays have fewer values. One family counts up, since values that differ are the easiest to follow. */
    private List<TinyDraw.Family> families() {

        Function<Scale, List<Value>> ends = remembered(
                scale -> LongStream.of(scale.low(), scale.high(), scale.origin(), scale.high() - 1, scale.low() + 1)
                        .mapToObj(number -> scale.at(scale.clamp(number)))
                        .distinct()
                        .toList());
        Function<Scale, List<Value>> named = remembered(this::aroundNotable);
        List<TinyDraw.Family> families =
                new ArrayList<>(List.of(new TinyDraw.Family(2, ends, ends), new TinyDraw.Family(2, named, named)));
        if (ranges.haveLengths()) {
            Function<Scale, List<Value>> few = simplest(7);
            families.addAll(List.of(
                    new TinyDraw.Family(4, scale -> List.of(), few),
                    new TinyDraw.Family(1, simplest(100), few),
                    new TinyDraw.Family(2, simplest(5), few),
                    new TinyDraw.Family(3, simplest(3), few),
                    new TinyDraw.Family(4, simplest(4), few),
                    new TinyDraw.Family(6, simplest(2), few)));
        } else {
            // So many values each can all be tried. Where one bounds another, so can some more.
            int each = (int) Math.pow(ALL_TINY, 1.0 / ranges.domains().size());
            Stream.of(each, each + 1, 2 * each)
                    .map(InputPlan::simplest)
                    .forEach(few -> families.add(new TinyDraw.Family(0, few, few)));
        }
        return families;
    }

    private static Function<Scale, List<Value>> simplest(int count) {
        return remembered(scale -> scale.simplest(count));
    }

    private static Function<Scale, List<Value>> remembered(Function<Scale, List<Value>> pool) {
        Map<Scale, List<Value>> pools = new HashMap<>();
        return scale -> pools.computeIfAbsent(scale, pool);
    }

    private List<Value> aroundNotable(Scale scale) {
        return notable.stream()
                .filter(value ->
                        Math.abs(Scale.magnitude(scale.at(scale.numberOf(value))) - Scale.magnitude(value)) < 1)
                .flatMapToLong(value -> LongStream.rangeClosed(-1, 1).map(step -> scale.numberOf(value) + step))
                .mapToObj(number -> scale.at(scale.clamp(number)))
                .distinct()
                .toList();
    }

    /** Each is drawn when it is asked for, which must be once and in order. */
    private List<Optional<Input>> seeded(SeededDraw.Size size, int count) {
        return Lists.lazy(count, turn -> new SeededDraw(size, turn % SEEDED, random, notable).input(ranges));
    }

    /** Where the bounds allow no tiny input, each counts as many. */
    private static int cost(Optional<Input> drawn) {
        return 1 + drawn.map(Input::size).orElse(0) / SMALL;
    }

    /** Those that fit the budget, and in any case the first. It gives up on draws that are nearly all too large. */
    private List<Input> within(int budget, List<Optional<Input>> drawn) {
        Set<Input> kept = new LinkedHashSet<>();
        int left = budget;
        for (int index = 0, made = 0; index < drawn.size() && left > 0 && made < 4 * Value.MAX_SIZE; index++) {
            Input input = drawn.get(index).orElse(null);
            made += input == null ? 0 : input.size();
            if (input != null
                    && (kept.isEmpty() || weight(input) <= left)
                    && !kept.contains(input)
                    && ranges.admit(input)) {
                kept.add(input);
                left -= weight(input);
            }
        }
        return List.copyOf(kept);
    }

    /** At least two, however large they are. */
    private List<Input> large() {
        List<Input> large = new ArrayList<>();
        int weight = 0;
        List<Optional<Input>> drawn = seeded(SeededDraw.Size.LARGE, MAX_LARGE);
        for (int turn = 0; turn < drawn.size() && (weight < LARGE_BUDGET || large.size() < 2); turn++) {
            Input input = drawn.get(turn).filter(ranges::admit).orElse(null);
            if (input != null) {
                large.add(input);
                weight += weight(input);
            }
        }
        return large;
    }

    /** Its elements, and those that its answer is likely to have where numbers alone say how long that is. */
    private int weight(Input input) {
        Type result = signature.result();
        double answer = ranges.haveLengths() || !result.isArray()
                ? 0
                : Math.pow((double) largestNumber(input), result.dimensions());
        return input.size() + (answer > Value.MAX_SIZE ? 0 : (int) answer);
    }

    /** The greatest size of an argument that is a whole number; 0 if there is none. */
    public static long largestNumber(Input input) {
        return input.arguments().stream()
                .mapToLong(argument -> argument instanceof Value.Int whole ? Math.abs(whole.number()) : 0)
                .max()
                .orElse(0);
    }

    private static boolean isLargeAtAll(Input input) {
        return input.arguments().stream().anyMatch(argument -> argument.size() >= 10) || largestNumber(input) >= 10;
    }

    /** Whether an array or a string is empty or has one item, or its elements are all equal. */
    private static boolean hasEdgeShape(Signature signature, Input input) {
        return IntStream.range(0, input.arguments().size())
                .filter(index -> signature.parameters().get(index).type().hasLength())
                .mapToObj(index -> Domain.items(input.arguments().get(index)))
                .anyMatch(items -> items.size() < 2
                        || items.stream()
                                        .flatMap(Value::elements)
                                        .distinct()
                                        .limit(2)
                                        .count()
                                < 2);
    }
}
