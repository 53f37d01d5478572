package dev.rooksight.run.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a process and its children have used. Linux tells it all; elsewhere only the processor's time is known.
 *
 * @param asleep whether it waits of its own accord, and not for a processor
 */
record Usage(long cpuNanos, long kilobytes, boolean asleep) {
    static final Usage UNKNOWN = new Usage(0, 0, false);

    private static final Usage NOTHING = new Usage(0, 0, true);
    private static final boolean HAS_PROC = Files.exists(Path.of("/proc/self/stat"));
    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+)");

    /** The unit of times in /proc. */
    private static final long TICK_NANOS = 10_000_000;

    static Usage of(Process process) {
        if (HAS_PROC) {
            return of(String.valueOf(process.pid()));
        }
        long cpu = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .mapToLong(each ->
                        each.info().totalCpuDuration().orElse(Duration.ZERO).toNanos())
                .sum();
        return new Usage(cpu, 0, true);
    }

    private static Usage of(String pid) {
        Path folder = Path.of("/proc", pid);
        try (Stream<Path> threads = Files.list(folder.resolve("task"))) {
            // Its own time in user and kernel mode, and that of the children that have ended.
            long ticks = stat(folder).subList(11, 15).stream()
                    .mapToLong(Long::parseLong)
                    .sum();
            Matcher resident = RESIDENT.matcher(read(folder.resolve("status")));
            boolean asleep =
                    threads.allMatch(thread -> "SZ".contains(stat(thread).get(0)));
            Usage total =
                    new Usage(ticks * TICK_NANOS, resident.find() ? Long.parseLong(resident.group(1)) : 0, asleep);
            for (String child :
                    read(folder.resolve("task/" + pid + "/children")).split(" ", -1)) {
                total = total.plus(child.isBlank() ? NOTHING : of(child));
            }
            return total;
        } catch (IOException | UncheckedIOException ended) {
            return UNKNOWN;
        }
    }

    /** The fields after the program's name, which may itself hold spaces. */
    private static List<String> stat(Path folder) {
        String line = read(folder.resolve("stat"));
        return List.of(line.substring(line.lastIndexOf(')') + 1).strip().split(" ", -1));
    }

    /** Zeros for a file that has gone with its thread, or that this kernel lacks. */
    private static String read(Path file) {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            return file.endsWith("stat") ? "0 ".repeat(15) : "";
        }
    }

    /** How much of the time that has passed was its own: it computed, or it chose to wait. */
    long ownNanosSince(long earlierCpuNanos, long passed) {
        long computed = Math.max(0, cpuNanos - earlierCpuNanos);
        return asleep ? Math.max(computed, passed) : computed;
    }

    private Usage plus(Usage other) {
        return new Usage(cpuNanos + other.cpuNanos, kilobytes + other.kilobytes, asleep && other.asleep);
    }
}
