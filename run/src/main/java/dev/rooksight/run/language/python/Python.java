package dev.rooksight.run.language.python;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.run.build.Tools;
import dev.rooksight.run.driver.CandidateRunner;
import dev.rooksight.run.driver.Mode;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.language.AbstractLanguage;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.language.TypeNames;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.source.WorkLimit;
import dev.rooksight.run.syntax.Syntax;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

public final class Python extends AbstractLanguage {
    /**
     * What the loader could not take, in a notebook's cell that may matter: {@code %%time}, {@code %load}, {@code !pip},
     * {@code files = !ls}, {@code len?} and a late {@code __future__}. A line may go on with % or !=.
     */
    private static final Pattern MAGIC = Pattern.compile("(?m)^([ \t]*)(?:%%(?:time|capture|prun|writefile|file).*"
            + "|(?:\\w+ *= *)?(?:%[A-Za-z]|![^=\n]).*|\\?.*|[\\w.]+\\?+|from __future__ .*)$");

    private static final Pattern NOT_CODE = Pattern.compile(
            "#[^\n]*+|(?:\\b[rRbBfFuU]{1,2})?(?:(\"\"\"|''')(?:\\\\.|[^\\\\\"']++|(?!\\1)[\"'])*+\\1|\"(?:\\\\.|[^\"\\\\\n]++)*+\"|'(?:\\\\.|[^'\\\\\n]++)*+')",
            Pattern.DOTALL);
    private static final Syntax SYNTAX =
            new Syntax(Syntax.Style.INDENTATION, NOT_CODE, PythonKeywords.ALL, "len(%s)", "%s[::-1]");

    private static final String USER_PACKAGES =
            "import site; print(site.ENABLE_USER_SITE and site.getusersitepackages())";

    private static final Pattern WHILE = Pattern.compile("(?m)^([ \t]*while\\b)(?!.*:=)");

    /** A loop over a list or an iterator, which may grow or never end. */
    private static final Pattern FOR = Pattern.compile(
            "(?m)^([ \t]*for (?>.+? in ))(?!range|enumerate|zip|[\\[(])([^#,\n]+|\\w+\\(.*\\)):[ \t]*$");

    /** A loop over a range always ends, but one inside an endless loop may grow. It is counted all at once. */
    private static final Pattern FOR_RANGE =
            Pattern.compile("(?m)^([ \t]*for (?>.+? in ))(range\\([^#\n]*\\)):[ \t]*$");

    public Python() {
        super(
                "Python",
                List.of(".py", ".py3"),
                "'apt install python3' or 'brew install python'",
                new Literal("%2$s = %3$s", Type::toString, "[]", '"', Python::capitalized),
                new Starter("solution.py", "#", PythonKeywords.RESERVED, Python::starterCode));
    }

    private static String starterCode(Signature signature) {
        TypeNames types = new TypeNames("int", "float", "bool", "str", "str", "list[%s]");
        String answer = capitalized(signature.result(), Starter.placeholder(signature.result(), "[]"));
        return """
                class Solution:
                    def %s(self, %s) -> %s:
                        # Write your solution here.
                        return %s
                """.formatted(
                signature.method(), types.parametersOf(signature, "%2$s: %1$s"), types.resultOf(signature), answer);
    }

    private static String capitalized(Type type, String value) {
        return type.element() == Type.Element.BOOLEAN
                ? value.replace("true", "True").replace("false", "False")
                : value;
    }

    @Override
    public Stream<MatchResult> definitions(String text, String method) {
        String name = Source.anyCase(method);
        return new Code(text, NOT_CODE).find(Pattern.compile("(?m)^[ \t]*(def\\s+" + name + "\\b|" + name + "\\s*=)"));
    }

    @Override
    public Program build(Source source, Signature signature, Workspace workspace) throws IOException {
        List<String> names =
                Workspace.WINDOWS ? List.of("py", "python", "python3") : List.of("python3", "python", "py");
        String python = Tools.findInterpreter(this, names, workspace, "-c", "import sys; print(sys.executable)");
        if (workspace.isSandboxed()) {
            allowUserPackages(python, workspace);
        }
        Path driver = Tools.unpack(
                Python.class,
                workspace,
                "driver.py",
                "rook_loader.py",
                "rook_values.py",
                "rook_tracer.py",
                "rook_stepper.py");
        HelperFiles.writeList(source, this, workspace, UnaryOperator.identity());
        Path text = workspace.write("solution.txt", source.text().getBytes(StandardCharsets.UTF_8));
        String file = source.file().toAbsolutePath().toString();
        return new Program(
                List.of(python, "-B", "-X", "utf8", driver.toString(), text.toString(), file, signature.method()),
                List.of(),
                null);
    }

