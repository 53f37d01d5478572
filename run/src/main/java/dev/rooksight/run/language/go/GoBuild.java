package dev.rooksight.run.language.go;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Mismatch;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.run.build.Build;
import dev.rooksight.run.build.CandidateFile;
import dev.rooksight.run.build.CompilerLog;
import dev.rooksight.run.build.Tools;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * With Go's compiler and linker but not {@code go build}, so that no module is read and nothing is fetched. As on the
 * puzzle's site, imports may be missing or unused: the compiler's errors tell which, and which helpers are needed.
 */
final class GoBuild {
    private static final int MAX_ROUNDS = 10;
    private static final String OWN = "solution.go";
    private static final Map<String, String> SETTINGS = Tools.variables(
            "GOTOOLCHAIN=local GOPROXY=off GO111MODULE=off GOENV=off CGO_ENABLED=0 GOFLAGS= GOOS= GOARCH=");

    private static final Pattern ERROR = Pattern.compile("(?m)^(\\S.*?\\.go):(\\d+)(?::(\\d+))?: (.*)");
    private static final Pattern UNDEFINED =
            Pattern.compile("(?U)(?:undefined: (?=\\w+$)|\\.(?=\\w+ undefined \\())(\\w+)");
    private static final Pattern UNUSED_IMPORT = Pattern.compile("imported (?:as \\S+ )?(?:and|but) not used");
    /** Where a package that is used with no import may be. */
    private static final List<String> FOLDERS = List.of("", "math/", "container/", "unicode/", "encoding/", "sync/");

    /** min and max are built in from Go 1.21, and so on the site. */
    private static final String EXTREME = """
            func %s[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float64 |
                ~string](best T, rest ...T) T { for _, each := range rest { if each %s best { best = each } }; return best }
            """;

    private final Build build;
    private final String go;
    private final Path library;
    private final Path tools;
    private final Go language;
    private final String version;
    private final Set<String> imported = new TreeSet<>();

    GoBuild(Go language, Workspace workspace) throws IOException {
        this.language = language;
        go = Tools.find(language, List.of("go"), workspace);
        List<String> facts = Tools.ask(language, List.of(go, "env", "GOROOT", "GOTOOLDIR", "GOVERSION"), SETTINGS, 3);
        library = Path.of(facts.get(0), "src");
        tools = Path.of(facts.get(1));
        version = facts.get(2);
        workspace.allowReading(tools);
        build = new Build(workspace, OWN, ERROR);
        build.variables.putAll(SETTINGS);
        // Optimizing would leave a hang's loop with few of its lines.
        build.command.addAll(tool(tools.resolve("compile"), "solution.a", "-p", "solution", "-e", "-N", "-l"));
        for (String name : List.of("driver.go", "values.go")) {
            build.files.put(name, GoSource.of(Source.textOf(Tools.unpack(Go.class, workspace, name))));
        }
    }

    Program solution(Source source, String method, List<Path> filesBeside) throws IOException {
        add(OWN, source.text());
        List<String> definitions = GoSource.definitions(source.text(), method);
        if (!definitions.isEmpty()) {
            add("rook_call.go", "func RookMethod(int) interface{} { return " + definitions.get(0) + " }");
        }
        supply();
        build.compile();
        if (definitions.isEmpty()) {
            // A missing brace hides what follows it.
            List<Diagnostic> errors = errors().stream()
                    .filter(error -> error.words().startsWith("syntax"))
                    .toList();
            throw errors.isEmpty()
                    ? new CheckAbortedException(new Problem.NoMethod(method, List.of()))
                    : CompilerLog.failure(errors, "", List.of());
        }
        List<Path> helpers = new ArrayList<>(filesBeside);
        helpers.removeIf(
                file -> !GoSource.definitions(Source.textOf(file), method).isEmpty());
        build.retry(MAX_ROUNDS, () -> {
            fix(helpers);
            supply();
        });
        return link(Choice.among(definitions.size(), definitions.get(0), 0));
    }

    Program candidates(CandidateFile file) throws IOException {
        add(OWN, file.text());
        supply();
        build.compile();
        build.retry(MAX_ROUNDS + CandidateFile.MAX_ROUNDS, () -> {
            // What version 0 lacks, they all lack.
            if (file.isBroken(build.linesInLog())) {
                fix(new ArrayList<>());
                supply();
            } else {
                build.dropFailing(file);
            }
        });
        return link(null);
    }

    private Program link(@Nullable Choice chosen) throws IOException {
        build.then(tool(
                tools.resolve("compile"), "driver.a", "-p", "main", build.path("driver.go"), build.path("values.go")));
        build.then(tool(tools.resolve("link"), Build.EXECUTABLE, "-s", "-w", build.path("driver.a")));
        if (build.failed()) {
            imported.removeIf(path -> path.equals("solution") || isStandard(path));
            throw CompilerLog.failure(errors(), build.log(), mismatches(build.log(), imported, version));
        }
        return build.program(List.of(), chosen);
    }

