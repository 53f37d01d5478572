package dev.rooksight.cli.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.rooksight.check.exercise.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes one JSON object a line. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();

    public interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    private Json() {}

    public static void error(Output out, String message) {
        line(out, json -> json.writeStringField("error", message));
    }

    /** The values are strings, numbers, answers, nulls, and lists and maps of them. */
    public static void fields(OutputStream out, Map<String, @Nullable Object> fields) {
        line(out, json -> members(json, fields));
    }

    private static void members(JsonGenerator json, Map<?, ?> fields) throws IOException {
        for (Map.Entry<?, ?> field : fields.entrySet()) {
            json.writeFieldName(String.valueOf(field.getKey()));
            value(json, field.getValue());
        }
    }

    private static void value(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                value(json, item);
            }
            json.writeEndArray();
        } else if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            members(json, fields);
            json.writeEndObject();
        } else if (value instanceof Value.Int answer) {
            json.writeNumber(answer.number());
        } else if (value instanceof Value.Real answer) {
            json.writeNumber(answer.number());
        } else if (value instanceof Value.Bool answer) {
            json.writeBoolean(answer.isTrue());
        } else if (value instanceof Value.Text answer) {
            json.writeString(answer.text());
        } else if (value instanceof Value.Array answer) {
            value(json, answer.items());
        } else if (value instanceof Value.CharGrid grid) {
            value(json, grid.toArray());
        } else {
            json.writeObject(value);
        }
    }

    public static void line(OutputStream out, Fields fields) {
        try {
            JsonGenerator json = FACTORY.createGenerator(out);
            json.writeStartObject();
            fields.write(json);
            json.writeEndObject();
            json.close();
            out.write('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
