package dev.rooksight.run.language.c;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.run.build.Build;
import dev.rooksight.run.build.CandidateFile;
import dev.rooksight.run.build.CompilerLog;
import dev.rooksight.run.build.StepCounting;
import dev.rooksight.run.driver.Program;
import dev.rooksight.run.language.Candidates;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.Source;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds many versions of a C or C++ solution as one file: in C++ each has a namespace, and in C each name at the top has
 * its version's number after it. The address sanitizer would be too slow, so {@code candidates.h} catches their crashes.
 */
final class CFamilyCandidates {
    private static final Pattern INCLUDE =
            Pattern.compile("(?m)^[ \t]*#[ \t]*(?:include[ \t]*(<[^>\n]+>)?|pragma\\b).*");
    private static final Pattern DEFINE = Pattern.compile("(?m)^[ \t]*#[ \t]*define[ \t]+(\\w+)");
    private static final Pattern TESTS = Pattern.compile("\\bTEST\\w*\\s*\\(");

    /** A name that is declared, if it is at the top of a C file and in no parentheses. */
    private static final Pattern DECLARED =
            Pattern.compile("\\b(?!__|sizeof|struct|enum|union)[A-Za-z_]\\w*(?=\\s*[(\\[=;{,])(?![^(){};]*\\))");

    private static final Pattern ENUM = Pattern.compile("\\benum\\b[^{;()]*\\{([^}]*)}");

    private CFamilyCandidates() {}

    static Program build(CFamily language, Candidates candidates, Workspace workspace) throws IOException {
        String name = "solution" + language.extensions().get(0);
        Build build = new Build(workspace, name, CFamilyBuild.ERROR);
        List<String> command = build.command;
        command.addAll(language.compiler(workspace));

        command.addAll(List.of("-w", "-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error"));

        command.add("-DROOK_MAX_STEPS=" + candidates.maxSteps());
        command.add("-DROOK_VERSIONS=" + candidates.versions().size());
        command.addAll(language.driver(candidates.signature(), "", workspace));
        command.addAll(List.of("-lm", "-o", build.path(Build.EXECUTABLE)));
        CandidateFile file = combine(language, candidates);
        build.files.put(name, new Code(file.text()));
        build.compile();
        build.retryOn(CFamilyBuild.NO_CPP23, () -> Collections.replaceAll(command, "-std=gnu++2b", "-std=gnu++2a"));
        build.retry(file.isBroken(build.linesInLog()) ? 1 : 0, () -> command.add("-DROOK_ALL_HEADERS"));
        build.retry(file.isBroken(build.linesInLog()) ? 0 : CandidateFile.MAX_ROUNDS, () -> {
            // Unless it is told otherwise, clang stops at its twentieth error.
            if (build.log().contains("-ferror-limit")) {
                command.add("-ferror-limit=0");
            }
            build.dropFailing(file);
        });
        if (build.failed()) {
            throw CompilerLog.failure(build.errors(), build.log(), List.of());
        }
        return build.program(List.of(), null);
    }

    static CandidateFile combine(CFamily language, Candidates candidates) {
        Code first = new Code(inOneFile(candidates.versions().get(0)));
        String call = language.calls(new CFamilySource(first), candidates.signature()).stream()
                .findFirst()
                .orElseThrow(() -> new CheckAbortedException(new Problem.NoMethod(candidates.method(), List.of())));
        CandidateFile file = new CandidateFile();
        candidates.versions().get(0).stream()
                .flatMap(source -> INCLUDE.matcher(source.text()).results())
                .flatMap(include -> Stream.ofNullable(include.group(1)))
                .filter(header -> header.matches("<(\\w+|\\w+\\.h|bits/.*)>"))
                .distinct()
                .forEach(header -> file.add("#if __has_include(" + header + ")\n#include " + header + "\n#endif"));

        Set<String> names = declaredInC(first);
        for (int version = 0; version < candidates.versions().size(); version++) {
            String text = StepCounting.inLoops(
                    new Code(inOneFile(candidates.versions().get(version))), "rookStep()");
            String entry = "\nROOK_VERSION(" + version + ", " + call + ")\n";
            file.add(version, language.inOwnScope(text + entry, names, version));
            DEFINE.matcher(text).results().forEach(macro -> file.add("#undef " + macro.group(1)));
        }
        return file;
    }

    /** The headers, the solution and the other helpers, with no include, main or test. A header may use a later one. */
    private static String inOneFile(List<Source> files) {
        Deque<String> texts = new ArrayDeque<>();
        for (Source file : files) {
            Code code = new Code(INCLUDE.matcher(file.text()).replaceAll("")).withoutBlocks(TESTS);
            String text = new CFamilySource(code).withoutMain().code().text();
            if (CFamily.isHeader(file.file().toString())) {
                texts.addFirst(text);
            } else {
                texts.addLast(text);
            }
        }
        return String.join("\n", texts);
    }

    private static Set<String> declaredInC(Code code) {
        Stream<String> constants = code.find(ENUM)
                .flatMap(each -> Stream.of(each.group(1).split(",", -1)))
                .map(each -> each.replaceAll("(?s)=.*", "").strip());
        return Stream.concat(code.topLevel(DECLARED).map(MatchResult::group), constants)
                .collect(Collectors.toSet());
    }
}