    /** Those of {@code pip install --user}, which Python finds from the home folder that a sandbox replaces. */
    private void allowUserPackages(String python, Workspace workspace) throws IOException {
        Path packages = Path.of(Tools.askOnce(this, List.of(python, "-c", USER_PACKAGES)));
        if (packages.isAbsolute() && Files.isDirectory(packages)) {
            workspace.allowReading(packages);
            workspace.setVariable("PYTHONPATH", packages.toString());
        }
    }

    /** The folder that holds its outermost package, if it stands in one. */
    @Override
    public Path root(Source source) {
        int packages = 0;
        while (packages < source.folder().getNameCount()
                && Files.exists(source.folderAbove(packages).resolve("__init__.py"))) {
            packages++;
        }
        return source.folderAbove(packages);
    }

    @Override
    public Syntax syntax() {
        return SYNTAX;
    }

    @Override
    public List<Operator> traps() {
        return PythonTraps.ALL;
    }

    /** Each version has a folder, and is loaded when it is first asked. Only a few loops can hang, so fewer steps will do. */
    @Override
    public Program buildCandidates(Candidates candidates, Workspace workspace) throws IOException {
        for (int version = 0; version < candidates.versions().size(); version++) {
            Candidates.write(
                    candidates.versions().get(version),
                    workspace,
                    workspace.file("versions/" + version + "/solution.txt"),
                    Python::countSteps);
        }
        Tools.unpack(Python.class, workspace, "rook_candidates.py");
        String text = "from rook_candidates import dispatcher\n%s = dispatcher(__file__, '%s', %d)\n"
                .formatted(CandidateRunner.METHOD, candidates.method(), candidates.maxSteps() / 10);
        return build(
                new Source(workspace.file("versions/all.py"), text),
                candidates.signature().named(CandidateRunner.METHOD),
                workspace);
    }

    /** A string may hold a line that looks like a loop. */
    static String countSteps(String text) {
        String counted = inCode(inCode(text, WHILE, "$1 rook_step() or "), FOR, "$1rook_steps($2):");
        return inCode(counted, FOR_RANGE, "$1rook_range($2):");
    }

    private static String inCode(String text, Pattern loop, String replacement) {
        String bare = new Code(text, NOT_CODE).bare();
        return loop.matcher(text)
                .replaceAll(found -> bare.substring(found.start(), found.end(1)).isBlank() ? "$0" : replacement);
    }

    @Override
    public String joinCells(List<String> cells) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < cells.size(); index++) {
            // By this line the loader tells the cells apart.
            text.append("# Notebook cell " + (index + 1) + "\n");
            text.append(WorkLimit.matcher(MAGIC, unindented(cells.get(index))).replaceAll("$1pass"));
        }
        return text.toString();
    }

    /** Jupyter takes the indentation of a cell's first line off every line that has it. */
    private static String unindented(String cell) {
        String first = cell.lines().dropWhile(String::isBlank).findFirst().orElse("");
        return cell.replaceAll("(?m)^" + first.substring(0, first.indexOf(first.strip())), "");
    }

    @Override
    public Tracing tracing() {
        return Tracing.STEPS;
    }

    @Override
    public Optional<Pattern> unknownNamePattern() {
        return Optional.of(Pattern.compile(
                "(?U)(?<=name ')\\w+(?=' is not defined)|(?<=has no attribute '|local variable ')\\w+"));
    }

    @Override
    public boolean isBadIndex(String crash) {
        return crash.contains("IndexError");
    }

    @Override
    public void setEnvironment(Map<String, String> environment, Mode mode) {
        environment.put("PYTHONHASHSEED", "0");
    }

    @Override
    public boolean hasNegativeIndexes() {
        return true;
    }
}
