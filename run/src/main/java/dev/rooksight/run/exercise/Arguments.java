package dev.rooksight.run.exercise;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.run.driver.JsonValues;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What every argument must keep to, wherever it is written, and the inputs of a file of JSON. */
final class Arguments {
    static final String LIMIT = PlainText.count(Value.MAX_SIZE, "element");

    private Arguments() {}

    /** @param mistake makes the exception for a cause */
    static void requireValid(String name, Value argument, Function<String, ExerciseException> mistake) {
        if (argument.size() > Value.MAX_SIZE) {
            throw mistake.apply(name + " has more than " + LIMIT + ", which is the limit for a value");
        } else if (argument instanceof Value.Array array && widths(array) > 1) {
            throw mistake.apply(
                    "the rows of " + name + " differ in length, but an array of arrays must be rectangular");
        }
        argument.elements().forEach(element -> {
            boolean isInRange = element instanceof Value.Int whole
                    ? whole.fits()
                    : !(element instanceof Value.Real real) || Double.isFinite(real.number());
            if (!isInRange) {
                throw mistake.apply(name + " has " + element + ", which does not fit its type");
            } else if (element instanceof Value.Text text
                    && !text.text().chars().allMatch(letter -> letter >= ' ' && letter <= '~')) {
                throw mistake.apply(name + " has " + Sentences.shortened(text)
                        + ", but an input's characters must be printable ASCII");
            }
        });
    }

    private static long widths(Value.Array array) {
        return array.items().stream()
                .map(item -> item instanceof Value.Array row ? row.items().size() : 0)
                .distinct()
                .count();
    }

    /** Reads the object that begins at the parser's current token. It has a member for each parameter. */
    static Input read(JsonParser parser, Signature signature, Function<String, ExerciseException> mistake)
            throws IOException {
        Map<String, Signature.Parameter> parameters = new LinkedHashMap<>();
        signature.parameters().forEach(parameter -> parameters.put(parameter.name(), parameter));
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw mistake.apply("expected an object with " + PlainText.list(parameters.keySet()));
        }
        Map<String, Value> arguments = new HashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            Signature.Parameter parameter = parameters.get(name);
            if (parameter == null || arguments.containsKey(name)) {
                throw mistake.apply("found '" + PlainText.shorten(name, 60) + "', expected "
                        + PlainText.list(parameters.keySet()) + ", once each");
            }
            parser.nextToken();
            Value argument = JsonValues.read(parser, parameter.type())
                    .orElseThrow(() -> mistake.apply(
                            parameter.name() + " must be of the type " + parameter.type() + ", with at most " + LIMIT));
            requireValid(name, argument, mistake);
            arguments.put(name, argument);
        }
        return new Input(parameters.keySet().stream()
                .map(name ->
                        Optional.ofNullable(arguments.get(name)).orElseThrow(() -> mistake.apply(name + " is missing")))
                .toList());
    }
}
