package dev.rooksight.run.language.go;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.run.driver.CrashLog;
import dev.rooksight.run.driver.Mode;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.language.AbstractLanguage;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.language.TypeNames;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.Syntax;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public final class Go extends AbstractLanguage {
    private static final TypeNames TYPES = new TypeNames("int", "float64", "bool", "byte", "string", "[]%s");
    private static final Pattern CAUSE = Pattern.compile("(?m)^(?:fatal error|panic): .*");
    private static final Pattern LINE = Pattern.compile("(?:\\bsolution\\.go|/rook-helpers/(.+?)):(\\d+)");

    public Go() {
        super(
                "Go",
                List.of(".go"),
                "'apt install golang-go' or 'brew install go'",
                new Literal(
                        "var %2$s %1$s%3$s",
                        type -> type.isArray() ? "= " + TYPES.of(type) : TYPES.of(type) + " = ", "{}", '\''),
                new Starter("solution.go", "//", GoKeywords.RESERVED, Go::starterCode));
    }

    private static String starterCode(Signature signature) {
        String answer = Starter.placeholder(signature.result(), "nil");
        return """
                func %s(%s) %s {
                \t// Write your solution here.
                \treturn %s
                }
                """.formatted(
                signature.method(), TYPES.parametersOf(signature, "%2$s %1$s"), TYPES.resultOf(signature), answer);
    }

    @Override
    public Stream<MatchResult> definitions(String text, String method) {
        return GoSource.headers(text, method);
    }

    /** A file of its own package needs no import: any name that it does not declare may be from one. */
    @Override
    public String imports(String text) {
        Set<String> own = GoSource.declared(text);
        return Stream.of(GoSource.inPackage(text).bare().split("(?U)\\W+"))
                .filter(word -> !own.contains(word))
                .collect(Collectors.joining(" "));
    }

    @Override
    public Set<String> importedAs(Path file) {
        boolean isHelper = mayImport(file.toString()) && !file.toString().endsWith("_test.go");
        return isHelper && Files.isRegularFile(file) ? GoSource.declared(Source.textOf(file)) : Set.of();
    }

    @Override
    public Program build(Source source, Signature signature, Workspace workspace) throws IOException {
        return new GoBuild(this, workspace)
                .solution(source, signature.method(), HelperFiles.readable(source, this, workspace));
    }

    @Override
    public Syntax syntax() {
        return GoSource.SYNTAX;
    }

    @Override
    public List<Operator> traps() {
        return GoTraps.ALL;
    }

    @Override
    public Program buildCandidates(Candidates candidates, Workspace workspace) throws IOException {
        return new GoBuild(this, workspace).candidates(GoSource.combine(candidates));
    }

    @Override
    public Optional<Pattern> unknownNamePattern() {
        return Optional.of(Pattern.compile("(?U)(?<=undefined: )\\w++(?!\\.)"));
    }

    @Override
    public boolean isBadIndex(String crash) {
        return crash.contains("out of range");
    }

    @Override
    public Tracing tracing() {
        return Tracing.NOTHING;
    }

    @Override
    public void setEnvironment(Map<String, String> environment, Mode mode) {
        environment.put("GOTRACEBACK", "single");
    }

    /** What the driver cannot recover from: a full stack, or a panic in another goroutine or before main. */
    @Override
    public Optional<Reply> crashIn(String printed) {
        return CrashLog.find(CAUSE, LINE, printed).map(this::crash);
    }
}
