package dev.rooksight.run.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rooksight.run.Languages;
import dev.rooksight.run.language.Language;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

@SuppressWarnings("try") // A limit is used through its thread.
class WorkLimitTest {
    private static final long STEPS = 1_000_000;
    private static final Language JAVASCRIPT = Languages.named("javascript").orElseThrow();

    /** From each colon, the search for a definition reads to the end of the line. */
    private static final String STALLING = "f: ".repeat(2000);

    @Test
    void aTextThatStallsAPatternIsGivenUpOnlyWithinALimit() {
        try (WorkLimit limit = WorkLimit.open(STEPS)) {
            assertThatThrownBy(() -> JAVASCRIPT.defines(STALLING, "f")).isInstanceOf(WorkLimit.Exceeded.class);
        }
        assertThat(JAVASCRIPT.defines(STALLING, "f")).isFalse();
    }

    @Test
    void anOrdinaryTextOfThatLengthIsRead() {
        try (WorkLimit limit = WorkLimit.open(STEPS)) {
            assertThat(JAVASCRIPT.defines("g();\n".repeat(1200) + "function f() {}", "f"))
                    .isTrue();
        }
    }

    @Test
    void deepBlocksCountToo() {
        Code code = new Code("{x".repeat(3000));
        try (WorkLimit limit = WorkLimit.open(STEPS)) {
            assertThatThrownBy(() -> code.topLevel(Pattern.compile("x")).toList())
                    .isInstanceOf(WorkLimit.Exceeded.class);
        }
    }
}
