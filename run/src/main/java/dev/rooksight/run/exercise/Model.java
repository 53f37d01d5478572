package dev.rooksight.run.exercise;

import dev.rooksight.check.described.DescribedExercise;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.inputs.InputGroup;
import dev.rooksight.check.inputs.InputPlan;
import dev.rooksight.check.inputs.Ranges;
import dev.rooksight.check.inputs.Simplicity;
import dev.rooksight.check.inputs.SmallerInputs;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Inputs;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.check.threads.Threads;
import dev.rooksight.run.Languages;
import dev.rooksight.run.driver.Driver;
import dev.rooksight.run.driver.DriverSolution;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.language.OwnFileFinder;
import dev.rooksight.run.language.Signatures;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.OwnFiles;
import dev.rooksight.run.process.Sandbox;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An exercise's model solution, built and ready to be asked. It has a workspace of its own, which no other solution can see. */
final class Model implements AutoCloseable {
    /** So many small inputs are asked twice. */
    private static final int REPEATED = 200;

    /** The elements that the answers of one group may have together. Drawn inputs past that are left out, to save the heap. */
    private static final int MAX_GROUP_SIZE = 250_000;

    /** The same for the inputs that a teacher wrote, of which none may be left out. */
    private static final int MAX_WRITTEN_SIZE = 500_000;

    /** The most elements in an input that is asked twice. */
    private static final int SMALL_SIZE = 100;

    private final ExerciseFile file;
    private final Signature signature;
    private final Language language;
    private final Source source;
    private final Workspace workspace;
    private final Duration timeout;
    private @Nullable Program program;

    Model(ExerciseFile file, @Nullable Sandbox sandbox, Duration timeout) throws IOException {
        this.file = file;
        this.timeout = timeout;
        signature = file.description().signature();
        language = Languages.of(file.model().toString()).orElseThrow();
        source = new Source(file.model(), Source.textOf(file.model()));
        workspace = new Workspace(sandbox);
    }

    /** A new one each time, since a solution keeps count of its time. */
    private synchronized Solution solution() throws IOException {
        if (program == null) {
            OwnFiles own = OwnFileFinder.find(
                    source, language, other -> language.defines(Source.textOf(other), signature.method()));
            program = language.buildTrusted(
                    new Source(workspace.give(own.reachable()).solution(), source.text()), signature, workspace);
        }
        return new DriverSolution(
                new Driver(language, program, signature, workspace, new Limits(timeout, DescribedExercise.USUAL_WORK)),
                SourceCode.UNKNOWN,
                1);
    }

    /** Each input of the exercise with its answer. It throws an {@link ExerciseException} for anything else that the model does. */
    Map<InputGroup, List<Case>> cases() throws IOException {
        Map<Input, InputGroup> groupOf = new LinkedHashMap<>();
        file.inputs().forEach((group, inputs) -> inputs.forEach(input -> groupOf.putIfAbsent(input, group)));
        List<Input> all = Simplicity.sorted(groupOf.keySet(), input -> input);
        List<Input> spare = file.spare().stream()
                .filter(input -> !groupOf.containsKey(input))
                .toList();
        Future<Map<Input, Value>> again = Threads.SHARED.submit(() -> askAgain(all));
        Map<Input, Case> answered = new HashMap<>();
        Map<InputGroup, Integer> sizes = new EnumMap<>(InputGroup.class);
        int[] writtenSize = {0};
        ask(Lists.join(all, spare), (input, answer) -> {
            boolean isWritten = file.written().contains(input);
            writtenSize[0] += isWritten ? answer.size() : 0;
            if (writtenSize[0] > MAX_WRITTEN_SIZE) {
                throw mistake(
                        "gives too much",
                        input,
                        "The answers to the examples and the cases may have 500,000 elements in all");
            } else if (isWritten
                    || sizes.merge(groupOf.getOrDefault(input, InputGroup.OTHER), answer.size(), Integer::sum)
                            <= MAX_GROUP_SIZE) {
                answered.put(input, new Case(input, answer));
            }
        });
        Threads.result(again).forEach((input, answer) -> {
            Case first = answered.get(input);
            if (first != null && first.expected().distanceTo(answer) > 0) {
                throw mistake(
                        "answers differently twice",
                        input,
                        "First " + Sentences.shortened(first.expected()) + ", and then " + Sentences.shortened(answer));
            }
        });
        Function<List<Input>, List<Case>> cases = inputs -> inputs.stream()
                .map(answered::get)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Map<InputGroup, List<Case>> groups = new EnumMap<>(InputGroup.class);
        file.inputs().forEach((group, inputs) -> groups.put(group, cases.apply(inputs)));
        groups.merge(InputGroup.TYPICAL, InputPlan.rare(cases.apply(all), cases.apply(spare)), Lists::join);
        return groups;
    }

