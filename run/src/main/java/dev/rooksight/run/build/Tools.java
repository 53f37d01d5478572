package dev.rooksight.run.build;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.process.Programs;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Resources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds and runs what a build needs: programs on PATH, and the drivers in the jar. */
public final class Tools {
    private static final Map<List<String>, String> ANSWERS = new ConcurrentHashMap<>();

    private Tools() {}

    /** The first of these programs that is installed, which the workspace may then run. */
    public static String find(Language language, List<String> names, Workspace workspace) {
        String program = Programs.find(names).orElseThrow(() -> language.notInstalled(names.get(0)));
        workspace.allowProgram(Path.of(program));
        return program;
    }

    /**
     * The first of these that runs. A new Mac or Windows has a python3 that only says where to get one.
     *
     * @param query arguments that make it print its real path. What is on PATH may be a version manager's script,
     *     which is slow to start, and which a sandbox could not run without the user's own settings
     */
    public static String findInterpreter(Language language, List<String> names, Workspace workspace, String... query)
            throws IOException {
        CheckAbortedException firstFailure = null;
        for (String name : names) {
            String found = Programs.find(List.of(name)).orElse(null);
            try {
                if (found != null) {
                    List<String> command =
                            Stream.concat(Stream.of(found), Stream.of(query)).toList();
                    return find(language, List.of(askOnce(language, command), found), workspace);
                }
            } catch (CheckAbortedException broken) {
                firstFailure = Objects.requireNonNullElse(firstFailure, broken);
            }
        }
        throw firstFailure == null ? language.notInstalled(names.get(0)) : firstFailure;
    }

    /** As {@link #ask}, for one line that will not change. */
    public static String askOnce(Language language, List<String> command) throws IOException {
        String answer = ANSWERS.get(command);
        if (answer == null) {
            answer = ask(language, command, Map.of(), 1).get(0);
            ANSWERS.put(command, answer);
        }
        return answer;
    }

    /**
     * What a toolchain prints about itself: that many last lines, or with 0 all. It throws if the toolchain does not run.
     * This is outside any sandbox, so give it no solution.
     */
    public static List<String> ask(Language language, List<String> command, Map<String, String> variables, int lines)
            throws IOException {
        Workspace.Result result;
        try (Workspace open = new Workspace(null)) {
            result = open.run(command, variables, Limits.BUILD).orElse(new Workspace.Result(1, ""));
        } catch (CheckAbortedException cannotStart) {
            throw language.broken(command.get(0), "");
        }
        List<String> printed = result.printed().lines().toList();
        if (result.code() != 0 || printed.size() < lines) {
            throw language.broken(command.get(0), result.printed());
        }
        return printed.subList(lines == 0 ? 0 : printed.size() - lines, printed.size());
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

    /** Copies files that are beside a class in the jar into the workspace, and gives the first. */
    public static Path unpack(Class<?> beside, Workspace workspace, String... names) throws IOException {
        for (String name : names) {
            workspace.write(name, Resources.bytes(beside, name));
        }
        return workspace.file(names[0]);
    }
}
