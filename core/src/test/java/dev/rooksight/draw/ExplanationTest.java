package dev.rooksight.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.rooksight.Board;
import dev.rooksight.RandomBoards;
import dev.rooksight.Rules;
import dev.rooksight.text.BoardReader;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class ExplanationTest {
    private final Random random = new Random(999);

    @Test
    void marksSayWhatColourSays() {
        Explanation explanation = Explanation.of(Board.of("n.R.p", "..B.."), Rules.PUZZLE);
        assertThat(explanation.text()).isEqualTo("""
                   [0][1][2][3][4]
                 2 #n# -  R  - (p) [0]
                 1  .  . #B# .  .  [1]
                    a  b  c  d  e

                  (x) can be captured  #x# blocks  - | reachable

                The white rook on c2 [0][2] has 1 capture:
                  up     the edge: nothing to capture
                  down   the white bishop on c1 [1][2]: blocked by its own side
                  left   1 empty square, then the black knight on a2 [0][0]: blocked, and only pawns count
                  right  1 empty square, then the black pawn on e2 [0][4]: a capture

                Answer: 1 capture
                """);
        assertThat(explanation.drawing(true)).contains("\033[");
        assertThat(explanation.drawing(true).replaceAll("\033\\[[0-9;]*m", "")).isEqualTo(explanation.drawing(false));
    }

    @Test
    void theStepsAddUpToTheAnswer() {
        for (int round = 0; round < 200; round++) {
            Board board = RandomBoards.any(random, 1 + random.nextInt(9), 1 + random.nextInt(9));
            for (Rules rules : RandomBoards.allRules()) {
                List<Step> steps = Explanation.of(board, rules).steps();
                assertThat(steps.isEmpty() ? 0 : steps.get(steps.size() - 1).count())
                        .isEqualTo(rules.count(board));
            }
        }
    }

    @Test
    void aPictureIsWellFormedAndMarksEachCapture() throws Exception {
        Rules rules = Rules.PUZZLE.withDistinct(true);
        for (int side : new int[] {1, 2, 8, 12, 27, 64}) {
            Board board = RandomBoards.any(random, side, Math.max(1, side - 2));
            String svg = Explanation.of(board, rules).svg();
            Document document = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(svg)));
            assertThat(document.getElementsByTagName("title").item(0).getTextContent())
                    .startsWith(rules.count(board) + " ");
            assertThat(document.getElementsByTagName("desc").item(0).getTextContent())
                    .endsWith(board.toFen());
            assertThat(svg.lines().filter(line -> line.contains("\"#capture\" x=")))
                    .hasSize(rules.count(board));
        }
    }

    @Test
    void pastTheLimitThereAreWordsAndTheReason() {
        Explanation explanation = Explanation.of(BoardReader.parse("R63p/65"), Rules.PUZZLE);
        assertThat(explanation.text()).contains("up to 64 squares a side", "black pawn on bm2 [0][64]");
        assertThatIllegalStateException().isThrownBy(explanation::svg).withMessageContaining("64");
    }
}
