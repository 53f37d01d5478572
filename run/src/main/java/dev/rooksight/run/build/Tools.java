package dev.rooksight.run.build;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.Programs;
import dev.rooksight.run.process.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds and runs what a build needs: programs on PATH, and the drivers in the jar. */
public final class Tools {
    private static final Map<String, String> REAL_PATHS = new ConcurrentHashMap<>();

    private Tools() {}

    /**
     * The first of these programs that is installed, which the workspace may then run.
     *
     * @param query arguments that make it print its real path. What is on PATH may be a version manager's script,
     *     which a sandbox could not run without the user's own settings
     */
    public static String find(Language language, List<String> names, Workspace workspace, String... query) {
        String found = Programs.find(names).orElseThrow(() -> language.notInstalled(names.get(0)));
        String program = workspace.isSandboxed() && query.length > 0
                ? REAL_PATHS.computeIfAbsent(found, unused -> realPath(found, query))
                : found;
        workspace.allowProgram(Path.of(program));
        return program;
    }

    private static String realPath(String program, String... query) {
        try (Workspace open = new Workspace(null)) {
            return open.run(Stream.concat(Stream.of(program), Stream.of(query)).toList(), Limits.START)
                    .flatMap(result -> result.printed().lines().reduce((earlier, last) -> last))
                    .filter(path -> new File(path).isFile())
                    .orElse(program);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a toolchain prints about itself: that many last lines, or with 0 all. It runs outside any sandbox, so give it no solution. */
    public static List<String> ask(List<String> command, Map<String, String> variables, int lines) throws IOException {
        try (Workspace open = new Workspace(null)) {
            Workspace.Result result = build(open, command, variables);
            List<String> printed = result.printed().lines().toList();
            if (result.code() != 0 || printed.size() < lines) {
                throw CheckAbortedException.unrunnable(command.get(0) + " does not work: " + String.join(" ", printed));
            }
            return printed.subList(lines == 0 ? 0 : printed.size() - lines, printed.size());
        }
    }

    /** Runs a compiler or a linker, within the limits of a build. */
    public static Workspace.Result build(Workspace workspace, List<String> command, Map<String, String> variables)
            throws IOException {
        return workspace
                .run(command, variables, Limits.BUILD)
                .orElseThrow(() -> CheckAbortedException.unrunnable("It did not compile in " + Limits.BUILD.toSeconds()
                        + " seconds and " + Limits.BUILD_MEMORY_MB + " MB of memory."));
    }

    /** From words such as {@code NAME=value}. */
    public static Map<String, String> variables(String words) {
        return Stream.of(words.split(" "))
                .map(word -> word.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    public static byte[] resource(Class<?> beside, String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        }
    }

    /** Copies files that are beside a class in the jar into the workspace, and gives the first. */
    public static Path unpack(Class<?> beside, Workspace workspace, String... names) throws IOException {
        for (String name : names) {
            workspace.write(name, resource(beside, name));
        }
        return workspace.file(names[0]);
    }
}
