package dev.rooksight.check.rook.finding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.check.Traces;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case is what a solution read of an empty board, four wide and three high, and how that is told. */
class TraceSummaryTest {
    private static final Board BOARD = Board.of("....", "....", "....");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2[0][1]                                      | line 2 read [0][1]
            0[0][1]                                      | it read [0][1]
            2[0][1] 2[0][1]                              | line 2 read [0][1]
            2[0][1] 2[0][2] 2[0][3] 2[1][0]              | line 2 read [0][1] to [0][3], [1][0]
            2[0][0] 2[1][1] 2[2][2]                      | line 2 read [0][0] to [2][2]
            2[2][0] 2[3][0]                              | line 2 read [2][0], [3][0]
            2b[1][0] 2b[1][1] 2b[1][2] 2b[1][3]          | line 2 read all of row 1
            2s[0][0] 2s[0][1] 2s[0][2] 2s[0][3] 2s[1][0] | line 2 looked for the rook in every square from [0][0] to [1][0]
            2[0][1] 5[0][1] 6[0][1]                      | line 2 read [0][1] (so did lines 5 and 6)
            2[0][1] 5[1][1] 2[0][1]                      | line 2 read [0][1] twice; line 5 read [1][1]
            """)
    void tellsEachLinesReads(String reads, String words) {
        assertThat(TraceSummary.of(Traces.of(BOARD, reads), BOARD))
                .map(TraceSummary.Passage::words)
                .containsExactly(words.split("; ", -1));
    }
}
