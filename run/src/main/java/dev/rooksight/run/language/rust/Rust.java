package dev.rooksight.run.language.rust;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Mismatch;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.run.build.Build;
import dev.rooksight.run.build.CandidateFile;
import dev.rooksight.run.build.CompilerLog;
import dev.rooksight.run.build.Tools;
import dev.rooksight.run.driver.CrashLog;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.language.AbstractLanguage;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Code.Nested;
import dev.rooksight.run.source.Resources;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.Syntax;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * With rustc alone, so that no manifest or build script is read. The file becomes a crate of its own, without the
 * imports that only its old crate could satisfy.
 */
public final class Rust extends AbstractLanguage {
    private static final int MAX_ROUNDS = 3;
    private static final String NEWEST_EDITION = "--edition=2024";
    private static final String OLDER_EDITION = "--edition=2021";
    private static final String OWN = "rook-crate/solution.rs";

    /**
     * As on the puzzle's site, integers wrap: people step left by adding {@code -1 as usize}. Nothing is optimized,
     * which keeps every line and every frame.
     */
    private static final String OPTIONS = "--crate-type=bin --error-format=short --cap-lints=warn"
            + " -Adead_code -Aunused_imports -Aunused_mut -Anonstandard_style -Cdebuginfo=1 -Cdebug-assertions=off";

    private static final String MAIN =
            "\n#[path = \"../driver.rs\"] mod rook_driver; fn main() { rook_driver::run::<rook_driver::Chosen>() }";

    private static final Pattern ERROR = Pattern.compile("(?m)^(\\S.*?):(\\d+):(\\d+): error(?:\\[\\w+])?: (.*)");
    private static final Pattern IMPORT_ERROR = Pattern.compile(
            "unresolved import|find crate|file not found|`super`|failed to resolve|cannot find|glob-import");
    private static final Pattern WARNING =
            Pattern.compile("(?m)^(\\S.*?):(\\d+):(\\d+): warning: (.*?)(?:: help: .*)?$");
    private static final Pattern NO_BACKTRACE = Pattern.compile("unstable library feature .backtrace'");
    private static final Pattern NO_LINKER = Pattern.compile("(?m)^error: linker `[^`]*` not found");
    private static final Pattern UNDEFINED = Pattern.compile("cannot find|failed to resolve|no method named");
    private static final Pattern CAUSE = Pattern.compile("stack overflow|memory allocation of \\d+ bytes failed");
    private static final Pattern LINE = Pattern.compile("/rook-crate/(?:solution\\.rs|(?!\\.\\./)(.+?)):(\\d+)");

    public Rust() {
        super(
                "Rust",
                List.of(".rs"),
                "'apt install rustc gcc' or 'brew install rust'",
                new Literal("let %2$s = %3$s;", RustSource.TYPES::of, "[]", '\'', Rust::owned),
                new Starter("solution.rs", "//", RustKeywords.RESERVED, Rust::starterCode));
    }

    private static String starterCode(Signature signature) {
        return """
                impl Solution {
                    pub fn %s(%s) -> %s {
                        // Write your solution here.
                        %s
                    }
                }
                """.formatted(
                        signature.isRenamed() ? signature.method() : snakeCase(signature.method()),
                        signature.parameters().stream()
                                .map(each -> snakeCase(each.name()) + ": " + RustSource.TYPES.of(each.type()))
                                .collect(Collectors.joining(", ")),
                        RustSource.TYPES.resultOf(signature),
                        owned(signature.result(), Starter.placeholder(signature.result(), "[]")));
    }

