package dev.rooksight.run.language.js;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.run.build.CompilerLog;
import dev.rooksight.run.build.Tools;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.source.WorkLimit;
import dev.rooksight.run.syntax.Syntax;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Compiled by the tsc command, the one interface that all its versions have, and then run as JavaScript. */
public final class TypeScript extends JavaScript {
    /** As on the puzzle's site, it is not strict. No other configuration and no package's types are read. */
    private static final String CONFIGURATION = """
            {"files": [%s], "include": [%s], "compilerOptions": {"rootDir": %s, "outDir": "%s", "sourceMap": %5$s, "inlineSources": %5$s,
             "target": "es2022", "lib": ["esnext"], "types": [], "skipLibCheck": true, "strict": false,
             "module": "commonjs", "moduleDetection": "force", "esModuleInterop": true, "allowJs": true,
             "resolveJsonModule": true}}
            """;

    private static final Pattern VERSION = Pattern.compile("\\btyped/(\\d+)/");
    private static final Pattern ERROR = Pattern.compile("(?m)^(\\S.*?)\\((\\d+),(\\d+)\\): error (TS\\d+: .*)");

    /**
     * Errors that are no fault of the file's: a package or its types are absent, it uses what only a module may or
     * what only the runtime defines, or the compiler is older than the site's.
     */
    private static final Pattern EXCUSED = Pattern.compile(
            "TS(2307|2792|2882|2688|2732|2691|5097|2578|1343|1378|1432|1309|1470|1202|1203|258[0-4]|259[1-3]|286[78]):"
                    + "|Cannot find (name|namespace) '(_|__dirname|__filename|exports|global|NodeJS|Deno|Bun|assert"
                    + "|expect|jest|(before|after)(Each|All)|performance|structuredClone|(set|clear)(Timeout|Interval))'"
                    + "|Property '(findLast|findLastIndex|toReversed|toSorted|toSpliced|with)' does not|type 'ImportMeta'");

    private static final Syntax SYNTAX = syntaxWith(JavaScriptKeywords.TYPESCRIPT);

    public TypeScript() {
        super(
                "TypeScript",
                List.of(".ts", ".mts", ".cts"),
                "'apt install nodejs node-typescript', or with Node.js 'npm install -g typescript'",
                new Literal("const %2$s: %1$s = %3$s;", TYPES::of, "[]", '"'),
                new Starter("solution.ts", "//", JavaScriptKeywords.RESERVED, TypeScript::starterCode));
    }

    private static String starterCode(Signature signature) {
        return """
                function %s(%s): %s {
                    // Write your solution here.
                    return %s;
                }
                """.formatted(
                        signature.method(),
                        TYPES.parametersOf(signature, "%2$s: %1$s"),
                        TYPES.resultOf(signature),
                        Starter.placeholder(signature.result(), "[]"));
    }

    @Override
    public Syntax syntax() {
        return SYNTAX;
    }

    @Override
    public boolean mayImport(String fileName) {
        return super.mayImport(fileName) || new JavaScript().mayImport(fileName);
    }

    @Override
    public Program build(Source source, Signature signature, Workspace workspace) throws IOException {
        String name = String.valueOf(source.file().getFileName());
        if (extensions().stream().noneMatch(name::endsWith)) {
            return build(inLowerCase(source, workspace), signature, workspace);
        }
        String node = node(workspace);
        allowPackages(source, workspace);
        Path file = source.file().toAbsolutePath().normalize();
        Path root = Objects.requireNonNull(file.getRoot());
        // An older compiler does not follow an import that ends in .ts.
        String helpers =
                HelperFiles.with(file, this).stream().map(TypeScript::quote).collect(Collectors.joining(","));
        String log = compile(CONFIGURATION.formatted(quote(file), helpers, quote(root), "out", true), workspace);
        String home = workspace.home().toRealPath().relativize(file).toString();
        List<Diagnostic> errors = CompilerLog.parse(log, ERROR, home.replace('\\', '/')::equals).stream()
                .filter(error -> !EXCUSED.matcher(error.words()).find())
                .toList();
        UnaryOperator<Path> output = each -> workspace
                .file("out")
                .resolve(root.relativize(each.normalize()).toString().replaceAll("ts$", "js"));
        Path compiled = output.apply(file);
        if (!errors.isEmpty() || !Files.exists(compiled)) {
            throw CompilerLog.failure(errors, log, List.of());
        }
        HelperFiles.writeList(source, this, workspace, output);
        return program(node, compiled, compiled, signature, workspace);
    }

    /** The compiler knows an extension only in lower case, so it gets copies of the solution and its helpers. */
    private Source inLowerCase(Source source, Workspace workspace) throws IOException {
        String extension = source.file().toString().replaceAll("(?s).*\\.", ".").toLowerCase(Locale.ROOT);
        Path copy = workspace.file("renamed/rook-solution" + extension);
        List<Source> files = new ArrayList<>(List.of(source));
        HelperFiles.readable(source, this, workspace).forEach(helper -> files.add(Source.read(helper)));
        Candidates.write(files, workspace, copy, UnaryOperator.identity());
        return new Source(copy, source.text());
    }

    /** The compiler writes a file whatever its errors, so those that have any are removed afterwards. */
    @Override
    public Program buildCandidates(Candidates candidates, Workspace workspace) throws IOException {
        writeVersions(candidates, workspace, "typed", ".ts");
        Path step =
                workspace.write("step.d.ts", "declare function rookStep(): boolean;".getBytes(StandardCharsets.UTF_8));
        String log =
                compile(CONFIGURATION.formatted(quote(step), "\"typed\"", "\"typed\"", "versions", false), workspace);
        for (MatchResult error : WorkLimit.matcher(ERROR, log).results().toList()) {
            Matcher version = VERSION.matcher(error.group(1));
            if (version.find() && !EXCUSED.matcher(error.group(4)).find()) {
                Files.deleteIfExists(workspace.file("versions/" + version.group(1) + "/rook-solution.js"));
            }
        }
        return dispatcher(candidates, workspace);
    }

    @Override
    public int maxCandidates() {
        return 900;
    }

    /** Returns what the compiler printed. */
    private String compile(String configuration, Workspace workspace) throws IOException {
        String tsc = Tools.find(this, List.of("tsc"), workspace);
        Path project = workspace.write("tsconfig.json", configuration.getBytes(StandardCharsets.UTF_8));
        // Or else one in a folder above could make modules of what is compiled.
        workspace.write("package.json", "{}".getBytes(StandardCharsets.UTF_8));
        Workspace.Result result =
                Tools.build(workspace, List.of(tsc, "--pretty", "false", "-p", project.toString()), Map.of());
        if (result.code() != 0 && !result.printed().contains("error TS")) {
            // It is slow to start, so only now is it asked whether it runs at all.
            Tools.ask(this, List.of(tsc, "--version"), Map.of(), 1);
        }
        return result.printed();
    }

    private static String quote(Path path) {
        return '"' + path.toString().replaceAll("[\\\\\"]", "\\\\$0") + '"';
    }
}
