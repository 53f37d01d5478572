package dev.rooksight.check;

import dev.rooksight.Board;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The languages that have a driver. */
enum Language {
    JAVA("Java", List.of(".java"), "char[][] board = {", '\'', "};"),
    PYTHON("Python 3", List.of(".py", ".py3"), "board = [", '"', "]"),
    JAVASCRIPT("Node.js", List.of(".js", ".mjs", ".cjs"), "const board = [", '"', "];"),
    CPP("C++", List.of(".cpp", ".cc", ".cxx", ".c++"), "vector<vector<char>> board = {", '\'', "};");

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> extensions;

    private final String opening;
    private final char quote;
    private final String closing;

    Language(String title, List<String> extensions, String opening, char quote, String closing) {
        this.title = title;
        this.extensions = extensions;
        this.opening = opening;
        this.quote = quote;
        this.closing = closing;
    }

    static Optional<Language> of(String fileName) {
        for (Language language : values()) {
            if (language.extensions.stream().anyMatch(fileName.toLowerCase(Locale.ROOT)::endsWith)) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    Program build(Source source, String method, Workspace workspace) throws IOException {
        List<String> command = switch (this) {
            case JAVA -> JavaBuild.build(source.text(), method, workspace);
            case CPP -> CppBuild.build(source, method, workspace);
            case PYTHON -> script(List.of("python3", "-B", "-X", "utf8"), source, method, workspace);
            case JAVASCRIPT -> script(List.of("node", "--max-old-space-size=512"), source, method, workspace);
        };
        return new Program(command, this);
    }

    private List<String> script(List<String> interpreter, Source source, String method, Workspace workspace)
            throws IOException {
        String driver = "driver" + extensions.get(0);
        byte[] solution = source.text().getBytes(StandardCharsets.UTF_8);
        List<String> command = new ArrayList<>(interpreter);
        command.add(workspace.write(driver, Workspace.resource(driver)).toString());
        command.add(workspace.write("solution" + extensions.get(0), solution).toString());
        command.add(source.folder());
        command.add(method);
        return command;
    }

    Abandoned missing(String program) {
        return Abandoned.unrunnable("Checking this file needs " + title + ", but " + program
                + " was not found. Install it, or put it on PATH.");
    }

    /** A statement to paste into a test. */
    String literal(Board board) {
        StringBuilder text = new StringBuilder(opening).append('\n');
        for (char[] row : board.toArray()) {
            text.append("    ").append(opening.charAt(opening.length() - 1));
            for (int column = 0; column < row.length; column++) {
                text.append(column == 0 ? "" : ",")
                        .append(quote)
                        .append(row[column])
                        .append(quote);
            }
            text.append(closing.charAt(0)).append(",\n");
        }
        return text.append(closing).toString();
    }
}
