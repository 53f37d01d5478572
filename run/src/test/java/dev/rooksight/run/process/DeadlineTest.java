package dev.rooksight.run.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class DeadlineTest {
    private static Optional<Integer> exitCode(Duration limit, String script) throws IOException {
        return new Workspaces(null)
                .usePart(
                        null,
                        part -> Deadline.within(
                                limit,
                                part,
                                () -> part.use(workspace -> workspace
                                        .run(List.of("sh", "-c", script), Duration.ofHours(1))
                                        .orElseThrow()
                                        .code())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sleep 3600", "while :; do :; done"})
    void workThatWaitsOrComputesForEverIsGivenUp(String script) throws IOException {
        assertThat(exitCode(Duration.ofMillis(300), script)).isEmpty();
    }

    @Test
    void otherWorkGivesItsResult() throws IOException {
        assertThat(exitCode(Duration.ofHours(1), "exit 7")).contains(7);
    }
}
