package dev.rooksight.run.language.java;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.threads.Threads;
import dev.rooksight.run.driver.DriverEvent;
import dev.rooksight.run.driver.Protocol;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * One compiler process for a whole class, since its start is most of its work. It is handed a file at a time,
 * reads no other, and runs none of their code. What may need other files, or is too much for it, is left to a compiler of its own.
 */
final class WarmCompiler {
    private static final int PATIENCE_MILLIS = 10_000;
    private static final String SOURCE = "solution.txt";
    private static final String METHOD = "method.txt";
    private static final String JAR = "solution.jar";
    private static final String MESSAGES = "messages.txt";

    /** It ends with this process, as any workspace does. */
    private static @Nullable WarmCompiler running;

    private final Workspace workspace;
    private @Nullable Process process;

    private WarmCompiler(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The compiler's warnings, if it made the jar. */
    static synchronized Optional<List<Diagnostic>> build(Source source, String method, Path jar, Workspace like)
            throws IOException {
        WarmCompiler compiler = running == null ? new WarmCompiler(like.another()) : running;
        running = null;
        compiler.workspace.write(SOURCE, source.text().getBytes(StandardCharsets.UTF_8));
        compiler.workspace.write(METHOD, method.getBytes(StandardCharsets.UTF_8));
        Future<Integer> answer = Threads.SHARED.submit(compiler::ask);
        if (!Threads.endsWithin(answer, PATIENCE_MILLIS) || Threads.result(answer) < 0) {
            compiler.workspace.close();
            return Optional.empty();
        }
        running = compiler;
        List<String> lines = Files.readAllLines(compiler.workspace.file(MESSAGES));
        if (lines.stream().map(Protocol::parse).anyMatch(DriverEvent.GaveUp.class::isInstance)) {
            return Optional.empty();
        }
        List<Diagnostic> warnings = JavaJar.fromLines(lines, method);
        Files.move(compiler.workspace.file(JAR), jar, StandardCopyOption.REPLACE_EXISTING);
        return Optional.of(warnings);
    }

    /** Negative if the compiler has died. */
    private int ask() {
        try {
            String folder = workspace.file("").toString();
            process =
                    process == null ? workspace.serve(JavaJar.command(workspace, WarmCompiler.class, folder)) : process;
            process.getOutputStream().write(0);
            process.getOutputStream().flush();
            return process.getInputStream().read();
        } catch (IOException | CheckAbortedException dead) {
            return -1;
        }
    }

    /** Takes its folder, and compiles once for each byte of input. Running out of memory ends it. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        while (System.in.read() >= 0) {
            String method = Files.readString(folder.resolve(METHOD));
            List<String> lines = JavaJar.buildToLines(folder.resolve(SOURCE), method, folder.resolve(JAR), true);
            Files.write(folder.resolve(MESSAGES), String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
            System.out.write(0);
            System.out.flush();
        }
    }
}
