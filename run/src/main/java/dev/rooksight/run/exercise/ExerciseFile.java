package dev.rooksight.run.exercise;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.rooksight.check.described.Constraints;
import dev.rooksight.check.described.Description;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.inputs.InputGroup;
import dev.rooksight.check.inputs.InputPlan;
import dev.rooksight.check.inputs.Ranges;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.internal.Decoding;
import dev.rooksight.run.Languages;
import dev.rooksight.run.driver.JsonValues;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.source.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A teacher's {@code exercise.yaml}. People keep these, so this is a stored format.
 *
 * @param ranges null if the inputs are all listed
 * @param written those that the teacher wrote
 * @param spare as {@link InputPlan#spare} has it
 * @param modelEntry where the file names its model
 * @param files itself, those that it names, and the model's helpers
 */
record ExerciseFile(
        Description description,
        @Nullable Ranges ranges,
        Map<InputGroup, List<Input>> inputs,
        Set<Input> written,
        List<Input> spare,
        Path model,
        Entry modelEntry,
        List<Path> files) {
    static final String NAME = "exercise.yaml";

    private static final int MAX_BYTES = 1 << 20;
    private static final int MAX_LISTED_INPUTS = 10_000;
    private static final int MAX_LISTED_ELEMENTS = 1_000_000;
    private static final int MAX_NOTABLE = 20;
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d{1,9}(?:,\\d{3}\\b){0,2}(?:\\.\\d{1,9})?");

    /** What the top of a file says. Its inputs are not made, so this is quick. */
    record Heading(Entry top, Map<String, Entry> keys, String title, Signature signature) {
        static Heading of(Path file, String text) {
            Entry top = Entry.read(file, text);
            Map<String, Entry> keys =
                    top.members(List.of("title", "statement", "method", "model", "inputs", "cases", "examples"));
            String title =
                    top.required(keys, "title", "The largest number").prose().replaceAll("\\s+", " ");
            Entry method = top.required(keys, "method", "int largest(int[] numbers)");
            return new Heading(
                    top, keys, title, SignatureText.parse(method.text(), cause -> method.mistake("method: " + cause)));
        }
    }

    /** @param name that by which it was chosen, if it comes with rook */
    static ExerciseFile read(Path file, Optional<String> name) {
        Heading heading = Heading.of(file, text(file, MAX_BYTES));
        Entry top = heading.top;
        Map<String, Entry> keys = heading.keys;
        Signature signature = heading.signature;
        String statement =
                top.required(keys, "statement", "Return the largest number.").prose();
        Entry modelEntry = top.required(keys, "model", "model.py");
        Path model = beside(modelEntry);
        Language language = Languages.of(model.toString())
                .orElseThrow(() -> modelEntry.unexpected("a file that ends in " + Languages.extensions()));
        Entry cases = keys.get("cases");
        Entry rangesEntry = cases == null
                ? top.required(keys, "inputs", "{numbers: {length: 1..50, values: 0..100}}")
                : keys.get("inputs");
        Ranges ranges = rangesEntry == null ? null : RangesReader.read(rangesEntry, signature);
        List<Input> examples = examples(
                Optional.ofNullable(keys.get("examples")).map(Entry::items).orElse(List.of()), signature, ranges);
        List<Input> listed = cases == null ? List.of() : listed(beside(cases), signature);
        List<Value> notable = notable(statement + "\n" + Source.textOf(model));
        Map<InputGroup, List<Input>> inputs = InputPlan.of(ranges, signature, notable, examples, listed);
        if (inputs.values().stream().allMatch(List::isEmpty)) {
            throw Objects.requireNonNullElse(rangesEntry, top)
                    .mistake("no input can be made that keeps to all of these bounds");
        }
        return new ExerciseFile(
                new Description(
                        name.orElse(heading.title),
                        heading.title,
                        statement,
                        ranges == null ? List.of() : Constraints.of(ranges),
                        signature),
                ranges,
                inputs,
                Set.copyOf(Lists.join(examples, listed)),
                ranges == null ? List.of() : InputPlan.spare(ranges, signature, notable),
                model,
                modelEntry,
                Stream.of(
                                Stream.of(file),
                                HelperFiles.with(model, language).stream(),
                                Stream.ofNullable(cases).map(ExerciseFile::beside))
                        .flatMap(paths -> paths)
                        .toList());
    }

    /** As editors save it: with any line ends, and with or without a byte-order mark. */
    private static String text(Path file, int maxBytes) {
        if (file.toFile().length() > maxBytes) {
            throw new ExerciseException(file + " is larger than " + (maxBytes >> 20) + " MB, which is the limit");
        }
        try {
            String text = Source.read(file).text();
            int garbled = text.indexOf(Decoding.UNDECODABLE);
            if (garbled >= 0) {
                throw new ExerciseException(
                        file,
                        (int) text.substring(0, garbled + 1).lines().count(),
                        "this is not UTF-8. Save the file as that");
            }
            return text;
        } catch (CheckAbortedException e) {
            throw new ExerciseException(file + ": " + Sentences.of(e.problem(), Wording.INPUT));
        }
    }

    private static Path beside(Entry name) {
        File file = new File(name.text());
        if (!(file.isAbsolute() ? file : new File(name.file().toFile().getParentFile(), name.text())).isFile()) {
            throw name.unexpected("the name of a file beside this one");
        }
        return name.file().resolveSibling(name.text());
    }

    private static List<Input> examples(List<Entry> entries, Signature signature, @Nullable Ranges ranges) {
        List<String> names =
                signature.parameters().stream().map(Signature.Parameter::name).toList();
        Listing examples = new Listing();
        for (Entry item : entries) {
            Entry example = new Entry(item.file(), item.source(), "an example", item.node());
            Map<String, Entry> members =
                    example.members(names, ". An example has only its input, and the model gives its answer");
            Input input = new Input(signature.parameters().stream()
                    .map(each -> example.required(members, each.name(), "").value(each.type()))
                    .toList());
            input.byName(signature)
                    .forEach((name, argument) -> Arguments.requireValid(name, argument, example::mistake));
            Ranges.Breach breach = ranges == null ? null : ranges.breach(input).orElse(null);
            if (breach != null) {
                throw example.required(members, breach.domain().name(), "")
                        .mistake("this example is outside the ranges: its "
                                + breach.domain().name() + " does not keep to '"
                                + breach.rule().name().toLowerCase(Locale.ROOT) + "'. "
                                + Constraints.of(breach.domain()));
            }
            examples.add(input, example::mistake);
        }
        return List.copyOf(examples.inputs);
    }

    /** They need not keep to the ranges, since they are for what those cannot say. */
    private static List<Input> listed(Path file, Signature signature) {
        Listing listed = new Listing();
        Iterator<String> lines = text(file, Source.MAX_BYTES).lines().iterator();
        for (int count = 1; lines.hasNext(); count++) {
            int line = count;
            Function<String, ExerciseException> mistake = cause -> new ExerciseException(file, line, cause);
            try (JsonParser parser = JsonValues.JSON.createParser(lines.next())) {
                while (parser.nextToken() != null) {
                    listed.add(Arguments.read(parser, signature, mistake), mistake);
                }
            } catch (IOException e) {
                throw mistake.apply("expected one object of JSON on each line: "
                        + (e instanceof JsonProcessingException json ? json.getOriginalMessage() : e));
            }
        }
        if (listed.inputs.isEmpty()) {
            throw new ExerciseException(file, 1, "the file has no input");
        }
        return List.copyOf(listed.inputs);
    }

    /** Inputs that a teacher wrote, within their limits. */
    private static final class Listing {
        private final Set<Input> inputs = new LinkedHashSet<>();
        private int elements;

        void add(Input input, Function<String, ExerciseException> mistake) {
            elements += input.size();
            if (inputs.size() == MAX_LISTED_INPUTS || elements > MAX_LISTED_ELEMENTS) {
                throw mistake.apply("this is past the limit of 10,000 inputs, with 1,000,000 elements in all");
            }
            inputs.add(input);
        }
    }

    /** An answer often changes at a number that the statement or the model has, such as a mark of 90. */
    private static List<Value> notable(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(number -> Double.valueOf(number.group().replace(",", "")))
                .filter(number -> number > 2)
                .distinct()
                .limit(MAX_NOTABLE)
                .<Value>map(Value.Real::new)
                .toList();
    }
}
