package dev.rooksight.run.language;

import dev.rooksight.run.process.Workspace;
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
    private static final String HELPERS = "helpers";
    private static final List<String> SANITIZERS = List.of(
            "-fsanitize=address,bounds,return",
            "-fno-sanitize-recover=all",
            "-fsanitize-recover=address",
            "-DROOK_TRACER");

    // Complaints that are worth another try: about the toolchain, then about too few names or too many, and then the
    // linker's.
    private static final Pattern NO_CPP23 = Pattern.compile("error: .*gnu\\+\\+2b");
    private static final Pattern NO_SANITIZER = Pattern.compile(
            "(lib|-l|clang_rt\\.)(a|ub)san|error: .*-fsanitize|(tracer|vector_checks)\\.h:\\d+:\\d+: (fatal )?error");
    private static final Pattern CLASH =
            Pattern.compile("is ambiguous|redeclared as|conflicts with|different kind of symbol|conflicting types"
                    + "|static declaration of|two or more data types|cannot combine with|expected identifier");
    private static final Pattern UNDECLARED = Pattern.compile(
            "not (been )?declared|not a member of 'std|not name a|undeclared|no (template|member|type) named|unknown type"
                    + "|incomplete type|undefined template");
    private static final Pattern UNDEFINED = Pattern.compile("[Uu]ndefined (reference|symbol)");

    private static final Pattern INCLUDE =
            Pattern.compile("(?m)^[ \t]*#[ \t]*include[ \t]*([\"<][^\">\n]+[./][^\">\n]*[\">])");
    private static final Pattern ERROR =
            Pattern.compile("(?m)^(?:.*[/\\\\])?(\\S+?):(\\d+):\\d+: (?:fatal )?error: (.*)");
    private static final Pattern WARNING =
            Pattern.compile("(?m)(solution\\.c(?:pp)?):(\\d+):\\d+: warning: (.*?)(?: \\[-W.*)?$");

    private final CFamily language;
    private final String file;
    private final Source source;
    private final String method;
    private final Build build;
    private CFamilySource text;

    CFamilyBuild(CFamily language, List<String> compiler, Source source, String method, Workspace workspace) {
        this.language = language;
        file = "solution" + language.extensions().get(0);
        this.source = source;
        this.method = method;
        build = new Build(workspace, file, ERROR);
        build.command.addAll(compiler);
        text = new CFamilySource(new Code(source.text())).withoutMain();
    }

    Program program() throws IOException {
        List<String> calls = language.calls(text, method);
        if (calls.isEmpty()) {
            throw Unrunnable.noMethod(method, "");
        }
        List<String> command = build.command;
        command.addAll(List.of("-g1", "-Wall", "-Wempty-body", "-Wno-sign-compare", "-Wno-unused-function"));
        command.addAll(List.of("-Wno-unknown-pragmas", "-o", build.path(Build.EXECUTABLE)));
        // At a random address, older sanitizers fail to start now and then.
        command.addAll(List.of("-no-pie", "-DROOK_CALL=" + calls.get(0)));
        command.addAll(List.of(
                "-iquote", build.path(HELPERS), "-iquote", source.folder().toString()));
        command.add(Tools.unpack(build.workspace, file.replace("solution", "driver"), "harness.h", "tracer.h")
                .toString());
        command.addAll(SANITIZERS);
        command.add("-lm");
        compile(command);
        return build.program(
                build.warnings(
                        WARNING, Comparator.comparing(each -> each.words().matches(".*(unused|not used).*"))),
                calls.size() > 1 ? calls.get(0).replace("().", "::") : "");
    }

    private void compile(List<String> command) throws IOException {
        build.files.put(file, withOptionalHeaders(text.code()));
        List<String> helpers = copyHelpers();
        build.compile();
        build.retryOn(NO_CPP23, () -> Collections.replaceAll(command, "-std=gnu++2b", "-std=gnu++2a"));
        build.retryOn(NO_SANITIZER, () -> command.removeAll(SANITIZERS));
        build.retryOn(UNDECLARED, () -> command.add("-DROOK_ALL_HEADERS"));
        // A library must follow the files that use it.
        build.retryOn(UNDEFINED, () -> command.addAll(command.lastIndexOf("-lm"), helpers));
        // What follows is a guess. If it fails too, the errors to show are these.
        String errors = build.failed() ? describe() : "";
        build.retryOn(CLASH, () -> command.addAll(List.of("-DROOK_NO_PRELUDE", "-DROOK_ALL_HEADERS")));
        if (INCLUDE.matcher(text.code().text())
                .results()
                .anyMatch(each -> !each.group().contains("bits/"))) {
            // Tests whose library is absent fail to compile, and a fixture that goes takes its tests with it.
            build.retry(2, this::removeWhatFails);
        }
        if (build.failed()) {
            throw Unrunnable.doesNotCompile(errors);
        }
    }

    /** The compiler reads only UTF-8, so it gets copies. Returns those that are no header. */
    private List<String> copyHelpers() throws IOException {
        List<String> copies = new ArrayList<>();
        for (Path helper : HelperFiles.readable(source, build.workspace)) {
            Path copy = build.workspace.file(HELPERS).resolve(source.folder().relativize(helper));
            build.write(copy, Source.textOf(helper));
            Languages.of(copy.toString()).ifPresent(unused -> copies.add(copy.toString()));
        }
        return copies;
    }

    private void removeWhatFails() {
        CFamilySource pruned =
                text.withoutLines(ownErrors().map(Diagnostic::line).toList());
        if (pruned.calls(method).contains(text.calls(method).get(0))) {
            text = pruned;
            build.files.put(file, withOptionalHeaders(text.code()));
        }
    }

    /** A header that is not standard may be absent, and is then rarely needed. {@code #line} keeps the numbers. */
    private static Code withOptionalHeaders(Code code) {
        String optional = "#if __has_include($1)\n#include $1\n#endif\n#line ";
        return new Code(
                INCLUDE.matcher(code.text()).replaceAll(each -> optional + code.lineAt(each.start()) + "\n") + "\n");
    }

    private Stream<Diagnostic> ownErrors() {
        return build.errors().stream().filter(Diagnostic::isOwn);
    }

    private String describe() {
        String own =
                ownErrors().limit(Diagnostic.MAX_SHOWN).map(String::valueOf).collect(Collectors.joining("\n"));
        if (!own.isEmpty()) {
            return own;
        }
        if (new Code(source.text()).unclosed() > 0) {
            return "line " + source.text().lines().count() + ": expected '}' at the end of the file";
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
        boolean inCall = error != null && error.file().startsWith("driver.c");
        return (inCall ? "calling " + method + " with " + language.arguments() + ": " : CFamily.line(log))
                + words.replace(build.path("") + File.separator, "").replaceFirst(".*(?=" + UNDEFINED + ")", "");
    }
}
