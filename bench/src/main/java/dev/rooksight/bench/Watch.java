package dev.rooksight.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A running {@code rook check --watch} on a wrong solution. What is timed is from a save to its report. */
final class Watch implements Timed, AutoCloseable {
    private final Path file;
    private final String text;
    private final Process process;
    private final BufferedReader reports;

    Watch(Path solution, Path folder) throws IOException {
        text = Files.readString(solution);
        file = Files.writeString(folder.resolve("Watched.java"), text);
        process = new ProcessBuilder("./rook", "check", "--watch", "--no-locate", "--format=json", file.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        reports = process.inputReader(StandardCharsets.UTF_8);
        awaitReport();
    }

    @Override
    public double seconds() throws IOException {
        long start = System.nanoTime();
        Files.writeString(file, text + "// " + start + "\n");
        awaitReport();
        return (System.nanoTime() - start) / 1e9;
    }

    private void awaitReport() throws IOException {
        String report = reports.readLine();
        if (report == null || !report.contains("stops-short-of-edge")) {
            throw new IllegalStateException("--watch reported " + report);
        }
    }

    @Override
    public void close() {
        process.destroy();
    }
}
