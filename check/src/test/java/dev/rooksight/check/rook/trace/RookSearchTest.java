package dev.rooksight.check.rook.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.check.Traces;
import dev.rooksight.check.solution.Steps;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case is the lines of a solution, what it read of the board {@code .R./..p}, and which reads are the search. */
class RookSearchTest {
    private static final Board BOARD = Board.of(".R.", "..p");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            b[r][c] == 'R'; b[y][x] == 'p'        | 1[0][0] 1[0][1] 2[0][2]   | 1s[0][0] 1s[0][1] 2[0][2]
            cell = b[r][c]; if cell == "R"        | 1[0][0] 1[0][1]           | 1s[0][0] 1s[0][1]
            b[r][c] == ROOK                       | 1[0][0]                   | 1s[0][0]
            b[r][c] == 'R' or b[r][c] == 'B'      | 1[0][0] 1[0][1]           | 1[0][0] 1[0][1]
            b[r][c] == 'R'; b[y][x] == 'R'        | 1[0][1] 2[0][2]           | 1s[0][1] 2[0][2]
            b[r][c] == 'R'; b[y][x] == 'p'        | 1[0][1] 2[1][1] 1[0][2]   | 1s[0][1] 2[1][1] 1s[0][2]
            b[r][c] == 'R'                        | 1[0][0] 1[0][1] 1[0][0]   | 1[0][0] 1[0][1] 1[0][0]
            x = b[r][c]; if x == 'R'; if x == 'p' | 1[0][0] 1[0][1]           | 1[0][0] 1[0][1]
            'R' in row; join(row).split('R')      | 1b[0][1] 2b[0][0] 2b[0][1] | 1s[0][1] 2b[0][0] 2b[0][1]
            'R' in row; f(row.index('R'), row)    | 1b[0][1] 2b[0][1] 2b[0][0] 2b[0][1] | 1s[0][1] 2b[0][1] 2b[0][0] 2b[0][1]
            'R' in row; c = row.index('R')        | 1b[0][1] 2b[0][0] 2b[0][1] | 1s[0][1] 2s[0][0] 2s[0][1]
            """)
    void marksTheReadsOfTheSearch(String lines, String reads, String marked) {
        assertThat(RookSearch.mark(Traces.of(BOARD, reads), BOARD.toArray(), Traces.code(lines.split("; ", -1))))
                .isEqualTo(Traces.of(BOARD, marked));
    }

    @Test
    void aLongSearchIsFoldedButForItsEndsAndTheRook() {
        Board board = Board.of("..........R.........");
        String reads = IntStream.range(0, 20)
                .mapToObj(column -> "1s[0][" + column + "]")
                .collect(Collectors.joining(" "));
        assertThat(RookSearch.folds(Traces.of(board, reads), board.toArray()))
                .containsExactly(new Steps.Fold(2, 9), new Steps.Fold(13, 19));
    }
}
