package dev.rooksight.grade.download;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.rooksight.run.Languages;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The code cells of a Jupyter notebook, as one source file. Its outputs are never held in memory.
 *
 * @param files what its cells write with {@code %%writefile}, by path
 */
record Notebook(String code, String extension, Map<String, String> files) {
    private static final Pattern WRITES_FILE =
            Pattern.compile("\\s*%%(?:write)?file +(?<append>-a +|--append +)?['\"]?(?<path>.+?)['\"]? *\\R");

    /** Closes the stream. */
    static Notebook read(InputStream file) throws IOException {
        List<String> cells = new ArrayList<>();
        int size = 0;
        StringBuilder cell = new StringBuilder();
        String type = "";
        Language language = Languages.named("python").orElseThrow();
        try (JsonParser json = new JsonFactory().createParser(file)) {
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
        return new Notebook(language.joinCells(cells), language.extensions().get(0), filesOf(cells));
    }

    private static Map<String, String> filesOf(List<String> cells) {
        Map<String, String> files = new LinkedHashMap<>();
        for (String cell : cells) {
            Matcher magic = WRITES_FILE.matcher(cell);
            if (magic.lookingAt()) {
                String before = magic.group("append") == null ? "" : files.getOrDefault(magic.group("path"), "");
                files.put(magic.group("path"), before + cell.substring(magic.end()));
            }
        }
        return files;
    }
}
