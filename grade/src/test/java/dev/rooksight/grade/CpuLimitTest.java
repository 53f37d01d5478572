package dev.rooksight.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class CpuLimitTest {
    @Test
    void workThatNeverEndsIsGivenUp() {
        AtomicBoolean over = new AtomicBoolean();
        assertThatThrownBy(() -> CpuLimit.run(Duration.ofMillis(1), () -> {
                    while (!over.get()) {
                        Thread.onSpinWait();
                    }
                    return "late";
                }))
                .isInstanceOf(TimeoutException.class);
        over.set(true);
    }

    @Test
    void waitingDoesNotCount() throws Exception {
        CompletableFuture<String> later =
                new CompletableFuture<String>().completeOnTimeout("done", 1500, TimeUnit.MILLISECONDS);
        assertThat(CpuLimit.run(Duration.ofMillis(500), later::join)).isEqualTo("done");
    }
}
