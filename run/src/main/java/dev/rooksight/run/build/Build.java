package dev.rooksight.run.build;

import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.WorkLimit;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A compiler's command and files, which a language changes in answer to the errors until they compile. */
public final class Build {
    /** The name that the last step is to give the program. */
    public static final String EXECUTABLE = "solution.exe";

    public interface Fix {
        void apply() throws IOException;
    }

    public final Workspace workspace;
    public final List<String> command = new ArrayList<>();
    public final Map<String, String> variables = new HashMap<>();

    /** By their names in the workspace. */
    public final Map<String, Code> files = new HashMap<>();

    private final String ownFile;
    private final Pattern errorForm;
    private Workspace.Result result = new Workspace.Result(0, "");

    /** The name is that of the solution's file in the workspace, and the form is as for {@link CompilerLog#parse}. */
    public Build(Workspace workspace, String ownFile, Pattern errorForm) {
        this.workspace = workspace;
        this.ownFile = ownFile;
        this.errorForm = errorForm;
    }

    public String path(String name) {
        return workspace.file(name).toString();
    }

    public void write(Path file, String text) throws IOException {
        workspace.write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Empty if the error is in a file that is not of this build. */
    public Code fileOf(Diagnostic error) {
        return files.getOrDefault(fileName(error), new Code(""));
    }

    public void edit(Diagnostic error, UnaryOperator<Code> change) {
        files.computeIfPresent(fileName(error), (name, code) -> change.apply(code));
    }

    public void compile() throws IOException {
        for (Map.Entry<String, Code> file : files.entrySet()) {
            write(workspace.file(file.getKey()), file.getValue().text());
        }
        result = Tools.build(workspace, command, variables);
    }

    /** Applies the fix and compiles again, for as long as the build fails and the fix changes something. */
    public void retry(int maxRounds, Fix fix) throws IOException {
        for (int round = 0; failed() && round < maxRounds; round++) {
            List<?> before = List.of(List.copyOf(command), Map.copyOf(files));
            fix.apply();
            if (before.equals(List.of(command, files))) {
                return;
            }
            compile();
        }
    }

    /** Leaves out the versions whose lines the log names, in an error or in what led to one. */
    public void dropFailing(CandidateFile candidates) {
        Code code = Objects.requireNonNull(files.get(ownFile));
        files.put(ownFile, new Code(candidates.without(code.text(), linesInLog()), code.notCode()));
    }

    /**
     * The lines of the solution's file that the log blames. A note blames a line only if a macro or a template is used there.
     * Other notes point at sound code, such as a name that may have been meant.
     */
    public List<Integer> linesInLog() {
        String noOtherNote = "(?!(?::\\d+)?: note: (?!in expansion of|in instantiation of|.*requested here))";
        return Pattern.compile(Pattern.quote(ownFile.replaceAll(".*/", "")) + ":(\\d{1,9}+)" + noOtherNote)
                .matcher(log())
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .toList();
    }

    /** Once, if the log has this complaint. */
    public void retryOn(Pattern complaint, Fix fix) throws IOException {
        retry(logHas(complaint) ? 1 : 0, fix);
    }

    /** Runs a later step, such as a linker, unless an earlier one failed. */
    public void then(List<String> step) throws IOException {
        result = failed() ? result : Tools.build(workspace, step, variables);
    }

    public boolean failed() {
        return result.code() != 0;
    }

    /** What the last step printed. */
    public String log() {
        return result.printed();
    }

    public boolean logHas(Pattern complaint) {
        return WorkLimit.matcher(complaint, log()).find();
    }

    public List<Diagnostic> errors() {
        return CompilerLog.parse(log(), errorForm, this::isOwnFile);
    }

    /** Those about the solution's own lines. */
    public List<Diagnostic> warnings(Pattern form, Comparator<Diagnostic> order) {
        return CompilerLog.parse(log(), form, this::isOwnFile).stream()
                .filter(Diagnostic::isOwn)
                .sorted(order)
                .toList();
    }

    public Program program(List<Diagnostic> warnings, @Nullable Choice chosen) {
        return new Program(List.of(path(EXECUTABLE)), warnings, chosen);
    }

    private String fileName(Diagnostic error) {
        String name = CompilerLog.placeOf(error).file();
        return error.isOwn()
                ? ownFile
                : files.keySet().stream()
                        .filter(path -> path.endsWith("/" + name))
                        .findFirst()
                        .orElse(name);
    }

    private boolean isOwnFile(String path) {
        String slashed = "/" + path.replace('\\', '/');
        return slashed.endsWith("/" + ownFile) && !slashed.contains("/rook-helpers/");
    }
}