    /** Some small inputs, in another process and another order. Only small answers are kept. */
    private Map<Input, Value> askAgain(List<Input> all) throws IOException {
        List<Input> small =
                all.stream().filter(input -> input.size() <= SMALL_SIZE).toList();
        List<Input> inputs = new ArrayList<>(Lists.spread(small.isEmpty() ? all.subList(0, 1) : small, REPEATED));
        Collections.reverse(inputs);
        Map<Input, Value> answers = new LinkedHashMap<>();
        ask(inputs, (input, answer) -> {
            if (answer.size() <= MAX_GROUP_SIZE / REPEATED) {
                answers.put(input, answer);
            }
        });
        return answers;
    }

    private void ask(List<Input> inputs, BiConsumer<Input, Value> listener) throws IOException {
        Iterator<Input> asked = inputs.iterator();
        try {
            Solution solution = solution();
            solution.ask(Inputs.of(inputs), reply -> {
                Input input = asked.next();
                listener.accept(input, answerIn(reply, input, solution));
                return true;
            });
        } catch (CheckAbortedException e) {
            Problem problem = Signatures.explain(e.problem(), language, signature, source.text());
            throw file.modelEntry()
                    .mistake("the model " + file.modelEntry().text() + " cannot be run. "
                            + Sentences.of(problem, Wording.INPUT));
        }
    }

    private Value answerIn(Reply reply, Input input, Solution solution) {
        Value answer = reply.value();
        if (reply.kind() == Reply.Kind.OTHER_VALUE) {
            throw mistake(
                    "gives an answer that does not fit the type " + signature.result(),
                    input,
                    Sentences.shortened(reply.text()));
        } else if (answer == null) {
            Reply inspected = solution.inspect(input);
            Reply failure = inspected.hasValue() ? reply : inspected;
            throw mistake(
                    reply.isCrash() ? "crashes" : "hangs",
                    input,
                    Sentences.of(new Diagnostic(failure.location(), failure.text())));
        } else if (answer.size() > Value.MAX_SIZE) {
            throw mistake("gives too large an answer", input, "A value has at most " + Arguments.LIMIT);
        }
        overflow(answer).ifPresent(number -> {
            throw mistake(
                    "gives an answer that does not fit an int",
                    input,
                    number + " would overflow in Java, C or Rust. Narrow the ranges");
        });
        return answer;
    }

    private static Optional<Value> overflow(Value answer) {
        return answer.elements()
                .filter(element -> element instanceof Value.Int whole && !whole.fits())
                .findFirst();
    }

    private ExerciseException mistake(String what, Input input, String detail) {
        return file.modelEntry()
                .mistake("the model " + file.modelEntry().text() + " " + what + ".\n  Input: "
                        + PlainText.shorten(input.toJson(signature), 200) + "\n  " + detail);
    }

    /** The cases that are one step simpler than an input, as far as the model answers them. */
    List<Case> smallerThan(Input input) {
        Ranges ranges = file.ranges();
        List<Input> inputs = ranges == null ? List.of() : SmallerInputs.of(ranges, input);
        List<Case> cases = new ArrayList<>();
        int[] size = {0};
        try {
            solution().ask(Inputs.of(inputs), reply -> {
                Value answer = reply.value();
                if (answer == null || overflow(answer).isPresent()) {
                    return false;
                }
                size[0] += answer.size();
                return cases.add(new Case(inputs.get(cases.size()), answer)) && size[0] < MAX_GROUP_SIZE;
            });
        } catch (IOException | CheckAbortedException e) {
            // The failing input is then shown as it is.
        }
        return cases;
    }

    @Override
    public void close() {
        workspace.close();
    }
}
