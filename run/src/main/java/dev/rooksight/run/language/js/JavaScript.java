package dev.rooksight.run.language.js;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.run.build.StepCounting;
import dev.rooksight.run.build.Tools;
import dev.rooksight.run.driver.CandidateRunner;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.language.AbstractLanguage;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.language.TypeNames;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Resources;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.Syntax;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public class JavaScript extends AbstractLanguage {
    static final TypeNames TYPES = new TypeNames("number", "number", "boolean", "string", "string", "%s[]");

    /** TypeScript may give the result a type. */
    private static final String TYPE = "\\s*(:[\\w\\s|<>\\[\\]]+)?";

    /** Its placeholders may hold templates of their own, to this depth. */
    private static String template(int depth) {
        String inner = depth == 0 ? "" : "\\$\\{(?:[^`{}]++|\\{[^`{}]*+}|" + template(depth - 1) + ")*+}|";
        return "`(?:\\\\.|" + inner + "[^`\\\\$]++|\\$)*+`";
    }

    /** A slash starts a regular expression where no value precedes it. */
    private static final Pattern NOT_CODE = Pattern.compile(
            "//[^\n]*+|/\\*.*?(?:\\*/|\\z)|\\A#![^\n]*+|([\"'])(?:\\\\.|(?!\\1)[^\\\\\n])*+\\1|" + template(2)
                    + "|(?<=(?:[(,=:!&|]|=>|return) ?)/(?:\\\\.|[^/\\\\\n])++/[a-z]*+",
            Pattern.DOTALL);

    private static final Syntax SYNTAX = syntaxWith(JavaScriptKeywords.JAVASCRIPT);

    public JavaScript() {
        this(
                "JavaScript",
                List.of(".js", ".mjs", ".cjs"),
                "'apt install nodejs' or 'brew install node'",
                new Literal("const %2$s = %3$s;", TYPES::of, "[]", '"'),
                new Starter("solution.js", "//", JavaScriptKeywords.RESERVED, JavaScript::starterCode));
    }

    static Syntax syntaxWith(Set<String> keywords) {
        return new Syntax(Syntax.Style.OPTIONAL_SEMICOLONS, NOT_CODE, keywords, "%s.length", "%s.reverse()");
    }

    private static String starterCode(Signature signature) {
        String tags = signature.parameters().stream()
                .map(each -> " * @param {" + TYPES.of(each.type()) + "} " + each.name())
                .collect(Collectors.joining("\n"));
        return """
                /**
                %s
                 * @return {%s}
                 */
                var %s = function (%s) {
                    // Write your solution here.
                    return %s;
                };
                """.formatted(
                        tags,
                        TYPES.resultOf(signature),
                        signature.method(),
                        TYPES.parametersOf(signature, "%2$s"),
                        Starter.placeholder(signature.result(), "[]"));
    }

    JavaScript(String name, List<String> extensions, String installation, Literal literal, Starter starter) {
        super(name, extensions, installation, literal, starter);
    }

    @Override
    public Stream<MatchResult> definitions(String text, String method) {
        String name = Source.anyCase(method);
        // The loader also takes a function that is the module's only export.
        String assigned = "(\\b" + name + "\\s*(:[^;\n]*?=|[=:])|export default|module\\.exports\\s*=)\\s*"
                + "(async\\b|function\\b|(\\([^()]*\\)|\\w+)" + TYPE + "=>)";
        String declared = "function\\s+" + name + "\\b|\\b" + name + "\\s*\\([^()]*\\)" + TYPE + "\\{";
        return new Code(text).find(Pattern.compile(assigned + "|" + declared));
    }

    @Override
    public Program build(Source source, Signature signature, Workspace workspace) throws IOException {
        allowPackages(source, workspace);
        HelperFiles.writeList(source, this, workspace, UnaryOperator.identity());
        Path text = workspace.write("solution.txt", source.text().getBytes(StandardCharsets.UTF_8));
        return program(node(workspace), text, source.file().toAbsolutePath(), signature, workspace);
    }

    @Override
    public Syntax syntax() {
        return SYNTAX;
    }

    @Override
    public List<Operator> traps() {
        return JavaScriptTraps.ALL;
    }

    @Override
    public Program buildCandidates(Candidates candidates, Workspace workspace) throws IOException {
        writeVersions(candidates, workspace, "versions", ".js");
        return dispatcher(candidates, workspace);
    }

    /** Each version has a numbered folder. */
    static void writeVersions(Candidates candidates, Workspace workspace, String folder, String extension)
            throws IOException {
        for (int version = 0; version < candidates.versions().size(); version++) {
            Candidates.write(
                    candidates.versions().get(version),
                    workspace,
                    workspace.file(folder + "/" + version + "/rook-solution" + extension),
                    text -> StepCounting.inLoops(new Code(text, NOT_CODE), "rookStep()"));
        }
    }

    /** The program that loads each of the versions in the folder {@code versions} when it is first asked. */
    Program dispatcher(Candidates candidates, Workspace workspace) throws IOException {
        Tools.unpack(JavaScript.class, workspace, "candidates.cjs");
        workspace.write("helpers.txt", new byte[0]);
        String text = "var %s = require('./candidates.cjs').dispatcher('%s', %b, %d);"
                .formatted(
                        CandidateRunner.METHOD,
                        candidates.method(),
                        candidates.signature().isRenamed(),
                        candidates.maxSteps());
        Path file = workspace.write("all.txt", text.getBytes(StandardCharsets.UTF_8));
        return program(node(workspace), file, file, candidates.signature().named(CandidateRunner.METHOD), workspace);
    }

    /** Installed packages are too many to copy, so a sandbox reads them where Node looks for them. */
    static void allowPackages(Source source, Workspace workspace) {
        Stream.iterate(source.folder(), Objects::nonNull, Path::getParent)
                .map(above -> above.resolve("node_modules"))
                .filter(packages -> Files.isDirectory(packages, LinkOption.NOFOLLOW_LINKS))
                .forEach(workspace::allowReading);
    }

    String node(Workspace workspace) throws IOException {
        return Tools.findInterpreter(this, List.of("node", "nodejs"), workspace, "-p", "process.execPath");
    }

    /**
     * No file of the driver ends in .js, whose meaning a package.json in any folder above could change.
     *
     * @param file where the text's imports are found from
     */
    static Program program(String node, Path text, Path file, Signature signature, Workspace workspace)
            throws IOException {
        Path driver = Tools.unpack(
                JavaScript.class,
                workspace,
                "driver.cjs",
                "requests.cjs",
                "loader.cjs",
                "hooks.mjs",
                "places.cjs",
                "scan.cjs",
                "tracer.cjs",
                "stepper.cjs",
                "values.cjs");
        workspace.write(
                "lodash.cjs",
                Resources.bytes(JavaScript.class, "/META-INF/resources/webjars/lodash/4.17.21/lodash.min.js"));
        return new Program(
                List.of(
                        node,
                        "--max-old-space-size=512",
                        // A right solution may recurse over a whole grid. Windows gives a program too little stack for
                        // that.
                        "--stack-size="
                                + (Workspace.WINDOWS || signature.method().equals(CandidateRunner.METHOD) ? 900 : 6000),
                        "--no-warnings",
                        driver.toString(),
                        text.toString(),
                        file.toString(),
                        signature.method(),
                        String.valueOf(signature.isRenamed())),
                List.of(),
                null);
    }

    @Override
    public Tracing tracing() {
        return Tracing.STEPS;
    }

    @Override
    public Optional<Pattern> unknownNamePattern() {
        return Optional.of(Pattern.compile("(?U)\\b\\w+(?= is not (defined|a function))"));
    }

    @Override
    public boolean isBadIndex(String crash) {
        return crash.contains("of undefined") || crash.contains("undefined is not iterable");
    }

    @Override
    public Optional<Reply> crashIn(String printed) {
        return printed.contains("heap out of memory")
                ? Optional.of(Reply.of(Reply.Kind.CRASH, "it ran out of memory", null))
                : Optional.empty();
    }
}
