package dev.rooksight.grade.download;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import dev.rooksight.run.Languages;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.source.WorkLimit;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A Jupyter notebook's cells. Its outputs are never held in memory. */
final class Notebook {
    private static final Pattern WRITES_FILE =
            Pattern.compile("\\s*%%(?:write)?file +(?<append>-a +|--append +)?['\"]?(?<path>.+?)['\"]? *\\R");

    /** Of the cells that define the method, so many are tried. */
    private static final int MAX_DEFINITIONS = 6;

    private final String method;
    private final HeapShare heap;
    private final List<String> cells = new ArrayList<>();
    private Language language = Languages.named("python").orElseThrow();
    private boolean hasSolutionAsText;
    private int size;

    private Notebook(String method, HeapShare heap) {
        this.method = method;
        this.heap = heap;
    }

    /** Closes the stream. */
    static Notebook read(InputStream file, String method, HeapShare heap) throws IOException {
        Notebook notebook = new Notebook(method, heap);
        try (JsonParser json = parsers(heap).createParser(file)) {
            notebook.read(json);
        }
        return notebook;
    }

    /** A picture in a Markdown cell is one long string, so only the heap limits its length. */
    private static JsonFactory parsers(HeapShare heap) {
        @SuppressWarnings("serial")
        StreamReadConstraints limits =
                new StreamReadConstraints(
                        StreamReadConstraints.DEFAULT_MAX_DEPTH,
                        StreamReadConstraints.DEFAULT_MAX_DOC_LEN,
                        StreamReadConstraints.DEFAULT_MAX_NUM_LEN,
                        Integer.MAX_VALUE,
                        StreamReadConstraints.DEFAULT_MAX_NAME_LEN,
                        StreamReadConstraints.DEFAULT_MAX_TOKEN_COUNT) {
                    @Override
                    public void validateStringLength(int length) {
                        heap.useText(length);
                    }
                };
        return JsonFactory.builder().streamReadConstraints(limits).build();
    }

    private void read(JsonParser json) throws IOException {
        StringBuilder cell = new StringBuilder();
        String type = "";
        for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
            String at = json.getParsingContext().pathAsPointer().toString();
            WorkLimit.spend(WorkLimit.SMALL_JOB + at.length());
            if (token.isStructStart() && at.endsWith("/outputs")) {
                json.skipChildren();
            } else if (token == JsonToken.END_OBJECT && at.matches("/cells/\\d+")) {
                addCell(type, cell + "\n\n");
                cell.setLength(0);
            } else if (token == JsonToken.VALUE_STRING && at.matches("/cells/\\d+/source(/\\d+)?")) {
                // Past the limit the rest makes no difference: code is refused, and prose is not run.
                if (cell.length() <= Source.MAX_BYTES) {
                    cell.append(
                            json.getTextLength() > Source.MAX_BYTES ? " ".repeat(Source.MAX_BYTES) : json.getText());
                    heap.useText(cell.length());
                }
            } else if (token == JsonToken.VALUE_STRING && at.matches("/cells/\\d+/cell_type")) {
                type = json.getText();
            } else if (token == JsonToken.VALUE_STRING
                    && at.matches("/metadata/(language_info/(name|file_extension)|kernelspec/language)")) {
                language = Languages.named(json.getText().replace(".", "")).orElse(language);
            }
            if (size > Source.MAX_BYTES) {
                throw new JsonParseException(json, "too much code");
            }
            heap.useCode(size);
        }
    }

    private void addCell(String type, String text) {
        if (type.equals("code")) {
            cells.add(text);
            size += text.length();
        } else if (CodeText.doesWork(text)) {
            hasSolutionAsText |= CodeText.defines(text, method);
        }
    }

    String extension() {
        return language.extensions().get(0);
    }

    /**
     * Its code cells as one file, and then as they may have been run. Cells are run in any order, so each definition of the
     * method may be the one that was meant: without the later ones, without any other, or without all that follows it.
     */
    List<String> readings() {
        List<Integer> defining = defining();
        Set<Integer> rivals = new HashSet<>(defining);
        Set<String> readings = new LinkedHashSet<>(List.of(language.joinCells(cells)));
        for (int meant : defining.subList(0, Math.min(defining.size(), MAX_DEFINITIONS))) {
            readings.add(without(index -> index > meant && rivals.contains(index)));
            readings.add(without(index -> index != meant && rivals.contains(index)));
            readings.add(without(index -> index > meant));
        }
        return List.copyOf(readings);
    }

    /** Whether a cell that is not code has one. */
    boolean hasSolutionAsText() {
        return hasSolutionAsText;
    }

    /** Whether each solution in its code cells is in one of its readings. */
    boolean isWhole() {
        return defining().size() <= MAX_DEFINITIONS
                && cells.stream()
                        .allMatch(cell -> language.definitions(cell, method).count() < 2);
    }

    /** The last comes first. */
    private List<Integer> defining() {
        return IntStream.iterate(cells.size() - 1, index -> index >= 0, index -> index - 1)
                .filter(index -> language.defines(cells.get(index), method))
                .boxed()
                .toList();
    }

    /** Those cells are left empty, so that the others keep their numbers. */
    private String without(IntPredicate dropped) {
        return language.joinCells(IntStream.range(0, cells.size())
                .mapToObj(index -> dropped.test(index) ? "\n" : cells.get(index))
                .toList());
    }

    /** What its cells write with {@code %%writefile}, by path. */
    Map<String, String> files() {
        Map<String, String> files = new LinkedHashMap<>();
        for (String cell : cells) {
            Matcher magic = WorkLimit.matcher(WRITES_FILE, cell);
            if (magic.lookingAt()) {
                String before = magic.group("append") == null ? "" : files.getOrDefault(magic.group("path"), "");
                WorkLimit.spend(before.length());
                files.put(magic.group("path"), before + cell.substring(magic.end()));
            }
        }
        return files;
    }
}
