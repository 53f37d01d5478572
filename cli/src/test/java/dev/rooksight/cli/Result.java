package dev.rooksight.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rooksight.cli.io.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** What a run of the command printed, and its exit code. */
record Result(int code, String out, String err) {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private static final int MAX_SCRIPT_MINUTES = 5;

    /** In this process, with no terminal. */
    static Result of(String input, String... args) {
        return on(false, Map.of(), input, args);
    }

    static Result on(boolean terminal, Map<String, String> environment, String input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        ByteArrayInputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        int code = Main.run(new Terminal(in, out, err, stream -> terminal, environment), args);
        return new Result(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Skips a test where a language is missing, unless -DnoSkips makes that a failure. */
    static void assumeAllLanguages(Path folder) throws IOException, InterruptedException {
        assumeInstalled(folder, "python3 node g++");
    }

    static void assumeInstalled(Path folder, String programs) throws IOException, InterruptedException {
        assumeTrue(
                ofScript(folder, "hash " + programs).code() == 0 || Boolean.getBoolean("noSkips"),
                "these are not all installed: " + programs);
    }

    static void assumeSandbox(Path folder) throws IOException, InterruptedException {
        assumeTrue(
                ofScript(folder, "bwrap --unshare-all --ro-bind / / true").code() == 0 || Boolean.getBoolean("noSkips"),
                "bubblewrap is missing, or cannot run here");
    }

    /** A bash script in a folder, under the C locale, with the project in $ROOT and its jar in $JAR. One that hangs is ended. */
    static Result ofScript(Path folder, String script) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve(".script"), script);
        Path err = folder.resolve(".err");
        ProcessBuilder builder = new ProcessBuilder("bash", file.toString()).directory(folder.toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.matches("_?(JDK_)?JAVA_.*OPT.*"));
        environment.put("LC_ALL", "C");
        environment.put("ROOT", ROOT.toString());
        environment.put("JAR", ROOT.resolve("cli/target/rook.jar").toString());
        Process process = builder.redirectError(err.toFile()).start();
        process.getOutputStream().close();
        // A pipe, as in a shell. It is read by another thread, since a child that is left behind would keep it open.
        FutureTask<byte[]> out = new FutureTask<>(process.getInputStream()::readAllBytes);
        Thread reader = new Thread(out);
        reader.setDaemon(true);
        reader.start();
        try {
            byte[] printed = out.get(MAX_SCRIPT_MINUTES, TimeUnit.MINUTES);
            assertThat(process.waitFor(1, TimeUnit.MINUTES))
                    .as("the script ended")
                    .isTrue();
            return new Result(process.exitValue(), new String(printed, UTF_8), Files.readString(err));
        } catch (ExecutionException | TimeoutException e) {
            throw new AssertionError("the script did not finish:\n" + script + "\n" + Files.readString(err), e);
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
