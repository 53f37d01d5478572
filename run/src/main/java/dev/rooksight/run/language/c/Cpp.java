package dev.rooksight.run.language.c;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.solution.Literal;
import dev.rooksight.run.build.Tools;
import dev.rooksight.run.edit.Operator;
import dev.rooksight.run.language.Starter;
import dev.rooksight.run.language.TypeNames;
import dev.rooksight.run.process.Workspace;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.Syntax;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

public final class Cpp extends CFamily {
    private static final TypeNames TYPES = new TypeNames("int", "double", "bool", "char", "string", "vector<%s>");

    public Cpp() {
        super(
                "C++",
                List.of(".cpp", ".cc", ".cxx", ".c++"),
                "'apt install g++', or on macOS 'xcode-select --install'",
                new Literal("%s %s = %s;", TYPES::of, "{}", '\''),
                new Starter("solution.cpp", "//", CFamilyKeywords.RESERVED, Cpp::starterCode));
    }

    private static String starterCode(Signature signature) {

        String parameters = signature.parameters().stream()
                .map(each -> TYPES.of(each.type()) + (each.type().dimensions() > 0 ? "& " : " ") + each.name())
                .collect(Collectors.joining(", "));
        return """
                %s#include <vector>
                using namespace std;

                class Solution {
                public:
                    %s %s(%s) {
                        // Write your solution here.
                        return %s;
                    }
                };
                """.formatted(
                        (parameters + TYPES.resultOf(signature)).contains("string") ? "#include <string>\n" : "",
                        TYPES.resultOf(signature),
                        signature.method(),
                        parameters,
                        Starter.placeholder(signature.result(), "{}"));
    }

    @Override
    CFamily languageOf(Source source) {
        // A header may be of either language, and only this one has vectors.
        return source.file().toString().endsWith(".h") && !source.text().contains("vector") ? new C() : this;
    }

    @Override
    public Syntax syntax() {
        return new Syntax(Syntax.Style.SEMICOLONS, NOT_CODE, CFamilyKeywords.ALL, "%s.size()", "");
    }

    @Override
    public List<Operator> traps() {
        return CFamilyTraps.CPP;
    }

    @Override
    public int maxCandidates() {
        return 1200;
    }

    @Override
    List<String> compiler(Workspace workspace) throws IOException {
        List<String> command = compiler(
                "CXX",
                List.of("g++", "clang++", "c++"),
                workspace,
                "-std=gnu++2b",
                "-fno-access-control",
                "-Wno-narrowing",
                "-D_GLIBCXX_ASSERTIONS",
                "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
                "-I" + workspace.file("include"));
        Tools.unpack(Cpp.class, workspace, "vector_checks.h", "include/bits/stdc++.h");
        return command;
    }

    @Override
    List<String> calls(CFamilySource text, Signature signature) {
        return text.calls(signature.method());
    }

    @Override
    String macros(Signature signature) {
        StringBuilder each = new StringBuilder("#define ROOK_EACH(macro)");
        StringJoiner names = new StringJoiner(", ", "#define ROOK_ARGUMENTS ", "\n");
        for (int index = 0; index < signature.parameters().size(); index++) {
            String type = TYPES.of(signature.parameters().get(index).type()).replaceAll("vector|string", "std::$0");
            each.append(" macro(" + type + ", rookArgument" + index + ")");
            names.add("rookArgument" + index);
        }
        return each + "\n" + names;
    }

    @Override
    String inOwnScope(String text, Set<String> names, int version) {
        return "namespace rookVersion" + version + " {\n" + text + "}";
    }
}
