package dev.rooksight.cli.rook;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.rooksight.Board;
import dev.rooksight.Ray;
import dev.rooksight.Rook;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.cli.io.Json;
import dev.rooksight.cli.io.Output;
import dev.rooksight.text.Notation;
import java.io.IOException;
import java.util.Locale;

/** The JSON lines of {@code explain} and {@code generate}. Programs rely on these keys: add to them, and change none. */
final class BoardJson {
    private BoardJson() {}

    static void testCase(Output out, Board board, int expected) {
        Json.line(out, json -> {
            json.writeFieldName("board");
            json.writeRawValue(Notation.ARRAY.write(board));
            json.writeNumberField("expected", expected);
        });
    }

    static void explanation(Output out, Board board, Rules rules) {
        Json.line(out, json -> {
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
}
