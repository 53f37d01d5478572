package dev.rooksight.check.rook.mistakes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.boards.EdgeCases;
import dev.rooksight.check.rook.boards.Generator;
import dev.rooksight.check.rook.boards.Variant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelsTest {
    @Test
    void aWalkWithNoMistakeIsRight() {
        for (int bits = 0; bits < 4; bits++) {
            Task task = new Task(9, 6, 4, Rules.PUZZLE.withMoves(bits % 2 == 0).withDistinct(bits > 1));
            for (char[][] board : Generator.samples(task, 500)) {
                assertThat(Boards.find(board, "R")).hasSize(4);
                assertThat(new ModelWalk(task.rules()).answer(board, Boards.find(board, "R")))
                        .isEqualTo(task.rules().count(Board.of(board)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, -7, 999})
    void theTrickyBoardsExposeEveryMistake(long seed) {
        List<Board> boards = TrickyBoards.of(Variant.PUZZLE, seed, false);
        assertThat(boards).hasSizeBetween(2, 20);
        assertExposed(Task.PUZZLE, boards.stream().map(Board::toArray).toList());
        // A count that is kept between calls shows once a capture has gone before.
        assertThat(boards.subList(0, boards.size() - 1)).anyMatch(board -> Rules.PUZZLE.count(board) > 0);
    }

    @ParameterizedTest
    @CsvSource({"8, 8, 1, false", "9, 9, 1, false", "31, 12, 1, false", "6, 40, 7, false", "20, 20, 3, true"})
    void theEdgeCasesExposeEveryMistake(int width, int height, int rooks, boolean moves) {
        Task task = new Task(width, height, rooks, Rules.PUZZLE.withMoves(moves));
        assertExposed(task, EdgeCases.all(task));
    }

    /** Two names that fit alike are both withheld, so a model that copies another would silence it. */
    @Test
    void noTwoMistakesAreAlikeOnThePuzzle() {
        List<char[][]> boards =
                List.copyOf(Lists.join(EdgeCases.all(Task.PUZZLE), Generator.samples(Task.PUZZLE, 200)));
        Map<List<Integer>, Set<String>> byAnswers = new HashMap<>();
        for (Mistake mistake : Mistake.all(Task.PUZZLE)) {
            for (MistakeVariant variant : mistake.variants()) {
                ModelWalk walk = MistakeVariant.walk(List.of(variant), Rules.PUZZLE);
                if (!mistake.isLastResort() && exposes(boards, variant, Task.PUZZLE)) {
                    List<Integer> answers = boards.stream()
                            .map(board -> walk.answer(board, Boards.find(board, "R")))
                            .toList();
                    byAnswers
                            .computeIfAbsent(answers, unused -> new TreeSet<>())
                            .add(variant.name());
                }
            }
        }
        assertThat(byAnswers.values()).hasSizeGreaterThan(300).allMatch(names -> names.size() == 1);
    }

    /** Some variants are no mistake at all on some tasks, such as a row that runs on, going up. */
    private static void assertExposed(Task task, List<char[][]> boards) {
        List<char[][]> many = List.copyOf(Generator.samples(task, 300));
        assertThat(Mistake.all(task)).hasSizeGreaterThan(14);
        assertThat(Mistake.all(task).stream()
                        .flatMap(mistake -> mistake.variants().stream())
                        .filter(variant -> !exposes(boards, variant, task) && exposes(many, variant, task))
                        .map(MistakeVariant::words))
                .isEmpty();
    }

    private static boolean exposes(List<char[][]> boards, MistakeVariant variant, Task task) {
        ModelWalk walk = MistakeVariant.walk(List.of(variant), task.rules());
        return boards.stream()
                .anyMatch(board -> walk.answer(board, Boards.find(board, "R"))
                        != task.rules().count(Board.of(board)));
    }
}
