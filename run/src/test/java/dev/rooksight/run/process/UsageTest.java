package dev.rooksight.run.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    /** The first usage that is in that state. A second look might catch the process between two states. */
    private static Usage await(Process process, Predicate<Usage> state) throws InterruptedException {
        for (int look = 0; look < 3000; look++) {
            Usage usage = Usage.of(process);
            if (state.test(usage)) {
                return usage;
            }
            Thread.sleep(10);
        }
        throw new AssertionError("the process was not in that state after 30 seconds");
    }

    private static boolean hasPrinted(Process process) {
        try {
            return process.getInputStream().available() > 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isStopped(Process process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/status"))
                    .contains("(stopped)");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void aProcessThatIsHeldUpUsesNoTime() throws Exception {
        Process process = new ProcessBuilder("sh", "-c", "while :; do :; done").start();
        try {
            await(process, usage -> usage.cpuNanos() > 0);
            new ProcessBuilder("sh", "-c", "kill -STOP " + process.pid()).start();
            await(process, usage -> isStopped(process));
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
            await(process, usage -> hasPrinted(process));
            assertThat(await(process, Usage::asleep).cpuNanos()).isPositive();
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
                .isInstanceOfSatisfying(
                        CheckAbortedException.class,
                        aborted -> assertThat(aborted.problem()).isEqualTo(new Problem.TooSlow(1_500_000)));
    }
}
