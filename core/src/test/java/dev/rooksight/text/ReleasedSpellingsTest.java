package dev.rooksight.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Generated texts that a release reads rightly, each with the boards that it was made from. None may be lost. */
class ReleasedSpellingsTest {
    @TestFactory
    List<DynamicTest> everyReleasedSpellingIsStillRead() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (JsonParser json = new JsonFactory().createParser(new File("src/test/resources/spellings.jsonl"))) {
            while (json.nextToken() == JsonToken.START_OBJECT) {
                Map<String, String> spelling = new HashMap<>();
                while (json.nextToken() == JsonToken.FIELD_NAME) {
                    spelling.put(json.currentName(), json.nextTextValue());
                }
                tests.add(dynamicTest(spelling.get("name"), () -> check(spelling.get("text"), spelling.get("boards"))));
            }
        }
        assertThat(tests).hasSize(673);
        return tests;
    }

    private static void check(String text, String boards) {
        Outcome outcome = Outcome.of(text);
        assertThat(outcome.errors()).as(text).isEmpty();
        assertThat(outcome.boards()).as(text).containsExactly(boards.split(" "));
    }
}
