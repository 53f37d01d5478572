package example;

import dev.rooksight.Rules;
import dev.rooksight.check.RookCheck;
import dev.rooksight.check.Task;
import org.junit.jupiter.api.Test;

class SolutionTest {
    @Test
    void solvesThePuzzle() {
        RookCheck.assertSolves(board -> new Solution().numRookCaptures(board));
    }

    @Test
    void solvesFiveRooksOn12By10() {
        RookCheck.assertSolves(new Task(12, 10, 5, Rules.PUZZLE), board -> new Solution().numRookCaptures(board));
    }
}
