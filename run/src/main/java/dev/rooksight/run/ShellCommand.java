package dev.rooksight.run;

import dev.rooksight.run.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's command line, ready for the shell. Its file comes through the environment, so that a name is never
 * read as shell code.
 */
record ShellCommand(List<String> command, Path folder, String file) {
    private static final int MAX_LINKS = 10_000;

    /** An escape, a quoted stretch, or one of the two things that are rewritten. */
    private static final Pattern TOKEN =
            Pattern.compile("\\\\.|'[^']*'|\"(?:\\\\.|[^\"\\\\])*+\"|\\{}|(?<=^|[\\s<=])\\.\\./");

    /** The file, if any, goes where the command has {}, or else at its end. */
    static ShellCommand prepare(String command, @Nullable Path file, Workspace workspace) throws IOException {
        String line = file == null || command.contains("{}") ? command : command + " {}";
        String name = file == null ? "" : file.toAbsolutePath().toString();
        Path here = Path.of("").toAbsolutePath();
        if (Workspace.WINDOWS) {
            // It has no sh, and links need a privilege, so the command runs where it was typed.
            String filled = file == null ? line : line.replaceAll("\"?\\{}\"?", "\"%ROOK_FILE%\"");
            return new ShellCommand(List.of("cmd", "/d", "/s", "/c", '"' + filled + '"'), here, name);
        }
        // It runs in the temporary folder, yet its relative paths must work.
        try (Stream<Path> entries = Files.list(here)) {
            for (Path entry : entries.limit(MAX_LINKS).toList()) {
                Files.createSymbolicLink(workspace.home().resolve(entry.getFileName()), entry);
            }
        }
        String filled =
                TOKEN.matcher(line).replaceAll(token -> Matcher.quoteReplacement(fill(token.group(), file != null)));
        return new ShellCommand(List.of("/bin/sh", "-c", filled, "sh", here.toString()), workspace.home(), name);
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
