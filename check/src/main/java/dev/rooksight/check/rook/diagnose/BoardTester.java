package dev.rooksight.check.rook.diagnose;

import dev.rooksight.check.Task;
import dev.rooksight.check.diagnose.Tester;
import dev.rooksight.check.rook.boards.BoardTrial;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.solution.Reply;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A {@link Tester} that is given boards, and works out their answers. */
record BoardTester(Tester general, Variant variant) {
    /** At its typical size. */
    Task task() {
        return variant.typical();
    }

    /** The list must make each board anew. */
    Optional<char[][]> firstFailure(List<char[][]> boards) {
        return general.firstFailure(Boards.cases(boards, task().rules()))
                .map(failure -> failure.trial().input().grid().rows());
    }

    List<BoardTrial> trials(List<char[][]> boards, Predicate<Reply> goOn) {
        return BoardTrial.of(general.trials(Boards.cases(boards, task().rules()), goOn));
    }
}
