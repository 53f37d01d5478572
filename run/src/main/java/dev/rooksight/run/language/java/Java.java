package dev.rooksight.run.language.java;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.run.driver.CandidateRunner;
import dev.rooksight.run.driver.Mode;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.language.AbstractLanguage;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.language.TypeNames;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.Syntax;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public final class Java extends AbstractLanguage {
    private static final String JAR = "solution.jar";

    private static final Syntax SYNTAX =
            new Syntax(Syntax.Style.SEMICOLONS, Code.LIKE_C, JavaKeywords.ALL, "%s.length", "");

    public Java() {
        super(
                "Java",
                List.of(".java"),
                "'apt install default-jdk' or 'brew install openjdk'",
                Literal.JAVA,
                new Starter("Solution.java", "//", JavaKeywords.RESERVED, Java::starterCode));
    }

    private static String starterCode(Signature signature) {
        TypeNames types = new TypeNames("int", "double", "boolean", "char", "String", "%s[]");
        String answer = Starter.placeholder(signature.result(), "new " + signature.result() + " {}");
        return """
                class Solution {
                    public %s %s(%s) {
                        // Write your solution here.
                        return %s;
                    }
                }
                """.formatted(
                        types.resultOf(signature), signature.method(), types.parametersOf(signature, "%s %s"), answer);
    }

    @Override
    public Stream<MatchResult> definitions(String text, String method) {
        return new Code(text).definitionsWithType(method);
    }

    /** A class of its own package needs no import: any name that it does not declare may be one. */
    @Override
    public String imports(String text) {
        List<String> own = new JavaSource("", text).types();
        return Stream.of(new Code(text).bare().split("(?U)[^\\w$]+"))
                .filter(word -> !own.contains(word))
                .collect(Collectors.joining(" "));
    }

    /** The top of its tree of packages, if it stands in one. */
    @Override
    public Path root(Source source) {
        String folders = JavaSource.complete(source.text(), "").packageName().replace('.', '/');
        boolean inTree = !folders.isEmpty() && source.folder().toUri().getPath().endsWith("/" + folders + "/");
        return source.folderAbove(inTree ? folders.split("/", -1).length : 0);
    }

    @Override
    public Program build(Source source, Signature signature, Workspace workspace) throws IOException {
        return workspace.isSandboxed()
                ? buildWithLimits(source, signature, workspace)
                : buildTrusted(source, signature, workspace);
    }

    @Override
    public Program buildWithLimits(Source source, Signature signature, Workspace workspace) throws IOException {
        String method = signature.method();
        Path jar = workspace.write(JAR, new byte[0]);
        return program(jar, method, JavaJar.buildApart(source, method, jar, workspace), workspace);
    }

    @Override
    public Syntax syntax() {
        return SYNTAX;
    }

    @Override
    public List<Operator> traps() {
        return JavaTraps.ALL;
    }

    /** In this process, even with a sandbox. Compiling runs none of its code. */
    @Override
    public Program buildTrusted(Source source, Signature signature, Workspace workspace) throws IOException {
        String method = signature.method();
        Path jar = workspace.write(JAR, new byte[0]);
        return program(jar, method, JavaJar.build(source, method, jar, false), workspace);
    }

    /** In this process too. */
    @Override
    public Program buildCandidates(Candidates candidates, Workspace workspace) throws IOException {
        Path jar = workspace.write(JAR, new byte[0]);
        JavaJar.write(JavaCandidates.compile(JavaJar.compiler(), candidates), List.of(JavaCandidates.DISPATCHER), jar);
        return program(jar, CandidateRunner.METHOD, List.of(), workspace);
    }

    private static Program program(Path jar, String method, List<Diagnostic> warnings, Workspace workspace) {
        List<String> command = jvm(workspace);
        command.addAll(List.of("-cp", jar.toString(), JavaDriver.class.getName(), method));
        return new Program(command, warnings, null);
    }

    /** The start of a command for a new JVM. */
    static List<String> jvm(Workspace workspace) {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        workspace.allowProgram(java);
        workspace.removeVariables(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return new ArrayList<>(List.of(
                java.toString(),
                "-Xmx256m",
                "-Xmn4m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-Dfile.encoding=UTF-8",
                "-Djava.io.tmpdir=" + workspace.home()));
    }

    /** The same command, on a jar whose reads, and perhaps steps, are recorded. */
    @Override
    public List<String> tracingCommand(Program program, Mode mode, Workspace workspace) throws IOException {
        Path traced = workspace.write("traced.jar", new byte[0]);
        JavaJar.instrument(workspace.file(JAR), traced, mode.steps());
        String plain = workspace.file(JAR).toString();
        return program.command().stream()
                .map(word -> word.equals(plain) ? traced.toString() : word)
                .toList();
    }

    @Override
    public Tracing tracing() {
        return Tracing.STEPS;
    }

    @Override
    public Optional<Pattern> unknownNamePattern() {
        return Optional.of(Pattern.compile("(?U)(?<=symbol: {1,9}(variable|method|class) )\\w+"));
    }

    @Override
    public boolean isBadIndex(String crash) {
        return crash.contains("IndexOutOfBoundsException");
    }
}
