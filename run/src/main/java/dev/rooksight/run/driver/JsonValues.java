package dev.rooksight.run.driver;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Value} of a known type from JSON. */
public final class JsonValues {
    /** Rust puts a character in single quotes. */
    public static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .build();

    private final JsonParser parser;
    private int elementsLeft = 2 * Value.MAX_SIZE;

    private JsonValues(JsonParser parser) {
        this.parser = parser;
    }

    /** It begins at the parser's current token. None if it is of another type, or far too large. */
    public static Optional<Value> read(JsonParser parser, Type type) throws IOException {
        return Optional.ofNullable(new JsonValues(parser).value(type));
    }

    private @Nullable Value value(Type type) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == null || --elementsLeft < 0) {
            return null;
        } else if (type.isArray()) {
            return token == JsonToken.START_ARRAY ? items(type.item()) : null;
        }
        return switch (type.element()) {
            case INT ->
                token == JsonToken.VALUE_NUMBER_INT && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER
                        ? Value.of(parser.getLongValue())
                        : null;
            case DOUBLE -> token.isNumeric() ? new Value.Real(parser.getDoubleValue()) : null;
            case BOOLEAN -> token.isBoolean() ? new Value.Bool(parser.getBooleanValue()) : null;
            case CHAR ->
                token == JsonToken.VALUE_STRING && parser.getTextLength() == 1
                        ? Value.Text.of(parser.getText().charAt(0))
                        : null;
            case STRING -> token == JsonToken.VALUE_STRING ? new Value.Text(parser.getText()) : null;
        };
    }

    private @Nullable Value items(Type type) throws IOException {
        List<Value> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            Value item = value(type);
            if (item == null) {
                return null;
            }
            items.add(item);
        }
        return Value.array(items);
    }

    /** A whole line. */
    static Optional<Value> read(String line, Type type) throws IOException {
        try (JsonParser parser = JSON.createParser(line)) {
            parser.nextToken();
            Optional<Value> value = read(parser, type);
            return parser.nextToken() == null ? value : Optional.empty();
        }
    }
}
