package dev.rooksight.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A whole process to time, with its output going to a file. */
record Job(List<String> command, String javaOptions, Path output, int exitCode) implements Timed {
    static Job rook(Path folder, String javaOptions, String... args) {
        List<String> command = new ArrayList<>(List.of("./rook"));
        command.addAll(List.of(args));
        return new Job(command, javaOptions, folder.resolve("rook.out"), 0);
    }

    /** A program of ours that uses the libraries, on Java's default settings. */
    static Job java(Path folder, String... args) {
        return new Job(baseline(folder, "java", args).command, "", folder.resolve("rook.out"), 0);
    }

    Job exitingWith(int code) {
        return new Job(command, javaOptions, output, code);
    }

    /** A program of this JDK, with its default settings. */
    static Job baseline(Path folder, String program, String... args) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", program).toString()));
        command.addAll(List.of(args));
        return new Job(command, "", folder.resolve("baseline.out"), 0);
    }

    @Override
    public double seconds() throws IOException, InterruptedException {
        long start = System.nanoTime();
        finish(start());
        return (System.nanoTime() - start) / 1e9;
    }

    /** The most resident memory, as Linux tells it; 0 elsewhere. Asking often disturbs the timing. */
    long peakMegabytes(int everyMillis) throws IOException, InterruptedException {
        Process process = start();
        long peak = 0;
        while (!process.waitFor(everyMillis, TimeUnit.MILLISECONDS)) {
            try {
                String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
                peak = Long.parseLong(status.replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1")) / 1024;
            } catch (IOException | NumberFormatException ending) {
                // The last reading stands.
            }
        }
        finish(process);
        return peak;
    }

    /** It throws unless the last run printed this. */
    void requireOutput(String expected) throws IOException {
        if (!Files.readString(output).contains(expected)) {
            throw new IllegalStateException(command + ": " + output + " lacks " + expected);
        }
    }

    private Process start() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectOutput(output.toFile());
        builder.environment().put("JAVA_OPTS", javaOptions);
        return builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    }

    private void finish(Process process) throws InterruptedException {
        if (process.waitFor() != exitCode) {
            throw new IllegalStateException(command + " exited with " + process.exitValue());
        }
    }
}
