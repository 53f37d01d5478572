package dev.rooksight.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rooksight.Rules;
import dev.rooksight.Side;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

class RookCheckTest {
    @Test
    void everyCallIsOnTheCallingThreadAndMayChangeItsBoard() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        ToIntFunction<char[][]> right = board -> {
            threads.add(Thread.currentThread());
            int answer = Attempts.right(board);
            Arrays.stream(board).forEach(row -> Arrays.fill(row, 'x'));
            return answer;
        };
        Task task = new Task(5, 4, 2, Rules.PUZZLE);
        RookCheck.assertSolves(task, right);
        assertThatThrownBy(() -> RookCheck.assertSolves(task, board -> right.applyAsInt(board) + 1))
                .hasMessageContaining("WRONG")
                .hasNoCause();
        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void aFailureHoldsTheReportAndTheSolutionsException() {
        assertThatThrownBy(() -> RookCheck.assertSolves(Attempts::noTestOnTheLeft))
                .isExactlyInstanceOf(AssertionError.class)
                .hasMessageContainingAll("CRASH (reads-off-board)", "char[][] board = {", "Index -1")
                .hasCauseInstanceOf(ArrayIndexOutOfBoundsException.class);
    }

    @Test
    void anImpossibleTaskIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Task(0, 8, 1, Rules.PUZZLE));
        assertThatIllegalArgumentException().isThrownBy(() -> new Task(2, 2, 5, Rules.PUZZLE));
        assertThatIllegalArgumentException().isThrownBy(() -> new Task(8, 8, 1, Rules.PUZZLE.withSide(Side.BLACK)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RookCheck.assertSolves(new Task(2000, 2000, 1, Rules.PUZZLE), board -> 0))
                .withMessageContaining("1,000,000");
    }

    @Test
    void theModuleNeedsCoreAloneAndExportsOnePackage() {
        ModuleDescriptor module = ModuleFinder.of(Path.of("target/classes"))
                .find("dev.rooksight.check")
                .orElseThrow()
                .descriptor();
        assertThat(module.exports())
                .filteredOn(each -> !each.isQualified())
                .extracting(ModuleDescriptor.Exports::source)
                .containsExactly("dev.rooksight.check");
        assertThat(module.requires())
                .filteredOn(each -> !each.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                .extracting(ModuleDescriptor.Requires::name)
                .containsExactlyInAnyOrder("java.base", "dev.rooksight");
    }
}
