package dev.rooksight.run.command;

import dev.rooksight.run.language.OwnFileFinder;
import dev.rooksight.run.process.Programs;
import dev.rooksight.run.process.Workspace;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's command line, ready for the shell. Its file comes through the environment, so that a name is never
 * read as shell code.
 */
public record ShellCommand(List<String> command, Path folder, String file) {
    private static final int MAX_LINKS = 10_000;

    /** An escape, a quoted stretch, or one of the two things that are rewritten. */
    private static final Pattern TOKEN =
            Pattern.compile("\\\\.|'[^']*'|\"(?:\\\\.|[^\"\\\\])*+\"|\\{}|(?<=^|[\\s<=])\\.\\./");

    private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|[^\\s;|&<>()'\"]+");

    /** The file, if any, goes where the command has {}, or else at its end. */
    public static ShellCommand prepare(String command, @Nullable Path file, Set<Path> withheld, Workspace workspace)
            throws IOException {
        String line = file == null || command.contains("{}") ? command : command + " {}";
        String name = file == null ? "" : file.toAbsolutePath().toString();
        Path here = Path.of("").toAbsolutePath();
        if (Workspace.WINDOWS) {
            // It has no sh, and links need a privilege, so the command runs where it was typed.
            String filled = file == null ? line : line.replaceAll("\"?\\{}\"?", "\"%ROOK_FILE%\"");
            return new ShellCommand(List.of("cmd", "/d", "/s", "/c", '"' + filled + '"'), here, name);
        }
        if (workspace.isSandboxed()) {
            words(command)
                    .forEach(word -> Programs.find(List.of(word)).map(Path::of).ifPresent(workspace::allowProgram));
            namedFiles(command).forEach(workspace::allowReading);
            if (file != null) {
                name = workspace
                        .give(OwnFileFinder.find(file).without(withheld))
                        .solution()
                        .toString();
            }
        } else {
            // It runs in the temporary folder, yet its relative paths must work.
            try (Stream<Path> entries = Files.list(here)) {
                for (Path entry : entries.limit(MAX_LINKS).toList()) {
                    Files.createSymbolicLink(workspace.home().resolve(entry.getFileName()), entry);
                }
            }
        }
        String filled =
                TOKEN.matcher(line).replaceAll(token -> Matcher.quoteReplacement(fill(token.group(), file != null)));
        Path folder = workspace.isSandboxed() ? here : workspace.home();
        return new ShellCommand(List.of("/bin/sh", "-c", filled, "sh", here.toString()), folder, name);
    }

    /** The files that a command's words name, such as its script. */
    public static List<Path> namedFiles(String command) {
        return words(command)
                .map(File::new)
                .filter(File::isFile)
                .map(File::toPath)
                .toList();
    }

    private static Stream<String> words(String command) {
        return WORD.matcher(command).results().map(word -> word.group().replaceAll("^['\"]|['\"]$", ""));
    }

    private static String fill(String token, boolean hasFile) {
        if (token.equals("../")) {
            return "\"$1\"/../";
        }
        String file = switch (token.charAt(0)) {
            case '"' -> "${ROOK_FILE}";
            case '\'' -> "'\"$ROOK_FILE\"'";
            default -> "\"$ROOK_FILE\"";
        };
        return hasFile ? token.replace("{}", file) : token;
    }

    ProcessBuilder builder() {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("ROOK_FILE", file);
        return builder;
    }
}
