package dev.rooksight.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class SampleInputsTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/inputs/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void givesTheExpectedResult(String file, String outcome, String fens, String captures, String message)
            throws IOException {
        byte[] bytes = Files.readAllBytes(Path.of("src/test/resources/inputs", file));
        List<String> said = new ArrayList<>();
        List<Board> boards = new ArrayList<>();
        BoardReader reader = BoardReader.of(new ByteArrayInputStream(bytes)).onWarning(w -> said.add(w.message()));
        String actual;
        try {
            for (var board = reader.next(); board.isPresent(); board = reader.next()) {
                boards.add(board.get());
            }
            actual = said.isEmpty() ? "ok" : "warning";
        } catch (BoardFormatException e) {
            said.add(e.getMessage());
            actual = "error";
        }
        assertThat(actual).as("%s", said).isEqualTo(outcome);
        assertThat(boards).map(Board::toFen).containsExactly(words(fens));
        assertThat(boards).map(board -> "" + Rules.PUZZLE.count(board)).containsExactly(words(captures));
        assertThat(String.join("\n", said)).containsPattern(message == null ? "^$" : message);
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/inputs/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void readsTheSameAByteAtATime(String file) throws IOException {
        byte[] bytes = Files.readAllBytes(Path.of("src/test/resources/inputs", file));
        ByteArrayInputStream trickle = new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read(byte[] into, int from, int length) {
                return super.read(into, from, Math.min(length, 1));
            }
        };
        assertThat(Outcome.of(trickle)).isEqualTo(Outcome.of(bytes));
    }

    private static String[] words(String list) {
        return list == null ? new String[0] : list.split(" ");
    }
}
