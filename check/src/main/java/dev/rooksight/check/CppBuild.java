package dev.rooksight.check;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles a C++ solution with bounds checks. */
final class CppBuild {
    private static final int COMPILE_SECONDS = 60;
    private static final List<String> SANITIZERS =
            List.of("-fsanitize=address,bounds,return", "-fno-sanitize-recover=all");

    // Complaints that are worth a second try: without the sanitizer, with all headers, or with none of ours.
    private static final Pattern NO_SANITIZER = Pattern.compile("(lib|-l)(a|ub)san");

    private static final Pattern UNDECLARED = Pattern.compile("not (been )?declared|not a member of 'std|not name a");
    private static final Pattern CLASH = Pattern.compile("is ambiguous|redeclared as|conflicts with");

    private static final Pattern LOCAL_INCLUDE = Pattern.compile("(?m)^[ \t]*#[ \t]*include[ \t]*\"([^\"\n]+)\"");
    private static final Pattern ERROR = Pattern.compile("(?m)^(?:\\S*/)?(\\S+?):(\\d+):\\d+: (?:fatal )?error: (.*)");
    private static final Pattern LINE = Pattern.compile("solution\\.cpp:(\\d+)");

    private CppBuild() {}

    static List<String> build(Source source, String method, Workspace workspace) throws IOException {
        String call = call(source.text(), method).orElseThrow(() -> Abandoned.noMethod(method, "a board"));
        // A precompiled header or a test helper that was left behind is rarely needed.
        String folder = source.folder();
        String text = LOCAL_INCLUDE
                .matcher(source.text())
                .replaceAll(include -> new File(folder, include.group(1)).exists() ? "$0" : "");
        workspace.write("solution.cpp", (text + "\n").getBytes(StandardCharsets.UTF_8));
        Path driver = workspace.write("driver.cpp", Workspace.resource("driver.cpp"));
        String program = driver.resolveSibling("solution").toString();
        List<String> command = new ArrayList<>(List.of("g++", "-std=gnu++2a", "-w", "-g1", "-fno-access-control"));
        command.addAll(List.of("-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"));
        // At a random address, older sanitizers fail to start now and then.
        command.addAll(List.of("-no-pie", "-iquote", folder, "-DROOK_CALL=" + call));
        command.addAll(List.of(driver.toString(), "-o", program));
        command.addAll(SANITIZERS);
        Optional<String> errors = compile(command, workspace);
        if (errors.isPresent() && NO_SANITIZER.matcher(errors.get()).find()) {
            command.removeAll(SANITIZERS);
            errors = compile(command, workspace);
        }
        if (errors.isEmpty()) {
            return List.of(program);
        }
        boolean clash = CLASH.matcher(errors.get()).find();
        command.add(clash ? "-DROOK_NO_PRELUDE" : "--include=bits/stdc++.h");
        if ((clash || UNDECLARED.matcher(errors.get()).find())
                && compile(command, workspace).isEmpty()) {
            return List.of(program);
        }
        throw Abandoned.unrunnable("It does not compile." + summary(errors.get(), method));
    }

    /** How to call the function, such as {@code puzzle::Solution().count}: found by the braces around it. */
    private static Optional<String> call(String text, String method) {
        String code = Source.code(text);
        Matcher token = Pattern.compile("\\b(class|struct|namespace)\\s+([^\\s{};:()<>]+(?:::\\w+)*)[^{};()]*\\{|[{}]|"
                        + "(?<![\\w.>:])" + Pattern.quote(method) + "\\s*\\(")
                .matcher(code);
        List<String> scopes = new ArrayList<>();
        List<String> calls = new ArrayList<>();
        while (token.find()) {
            if (token.group().endsWith("{")) {
                String kind = token.group(1);
                scopes.add(kind == null ? "" : token.group(2) + (kind.equals("namespace") ? "::" : "()."));
            } else if (token.group().equals("}")) {
                scopes.subList(Math.max(0, scopes.size() - 1), scopes.size()).clear();
            } else {
                calls.add(String.join("", scopes).replaceAll("\\(\\)\\.(?=.)", "::") + method);
            }
        }
        return calls.stream()
                .filter(call -> call.endsWith("Solution()." + method))
                .findFirst()
                .or(() -> calls.stream().findFirst());
    }

    /** The compiler's words if it fails. */
    private static Optional<String> compile(List<String> command, Workspace workspace) throws IOException {
        Path log = workspace.newFile("compiler");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().put("LC_ALL", "C");
        Process compiler;
        try {
            compiler = workspace.start(builder);
        } catch (IOException e) {
            throw Language.CPP.missing("g++");
        }
        if (!Workspace.waitFor(compiler, 1000L * COMPILE_SECONDS)) {
            throw Abandoned.unrunnable("It did not compile in " + COMPILE_SECONDS + " seconds.");
        }
        return compiler.exitValue() == 0 ? Optional.empty() : Optional.of(Run.head(log, 1 << 18));
    }

    private static String summary(String log, String method) {
        List<MatchResult> errors = ERROR.matcher(log).results().limit(5).toList();
        StringBuilder summary = new StringBuilder();
        for (MatchResult error : errors) {
            if (error.group(1).equals("solution.cpp")) {
                summary.append("\nline ").append(error.group(2)).append(": ").append(error.group(3));
            }
        }
        if (summary.isEmpty()) {
            // The fault is in a template that the solution uses, in the call, or in linking.
            String first = errors.isEmpty()
                    ? log.lines().skip(1).findFirst().orElse(log)
                    : errors.get(0).group(3);
            boolean inCall = !errors.isEmpty() && errors.get(0).group(1).equals("driver.cpp");
            String where = inCall ? "calling " + method + " with a vector<vector<char>>: " : line(log);
            summary.append('\n').append(where).append(first.replaceAll("/\\S*/", ""));
        }
        return summary.toString();
    }

    /** The first of the solution's own lines that a log names. */
    static String line(String log) {
        Matcher line = LINE.matcher(log);
        return line.find() ? "line " + line.group(1) + ": " : "";
    }
}
