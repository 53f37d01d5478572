package dev.rooksight.cli.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.rooksight.Board;
import dev.rooksight.Ray;
import dev.rooksight.Rook;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.text.Notation;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every JSON line that the commands print. Programs rely on these keys: add to them, and change none. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();

    private interface Fields {
        void write(JsonGenerator json) throws IOException;
    }

    private Json() {}

    public static void error(Output out, String message) {
        line(out, json -> json.writeStringField("error", message));
    }

    public static void testCase(Output out, Board board, int expected) {
        line(out, json -> {
            json.writeFieldName("board");
            json.writeRawValue(Notation.ARRAY.write(board));
            json.writeNumberField("expected", expected);
        });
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
        } else {
            json.writeObject(value);
        }
    }

    public static void explanation(Output out, Board board, Rules rules) {
        line(out, json -> {
            json.writeNumberField("width", board.width());
            json.writeNumberField("height", board.height());
            json.writeStringField("fen", board.toFen());
            json.writeNumberField("captures", rules.withMoves(false).count(board));
            json.writeNumberField("moves", rules.withMoves(true).count(board));
            json.writeArrayFieldStart("rooks");
            for (Rook rook : rules.rooks(board)) {
                rook(json, board, rook);
            }
            json.writeEndArray();
        });
    }

    private static void rook(JsonGenerator json, Board board, Rook rook) throws IOException {
        json.writeStartObject();
        json.writeStringField("square", board.nameOf(rook.square()));
        json.writeNumberField("row", rook.square().row());
        json.writeNumberField("column", rook.square().column());
        json.writeArrayFieldStart("captures");
        for (Square square : rook.captures()) {
            json.writeString(board.nameOf(square));
        }
        json.writeEndArray();
        json.writeNumberField("moves", rook.moves());
        json.writeArrayFieldStart("rays");
        for (Ray ray : rook.rays()) {
            json.writeStartObject();
            json.writeStringField("direction", ray.direction().toString());
            json.writeNumberField("empty", ray.empty());
            json.writeStringField("end", ray.end().name().toLowerCase(Locale.ROOT));
            if (ray.end() != Ray.End.EDGE) {
                json.writeStringField("square", board.nameOf(ray.square().orElseThrow()));
                json.writeStringField(
                        "piece", String.valueOf(ray.piece().orElseThrow().letter()));
            }
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void line(OutputStream out, Fields fields) {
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