    private static String snakeCase(String name) {
        return name.replaceAll("(?<=[a-z\\d])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }

    private static String owned(Type type, String literal) {
        return type.isArray() ? "vec!" + literal : literal + (type.hasLength() ? ".to_string()" : "");
    }

    @Override
    public Stream<MatchResult> definitions(String text, String method) {
        return RustSource.definitions(RustSource.of(text), method).stream().map(Nested::match);
    }

    /** A module that is a folder has its code in mod.rs. */
    @Override
    public String imports(String text) {
        return RustSource.of(text)
                .find(Pattern.compile("\\b(use|mod)\\s[^;]*"))
                .map(MatchResult::group)
                .collect(Collectors.joining("\n", "mod\n", ""));
    }

    @Override
    public Program build(Source source, Signature signature, Workspace workspace) throws IOException {
        String method = signature.method();
        Build build = newBuild(workspace);
        Code written = RustSource.of(source.text());
        Code code = RustSource.asCrate(RustSource.alone(written, method), copyModules(source, build));
        List<Nested> definitions = RustSource.definitions(code, method);
        if (definitions.isEmpty()) {
            throw new CheckAbortedException(new Problem.NoMethod(method, List.of()));
        }
        Nested chosen = definitions.get(0);
        int end = code.unclosed() == 0
                ? code.blockEnd(chosen.parent().orElse(chosen.match()).start())
                : 0;
        // With a brace missing there is no place for the call, and anything more would hide the user's last line.
        build.files.put(
                OWN,
                end == 0
                        ? written
                        : code.insert(end, RustSource.call(chosen, signature, "crate::rook_driver::Chosen"))
                                .append(MAIN));
        compileInBestEdition(build);
        Set<Integer> absent = new TreeSet<>();
        build.retry(MAX_ROUNDS, () -> build.errors().forEach(error -> removeAbsentImport(build, error, absent)));
        if (build.failed() && build.logHas(NO_LINKER)) {
            throw notInstalled("a linker");
        } else if (build.failed()) {
            throw CompilerLog.failure(errors(build, written, method, end), build.log(), mismatches(build, absent));
        }
        return build.program(
                build.warnings(WARNING, CompilerLog.BY_PLACE),
                Choice.among(
                        definitions.size(),
                        RustSource.owner(chosen),
                        code.lineAt(chosen.match().start())));
    }

    @Override
    public Syntax syntax() {
        return RustSource.SYNTAX;
    }

    @Override
    public List<Operator> traps() {
        return RustTraps.ALL;
    }

    @Override
    public Program buildCandidates(Candidates candidates, Workspace workspace) throws IOException {
        CandidateFile file = RustSource.combine(candidates);
        Build build = newBuild(workspace);
        build.command.addAll(List.of("-Awarnings", "-Cdebuginfo=0"));
        build.files.put(OWN, RustSource.of(file.text() + MAIN));
        compile(build, NEWEST_EDITION);
        if (build.failed() && (build.errors().isEmpty() || file.isBroken(build.linesInLog()))) {
            compile(build, OLDER_EDITION);
        }
        build.retry(CandidateFile.MAX_ROUNDS, () -> build.dropFailing(file));
        if (build.failed()) {
            throw CompilerLog.failure(build.errors(), build.log(), List.of());
        }
        return build.program(List.of(), null);
    }

    @Override
    public int maxCandidates() {
        return 900;
    }

    private Build newBuild(Workspace workspace) throws IOException {
        Build build = new Build(workspace, OWN, ERROR);
        build.command.addAll(List.of(rustc(workspace), build.path(OWN), "-o", build.path(Build.EXECUTABLE)));
        build.command.addAll(List.of(OPTIONS.split(" ", -1)));
        return build;
    }

    /** The site's, unless the compiler is too old for it, or the code has fewer errors in the one before. */
    private static void compileInBestEdition(Build build) throws IOException {
        compile(build, NEWEST_EDITION);
        if (build.failed()) {
            int errors = build.errors().size();
            compile(build, OLDER_EDITION);
            if (errors > 0 && build.errors().size() >= errors) {
                compile(build, NEWEST_EDITION);
            }
        }
    }

    private static void compile(Build build, String edition) throws IOException {
        build.command.removeAll(List.of(NEWEST_EDITION, OLDER_EDITION));
        build.command.add(edition);
        String driver = Resources.text(Rust.class, "driver.rs");
        // The newest edition requires a word that old compilers refuse.
        build.write(
                build.workspace.file("driver.rs"),
                edition.equals(NEWEST_EDITION) ? driver.replace("extern \"C\" {", "unsafe extern \"C\" {") : driver);
        build.compile();
        build.retryOn(NO_BACKTRACE, () -> {
            // The driver needs what became stable in 1.65.
            build.variables.put("RUSTC_BOOTSTRAP", "1");
            build.command.add("-Zcrate-attr=feature(backtrace)");
        });
    }

    @Override
    public Optional<Pattern> unknownNamePattern() {
        return Optional.of(Pattern.compile("(?U)(?<=cannot find (value|function) `|no method named `)\\w+"));
    }

    @Override
    public boolean isBadIndex(String crash) {
        return crash.contains("out of bounds") || crash.contains("out of range");
    }

    @Override
    public Tracing tracing() {
        return Tracing.NOTHING;
    }

    /** The driver catches every panic, so this is for an abort. */
    @Override
    public Optional<Reply> crashIn(String printed) {
        return CrashLog.find(CAUSE, LINE, printed).map(this::crash);
    }

    /** What is on PATH may be rustup's proxy, which needs the user's settings and could fetch a toolchain. */
    private String rustc(Workspace workspace) throws IOException {
        String found = Tools.find(this, List.of("rustc"), workspace);
        List<String> root = Tools.ask(
                this,
                List.of(found, "--print", "sysroot"),
                Map.of("RUSTUP_AUTO_INSTALL", "0", "RUST_BACKTRACE", "0"),
                1);
        Path real = Path.of(root.get(0), "bin", Workspace.WINDOWS ? "rustc.exe" : "rustc");
        return Tools.find(this, List.of(real.toString(), found), workspace);
    }

    /** Gives the names of those at the top. */
    private Set<String> copyModules(Source source, Build build) throws IOException {
        Set<String> modules = new HashSet<>();
        for (Path helper : HelperFiles.readable(source, this, build.workspace)) {
            Path relative = source.folder().relativize(helper);
            build.write(build.workspace.file(OWN).resolveSibling(relative), Source.textOf(helper));
            modules.add(relative.getName(0).toString().replace(".rs", ""));
        }
        return modules;
    }

    /** An import that fails goes, and its line is noted. */
    private static void removeAbsentImport(Build build, Diagnostic error, Set<Integer> lines) {
        Code code = build.fileOf(error);
        int line = CompilerLog.placeOf(error).line();
        Code pruned = RustSource.withoutImport(code, line);
        if (!pruned.equals(code) && IMPORT_ERROR.matcher(error.words()).find()) {
            build.files.put(OWN, pruned);
            lines.add(line);
        }
    }

    /** The call shares a line with the brace that ends the method's item, so an error there is taken for the call's. */
    private static List<Diagnostic> errors(Build build, Code written, String method, int end) {
        List<String> lines = written.text().lines().toList();
        int callLine = written.lineAt(end);
        boolean isBraceAlone = lines.get(callLine - 1).strip().equals("}");

        int inCall = 0;
        List<Diagnostic> errors = new ArrayList<>();
        for (Diagnostic error : build.errors()) {
            int line = CompilerLog.placeOf(error).line();
            if (!error.isOwn()) {
                errors.add(error);
            } else if (line == callLine && isBraceAlone) {
                inCall++;
            } else {
                errors.add(new Diagnostic(Location.of(Math.min(line, lines.size())), error.column(), error.words()));
            }
        }
        if (errors.isEmpty() && inCall > 0) {
            throw new CheckAbortedException(new Problem.NoMethod(method, List.of()));
        }
        return errors;
    }

    private static List<Mismatch> mismatches(Build build, Set<Integer> absent) {
        List<String> lines = absent.stream().map(String::valueOf).toList();
        return !absent.isEmpty() && build.logHas(UNDEFINED)
                ? List.of(new Mismatch(Mismatch.Kind.ABSENT_IMPORTS, lines))
                : List.of();
    }
}
