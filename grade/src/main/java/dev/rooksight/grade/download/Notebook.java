package dev.rooksight.grade.download;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.rooksight.run.Languages;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The code cells of a Jupyter notebook, as one source file. Its outputs are never held in memory. */
record Notebook(String code, String extension) {
    static Notebook read(Path file) throws IOException {
        List<String> cells = new ArrayList<>();
        int size = 0;
        StringBuilder cell = new StringBuilder();
        String type = "";
        Language language = Languages.named("python").orElseThrow();
        try (JsonParser json = new JsonFactory().createParser(Files.newInputStream(file))) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                String at = json.getParsingContext().pathAsPointer().toString();
                if (token.isStructStart() && at.endsWith("/outputs")) {
                    json.skipChildren();
                } else if (token == JsonToken.VALUE_STRING) {
                    cell.append(at.matches("/cells/\\d+/source(/\\d+)?") ? json.getText() : "");
                    type = at.matches("/cells/\\d+/cell_type") ? json.getText() : type;
                    if (at.matches("/metadata/(language_info/(name|file_extension)|kernelspec/language)")) {
                        language =
                                Languages.named(json.getText().replace(".", "")).orElse(language);
                    }
                } else if (token == JsonToken.END_OBJECT && at.matches("/cells/\\d+")) {
                    if (type.equals("code")) {
                        cells.add(cell + "\n\n");
                        size += cell.length() + 2;
                    }
                    cell.setLength(0);
                }
                if (size + cell.length() > Source.MAX_BYTES) {
                    throw new JsonParseException(json, "too much code");
                }
            }
        }
        return new Notebook(language.joinCells(cells), language.extensions().get(0));
    }
}
