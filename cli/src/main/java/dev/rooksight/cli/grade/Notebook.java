package dev.rooksight.cli.grade;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.rooksight.run.language.Languages;
import dev.rooksight.run.language.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The code cells of a Jupyter notebook, as one source file. Its outputs are never held in memory. */
record Notebook(String code, String extension) {
    /**
     * What Python's loader could not take, in a cell that may matter: {@code %%time}, {@code %load}, {@code !pip},
     * {@code files = !ls}, {@code len?} and a late {@code __future__}. A line may go on with % or !=.
     */
    private static final Pattern MAGIC = Pattern.compile("(?m)^([ \t]*)(?:%%(?:time|capture|prun|writefile|file).*"
            + "|(?:\\w+ *= *)?(?:%[A-Za-z]|![^=\n]).*|\\?.*|[\\w.]+\\?+|from __future__ .*)$");

    static Notebook read(Path file) throws IOException {
        List<String> cells = new ArrayList<>();
        int size = 0;
        StringBuilder cell = new StringBuilder();
        String type = "";
        String extension = ".py";
        try (JsonParser json = new JsonFactory().createParser(Files.newInputStream(file))) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                String at = json.getParsingContext().pathAsPointer().toString();
                if (token.isStructStart() && at.endsWith("/outputs")) {
                    json.skipChildren();
                } else if (token == JsonToken.VALUE_STRING) {
                    cell.append(at.matches("/cells/\\d+/source(/\\d+)?") ? json.getText() : "");
                    type = at.matches("/cells/\\d+/cell_type") ? json.getText() : type;
                    if (at.matches("/metadata/(language_info/(name|file_extension)|kernelspec/language)")) {
                        extension = Languages.named(json.getText().replace(".", ""))
                                .map(language -> language.extensions().get(0))
                                .orElse(extension);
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
        if (extension.equals(".py")) {
            for (int index = 0; index < cells.size(); index++) {
                // By this line the loader tells the cells apart.
                cells.set(
                        index,
                        "# Notebook cell " + (index + 1) + "\n"
                                + MAGIC.matcher(cells.get(index)).replaceAll("$1pass"));
            }
        }
        return new Notebook(String.join("", cells), extension);
    }
}
