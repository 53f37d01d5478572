package dev.rooksight.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each case in pastes.txt has a title, then lines for its boards, warning and error, then the text. */
class PastesTest {
    @TestFactory
    Stream<DynamicTest> pastes() throws IOException {
        return Arrays.stream(Files.readString(Path.of("src/test/resources/pastes.txt"))
                        .split("(?m)^=== ", -1))
                .skip(1)
                .map(paste -> paste.lines().toList())
                .map(lines -> dynamicTest(lines.get(0), () -> check(lines)));
    }

    private static void check(List<String> lines) {
        Map<String, String> expected = new HashMap<>();
        int start = 1;
        for (; lines.get(start).matches("(boards|warning|error): .*"); start++) {
            String[] field = lines.get(start).split(": ", 2);
            expected.put(field[0], field[1]);
        }
        Outcome outcome = Outcome.of(String.join("\n", lines.subList(start, lines.size())));
        String title = lines.get(0) + ": " + outcome;
        assertThat(String.join(" ", outcome.boards())).as(title).isEqualTo(expected.getOrDefault("boards", ""));
        assertThat(String.join(" ", outcome.errors())).as(title).containsPattern(expected.getOrDefault("error", "^$"));
        assertThat(String.join(" ", outcome.warnings()))
                .as(title)
                .containsPattern(expected.getOrDefault("warning", "^$"));
    }
}
