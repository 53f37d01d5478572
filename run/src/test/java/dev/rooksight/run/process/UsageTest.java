package dev.rooksight.run.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Pace is judged by a solution's own time: on the processor or asleep, and never while it is held up. */
@EnabledOnOs(OS.LINUX)
@Timeout(60)
class UsageTest {
    private static void await(Process process, Predicate<Usage> state) throws InterruptedException {
        while (!state.test(Usage.of(process))) {
            Thread.sleep(10);
        }
    }

    @Test
    void aProcessThatIsHeldUpUsesNoTime() throws Exception {
        Process process = new ProcessBuilder("sh", "-c", "while :; do :; done").start();
        try {
            await(process, usage -> usage.cpuNanos() > 0);
            new ProcessBuilder("sh", "-c", "kill -STOP " + process.pid() + "; sleep 0.2")
                    .start()
                    .waitFor();
            long before = Usage.of(process).cpuNanos();
            Thread.sleep(200);
            assertThat(Usage.of(process)).matches(usage -> usage.cpuNanos() == before && !usage.asleep());
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void aChildsTimeCountsAndSleepIsSeen() throws Exception {
        String busy = "i=0; while [ $i -lt 50000 ]; do i=$((i+1)); done";
        Process process = new ProcessBuilder("sh", "-c", "(" + busy + "); echo; read line").start();
        try {
            assertThat(process.getInputStream().read()).isEqualTo('\n');
            await(process, Usage::asleep);
            assertThat(Usage.of(process).cpuNanos()).isPositive();
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void eachAnswerEarnsItsShareOfTime() {
        Limits limits = new Limits(Duration.ofSeconds(2), 64);
        for (int board = 0; board < 400_000; board++) {
            limits.answered();
            limits.charge(1_400_000);
        }
        assertThatThrownBy(() -> limits.charge(Duration.ofSeconds(61).toNanos()))
                .hasMessageContaining("1.5 ms a board");
    }
}
