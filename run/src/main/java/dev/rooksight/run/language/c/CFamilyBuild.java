package dev.rooksight.run.language.c;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.run.build.Build;
import dev.rooksight.run.build.CompilerLog;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gets a C or C++ file to compile with bounds checks, on whatever compiler there is, and without its tests if need be. */
final class CFamilyBuild {
    private static final String HELPERS = "rook-helpers";

    // Complaints that are worth another try: about the toolchain, then about too few names or too many, and then the
    // linker's.
    static final Pattern NO_CPP23 = Pattern.compile("error: .*gnu\\+\\+2b");
    private static final Pattern NO_SANITIZER = Pattern.compile(
            "(lib|-l|clang_rt\\.)(a|ub)san|error: .*-fsanitize|(tracer|vector_checks)\\.h:\\d+:\\d+: (fatal )?error");
    private static final Pattern CLASH =
            Pattern.compile("is ambiguous|redeclared as|conflicts with|different kind of symbol|conflicting types"
                    + "|static declaration of|two or more data types|cannot combine with|expected identifier");
    private static final Pattern UNDECLARED = Pattern.compile(
            "not (been )?declared|not a member of 'std|not name a|undeclared|no (template|member|type) named|unknown type"
                    + "|incomplete type|undefined template");
    private static final Pattern UNDEFINED = Pattern.compile("[Uu]ndefined (reference|symbol)");

    static final Pattern ERROR = Pattern.compile("(?m)^(?:.*[/\\\\])?(\\S+?):(\\d+):(\\d+): (?:fatal )?error: (.*)");
    private static final Pattern WARNING =
            Pattern.compile("(?m)(solution\\.c(?:pp)?):(\\d+):(\\d+): warning: (.*?)(?: \\[-W.*)?$");

    private final CFamily language;
    private final String file;
    private final Source source;
    private final Signature signature;
    private final String method;
    private final Build build;
    private CFamilySource text;

    CFamilyBuild(CFamily language, List<String> compiler, Source source, Signature signature, Workspace workspace) {
        this.language = language;
        file = "solution" + language.extensions().get(0);
        this.source = source;
        this.signature = signature;
        method = signature.method();
        build = new Build(workspace, file, ERROR);
        build.command.addAll(compiler);
        text = new CFamilySource(new Code(source.text())).withoutMain();
    }

    Program program() throws IOException {
        List<String> calls = language.calls(text, signature);
        if (calls.isEmpty()) {
            throw new CheckAbortedException(new Problem.NoMethod(method, List.of()));
        }
        List<String> command = build.command;
        command.addAll(Sanitizer.works(language, command, build.workspace) ? Sanitizer.OPTIONS : List.of());
        command.addAll(List.of("-g1", "-Wall", "-Wempty-body", "-Wno-sign-compare", "-Wno-unused-function"));
        command.addAll(List.of("-Wno-unknown-pragmas", "-ftabstop=1", "-o", build.path(Build.EXECUTABLE)));
        command.add(Sanitizer.FIXED_ADDRESS);
        command.addAll(List.of(
                "-iquote", build.path(HELPERS), "-iquote", source.folder().toString()));
        command.addAll(language.driver(signature, calls.get(0), build.workspace));
        command.add("-lm");
        compile(command);
        Program program = build.program(
                build.warnings(
                        WARNING, Comparator.comparing(each -> each.words().matches(".*(unused|not used).*"))),
                Choice.among(calls.size(), calls.get(0).replace("().", "::"), 0));
        return command.containsAll(Sanitizer.OPTIONS) ? program : program.with(new Finding.NoSanitizer());
    }

    private void compile(List<String> command) throws IOException {
        build.files.put(file, text.withOptionalHeaders());
        List<String> helpers = copyHelpers();
        build.compile();
        build.retryOn(NO_CPP23, () -> Collections.replaceAll(command, "-std=gnu++2b", "-std=gnu++2a"));
        build.retryOn(NO_SANITIZER, () -> command.removeAll(Sanitizer.OPTIONS));
        build.retryOn(UNDECLARED, () -> command.add("-DROOK_ALL_HEADERS"));
        // A library must follow the files that use it.
        build.retryOn(UNDEFINED, () -> command.addAll(command.lastIndexOf("-lm"), helpers));
        // What follows is a guess. If it fails too, the errors to show are these.
        List<Diagnostic> errors = build.failed() ? errors() : List.of();
        build.retryOn(CLASH, () -> command.addAll(List.of("-DROOK_NO_PRELUDE", "-DROOK_ALL_HEADERS")));
        if (text.hasOptionalHeader()) {
            // Tests whose library is absent fail to compile, and a fixture that goes takes its tests with it.
            build.retry(2, this::removeWhatFails);
        }
        if (build.failed()) {
            throw new CheckAbortedException(new Problem.DoesNotCompile(errors, List.of()));
        }
    }

    /** The compiler reads only UTF-8, so it gets copies. Returns those that are no header. */
    private List<String> copyHelpers() throws IOException {
        List<String> copies = new ArrayList<>();
        for (Path helper : HelperFiles.readable(source, language, build.workspace)) {
            Path copy = build.workspace.file(HELPERS).resolve(source.folder().relativize(helper));
            build.write(copy, Source.textOf(helper));
            if (!CFamily.isHeader(copy.toString())) {
                copies.add(copy.toString());
            }
        }
        return copies;
    }

    private void removeWhatFails() {
        CFamilySource pruned = text.withoutLines(
                ownErrors().map(error -> CompilerLog.placeOf(error).line()).toList());
        if (pruned.calls(method).contains(text.calls(method).get(0))) {
            text = pruned;
            build.files.put(file, text.withOptionalHeaders());
        }
    }

    private Stream<Diagnostic> ownErrors() {
        return build.errors().stream().filter(Diagnostic::isOwn);
    }

    private List<Diagnostic> errors() {
        List<Diagnostic> own = ownErrors().limit(CompilerLog.MAX_SHOWN).toList();
        if (!own.isEmpty()) {
            return own;
        }
        if (new Code(source.text()).unclosed() > 0) {
            Location end = Location.of((int) source.text().lines().count());
            return List.of(new Diagnostic(end, "expected '}' at the end of the file"));
        }
        // The fault is in a template that the solution uses, in the call, in linking, or in the compiler.
        Diagnostic error = build.errors().stream().findFirst().orElse(null);
        String log = build.log();
        boolean isLinker = build.logHas(UNDEFINED);
        String words = error == null
                ? log.lines()
                        .dropWhile(line -> isLinker && !UNDEFINED.matcher(line).find())
                        .limit(isLinker ? 1 : 3)
                        .collect(Collectors.joining(" "))
                : error.words();
        words = words.replace(build.path("") + File.separator, "").replaceFirst("(?m)^.*(?=" + UNDEFINED + ")", "");
        if (error != null && CompilerLog.placeOf(error).file().matches("driver\\.c.*|" + CFamily.CALL_HEADER)) {
            throw new CheckAbortedException(new Problem.NoMethod(method, List.of()));
        }
        return List.of(new Diagnostic(CFamily.line(log), words));
    }
}
