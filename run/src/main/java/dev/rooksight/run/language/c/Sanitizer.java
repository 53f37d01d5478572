package dev.rooksight.run.language.c;

import dev.rooksight.run.build.Tools;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds out, once for each language, whether the address sanitizer works. On some kernels and Macs it hangs before main. */
final class Sanitizer {
    static final List<String> OPTIONS = List.of(
            "-fsanitize=address,bounds,return",
            "-fno-sanitize-recover=all",
            "-fsanitize-recover=address",
            "-DROOK_TRACER");

    /** At a random address, older sanitizers fail to start now and then. */
    static final String FIXED_ADDRESS = "-no-pie";

    private static final Map<String, Boolean> WORKS = new HashMap<>();

    private Sanitizer() {}

    /** It tries an empty program, so that no solution can be the cause. It throws if the compiler does not run at all. */
    static synchronized boolean works(CFamily language, List<String> compiler, Workspace workspace) throws IOException {
        Boolean works = WORKS.get(language.name());
        if (works == null) {
            works = emptyProgramRuns(language, compiler, workspace);
            WORKS.put(language.name(), works);
        }
        return works;
    }

    private static boolean emptyProgramRuns(CFamily language, List<String> compiler, Workspace workspace)
            throws IOException {
        byte[] text = "int main(void) { return 0; }\n".getBytes(StandardCharsets.UTF_8);
        String source =
                workspace.write("empty" + language.extensions().get(0), text).toString();
        String program = workspace.file("empty.exe").toString();
        // An older compiler may not know the standard, and the build itself deals with that.
        List<String> plain = Stream.concat(
                        compiler.stream().filter(word -> !word.startsWith("-std=")),
                        Stream.of(source, FIXED_ADDRESS, "-o", program))
                .toList();
        List<String> sanitized = Stream.concat(plain.stream(), OPTIONS.stream()).toList();
        if (Tools.build(workspace, sanitized, Map.of()).code() == 0) {
            return workspace
                    .run(List.of(program), Map.of("ASAN_OPTIONS", "detect_leaks=0"), Limits.START)
                    .filter(result -> result.code() == 0)
                    .isPresent();
        }
        Workspace.Result result = Tools.build(workspace, plain, Map.of());
        if (result.code() != 0) {
            throw language.broken(compiler.get(0), result.printed());
        }
        return false;
    }
}