    private List<Diagnostic> errors() {
        return build.errors().stream()
                .map(error -> GoSource.asWritten(error, build.fileOf(error)))
                .toList();
    }

    private void add(String name, String text) {
        build.files.put(name, GoSource.inPackage(text));
        build.command.add(build.path(name));
    }

    private List<String> tool(Path tool, String output, String... arguments) {
        Stream<String> start =
                Stream.of(tool.toString(), "-importcfg", build.path("importcfg"), "-o", build.path(output));
        return Stream.concat(start, Stream.of(arguments)).toList();
    }

    private boolean isStandard(String path) {
        return path.matches("(?!/|cmd\\b|vendor\\b|.*\\b(internal|testdata)\\b)[a-z0-9/]{2,40}+")
                && Stream.ofNullable(library.resolve(path).toFile().list())
                        .flatMap(Stream::of)
                        .anyMatch(file -> file.endsWith(".go"));
    }

    /**
     * Notes what is imported, supplies the standard packages and removes the others. The go command only ever sees
     * standard names, so no solution is built in its cache; a sandbox may read just the entries that it needs.
     */
    private void supply() throws IOException {
        Stream<MatchResult> imports = build.files.values().stream().flatMap(GoSource::importsOf);
        boolean hasNew = imported.addAll(imports.map(each -> each.group(1)).toList());
        build.files.replaceAll(
                (name, code) -> GoSource.withoutImports(code, path -> !path.equals("solution") && !isStandard(path)));
        if (hasNew) {
            String format = "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}";
            List<String> command = new ArrayList<>(List.of(go, "list", "-e", "-deps", "-export", "-f", format));
            imported.stream().filter(path -> isStandard(path)).forEach(command::add);
            List<String> lines = new ArrayList<>(Tools.ask(language, command, SETTINGS, 0));
            lines.removeIf(line -> !line.startsWith("packagefile "));
            lines.forEach(line -> build.workspace.allowReading(Path.of(line.split("=", 2)[1])));
            lines.add("packagefile solution=" + build.path("solution.a"));
            build.write(build.workspace.file("importcfg"), String.join("\n", lines));
        }
    }

    private void fix(List<Path> helpers) {
        Set<String> undefined = new HashSet<>();
        for (Diagnostic error : build.errors()) {
            Matcher name = UNDEFINED.matcher(error.words());
            if (UNUSED_IMPORT.matcher(error.words()).find()) {
                Predicate<String> isNamed = path -> error.words().contains('"' + path + '"');
                build.edit(error, code -> GoSource.withoutImports(code, isNamed));
            } else if (name.find() && undefined.add(name.group(1))) {
                define(name.group(1), error, helpers);
            }
        }
    }

    /** From the standard library, a file beside the solution, or a later Go. Failing that, a function that nothing calls goes. */
    private void define(String name, Diagnostic error, List<Path> helpers) {
        Pattern asPackage = Pattern.compile("\\b" + name + "\\.[A-Z]");
        Optional<String> standard = FOLDERS.stream()
                .map(folder -> folder + name)
                .filter(path -> isStandard(path))
                .findFirst();
        Optional<Path> helper = helpers.stream()
                .filter(file -> GoSource.declared(Source.textOf(file)).contains(name))
                .findFirst();
        if (standard.isPresent() && build.fileOf(error).has(asPackage)) {
            build.edit(error, code -> GoSource.withImport(code, standard.get()));
        } else if (helper.isPresent()) {
            add("rook-helpers/" + helper.get().getFileName(), Source.textOf(helper.get()));
            helpers.remove(helper.get());
        } else if (error.words().matches("undefined: (min|max)")) {
            add("rook_" + name + ".go", EXTREME.formatted(name, name.equals("min") ? "<" : ">"));
        } else {
            Set<String> used =
                    build.files.values().stream().flatMap(GoSource::namesUsed).collect(Collectors.toSet());
            build.edit(
                    error,
                    code -> GoSource.withoutFunctionAt(
                            code, CompilerLog.placeOf(error).line(), used));
        }
    }

    private static List<Mismatch> mismatches(String log, Set<String> absent, String version) {
        List<Mismatch> found = new ArrayList<>();
        if (absent.stream().anyMatch(path -> log.contains("undefined: " + path.replaceAll("^.*/", "")))) {
            found.add(new Mismatch(Mismatch.Kind.ABSENT_PACKAGES, List.copyOf(absent)));
        }
        boolean isOld = version.matches("go1\\.(1\\d|2[012])\\b.*")
                && log.matches("(?s).*(cannot range over|undefined: (slices|maps|cmp|iter|clear)\\b).*");
        if (isOld) {
            found.add(new Mismatch(Mismatch.Kind.OLD_GO, List.of(version)));
        }
        return found;
    }
}
